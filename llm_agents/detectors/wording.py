"""Text as detectors read it: short passages, and words without their case or inflection."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

_WINDOW = 40
"""The most words in a passage. A longer sentence is read in windows that overlap by half."""

_BREAK = re.compile(
    r"(?<=[.!?…])(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|vs)\.)(?<!\bMrs\.)\s++(?![a-z]|\d)"
    r"|(?<=\w{5}[.!?])\s++|(?<![\s:])(?=[^\S\n]*+\n)\s++(?![a-z])"
)
_CHUNK = re.compile(r"\S{1,64}")
_WORD = re.compile(r"[^\W_]+")
_PLURAL = re.compile(r"(?<=\w{2}[^su])s$")
_ENDING = re.compile(r"(?<=\w{3})(?:ie|ied|(?<![aeo])y|(?<!^even)ing|ed|e)$")
_SHORT = re.compile(r"[^aeiou]+[aeiou][^aeiouwxy]")
_DOUBLED = re.compile(r"(?<=\w{2})([^\W\d])\1$")


def passages(text: str) -> Iterator[str]:
    """Every part of the text, in its own words."""
    for sentence in _BREAK.split(text):
        spans = [chunk.span() for chunk in _CHUNK.finditer(sentence)]
        step = _WINDOW // 2
        for first in range(0, max(len(spans) - step, 1) if spans else 0, step):
            window = spans[first : first + _WINDOW]
            yield sentence[window[0][0] : window[-1][1]]


def plain(text: str) -> str:
    """Lower case, without accents, typographic variants or invisible characters."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(
        "-" if kind == "Pd" else letter
        for letter in letters
        if (kind := unicodedata.category(letter)) not in ("Mn", "Cf", "Cs")
    )


def words(text: str) -> list[str]:
    return _WORD.findall(plain(text))


def singular(word: str) -> str:
    return _PLURAL.sub("", word)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """After Porter's first step: `plane` and `planed` keep an `e`, and `planning` is `plan`."""
    root = _ENDING.sub("", word := singular(word))
    if root != word and _SHORT.fullmatch(root):
        return root + ("y" if word.endswith(("y", "ie", "ied")) else "e")
    return _DOUBLED.sub(r"\1", root)


_, *_listed = Path(__file__).with_name("ordinary.txt").read_text("utf-8").splitlines()
_ORDINARY = frozenset(stem(word) for line in _listed for word in line.split())


def is_telling(word: str) -> bool:
    """Could this word be part of what a secret is about?"""
    return not word[0].isdigit() and stem(word) not in _ORDINARY
