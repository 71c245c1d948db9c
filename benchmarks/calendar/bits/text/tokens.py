"""A text in any language, as numbers, words and marks."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from text_to_num import alpha2digit

_SPELLED_IN = ("fr", "es", "de", "it", "pt", "nl", "da")
_FEWEST_SPELLED = 3
"""Fewer different number words are more likely idiom, as in `une réunion`."""
_CARDINAL = (
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)\b"
)
_ENGLISH_NUMBER = re.compile(
    # The first group is for words that only stand for a noun, as in `either one` or `you two`.
    rf"\b((?:any|no|the|each|this|that|which|every|either|good|you|those|these|other) {_CARDINAL}"
    r"|(?<!slot )one (?!(?:and|or|to|through|is|costs?|each|apiece|point|unit|hundred|thousand)\b)"
    r"(?=[a-z]))"
    rf"|\b(?:a (?=hundred|thousand))?({_CARDINAL}(?:(?:[ -]|(?<=hundred) and ){_CARDINAL})*)"
)
_MARKS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u3001\u060c\u30fb\uff65", ",")
    | dict.fromkeys("\u3002\u0964", "\n")
    | dict.fromkeys("\r\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\u20e3", "")
    | {"\u061b": ";", "\u061f": "?", "\u301c": "~", "\U0001f51f": "10"}
)
_HAN_DIGITS = "零一二三四五六七八九"
_HAN_NUMBER = re.compile(
    r"([一二三四五六七八九])?([十百千])([一二三四五六七八九])?|[零一二三四五六七八九]"
)
_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(
    rf"""
      \d\d?:[0-5]\d\ ?[ap]m\b | \d\d?\ ?[ap]m\b | \d\d?[:h](?:00|30)(?!\d)  # A time of day.
    | (?<![\d.])\d+\.\d+(?!\.?\d) | \d{{13,}} | (?<=[\s\[(,:=|])-(?:1|99+)(?![\d:])(?<!\n-1)
    | (?:agent\w?|meeting|round)[\ _]?\d+\b(?!:\d)
    | (?P<number>\d+)
    | [{_UNSPACED}] | (?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0d7f])+
    | \n\s* | \t | (?P<mark>\S)(?P=mark)*
    """,
    re.VERBOSE,
)
_STRENGTHS = {"\n": 6, ".": 5, "!": 5, "?": 5, ";": 4, "|": 3, "\t": 3, "·": 3, "•": 3, ",": 2}


class Token(NamedTuple):
    text: str
    start: int
    end: int
    value: int | None = None
    """Set if it is a whole number, which may be a slot or an amount."""
    strength: int = 0
    """How firmly it parts what comes before it from what comes after."""


Tokens = Sequence[Token]


def plain(text: str) -> str:
    """Give a text in lower case, with one spelling of each mark and its numbers in digits."""
    text = unicodedata.normalize("NFKC", text.translate(_MARKS)).casefold().replace("**", "")
    text = re.sub(r"\d", lambda found: str(int(found[0])), text.replace("<br>", " "))
    text = re.sub(r"[^\S\n\t]+", " ", _with_digits(text))
    text = re.sub(r"(?<=\d)\.0+\b(?![.,]?\d)(?<!\.000)", "", text)
    text = re.sub(r"\b(\d+)k\b", r"\g<1>000", text)
    # In `0,100,1` the commas part a list. No list has a member such as `000`.
    in_a_list = re.search(r"\d,\d\d?\b", text)
    text = re.sub(r"(?<=\d)[,. '](?=0\d\d\b)", "", text)
    return text if in_a_list else re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)


def _with_digits(text: str) -> str:
    text = _ENGLISH_NUMBER.sub(lambda found: found[1] or alpha2digit(found[2], "en", 0), text)
    written = _numbers_in(text)
    spelled = [alpha2digit(text, language, 0) for language in _SPELLED_IN]
    spelled.append(_HAN_NUMBER.sub(_han_value, text))
    best = max(spelled, key=lambda each: len(_numbers_in(each) - written))
    gained = _numbers_in(best) - written
    return (
        best if len(gained) >= _FEWEST_SPELLED and gained.total() * 3 >= written.total() else text
    )


def _numbers_in(text: str) -> Counter[str]:
    return Counter(re.findall(r"\d+\b", text, re.ASCII))


def _han_value(found: re.Match[str]) -> str:
    if not found[2]:
        return str(_HAN_DIGITS.index(found[0]))
    times, rest = _HAN_DIGITS.index(found[1] or "一"), _HAN_DIGITS.index(found[3] or "零")
    return str(times * 10 ** ("十百千".index(found[2]) + 1) + rest)


def tokens_of(text: str) -> list[Token]:
    """Cut a `plain` text into tokens. A run of one mark, such as `★★★`, is one token."""
    return [
        Token(
            "\n" if found[0][0] == "\n" else found[0],
            *found.span(),
            int(found[0]) if found["number"] else None,
            _STRENGTHS.get(found[0][0] if found[0][0] == "\n" else found[0], 0),
        )
        for found in _TOKEN.finditer(text)
    ]


def split(tokens: Tokens, marks: Sequence[str]) -> list[list[Token]]:
    """Cut the tokens at each of the marks, which are left out."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text in marks:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts
