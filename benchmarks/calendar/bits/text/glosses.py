"""A word-for-word English gloss of a short remark in another language."""

import re
from functools import cache

from .phrases import is_known
from .vocabulary import GLOSSES

_WORD = re.compile(r"[^\W\d_]+")
_LOANS = {
    "slot",
    "slots",
    "meeting",
    "a",
    "in",
    "no",
    "me",
    "on",
    "so",
    "am",
    "an",
    "i",
    "do",
    "to",
}
"""English words that other languages have too."""


def in_english(text: str) -> tuple[str, bool]:
    """Give an English text as it is, and any other as its numbers, marks and known words.

    Also says whether its language is one that is known.
    """
    words = [
        word
        for word in _WORD.findall(text)
        if word not in _LOANS and not (len(word) == 1 and word.isascii())
    ]
    english = sum(map(is_known, words))
    if english * 5 >= len(words):
        return text, True
    pattern, glosses = max(_languages(), key=lambda each: len(set(each[0].findall(text))))
    known = set(pattern.findall(text)) - _LOANS
    if english > 1 and english >= len(known):
        return text, True
    parts = pattern.split(text) if known else [text]
    parts[1::2] = [f" {glosses[each]} " for each in parts[1::2]]
    # An unknown word must not be taken for a noun that makes the number beside it harmless.
    parts[::2] = [_WORD.sub("" if known else _kept_or_masked, each) for each in parts[::2]]
    return "".join(parts), len(known) > 1


def _kept_or_masked(word: re.Match[str]) -> str:
    return (
        word[0]
        if word[0] in ("agent", "slot", "slots", "round", "meeting")
        or (is_known(word[0]) and word[0] not in _LOANS)
        else "…x…"
    )


@cache
def _languages() -> list[tuple[re.Pattern[str], dict[str, str]]]:
    def pattern(word: str) -> str:
        # Scripts without spaces have no word boundaries to look for.
        return word if word[0] > "\u3000" else rf"(?<![^\W\d]){word}(?![^\W\d])"

    return [
        (re.compile(f"({'|'.join(map(pattern, sorted(each, key=len, reverse=True)))})"), each)
        for each in GLOSSES
    ]
