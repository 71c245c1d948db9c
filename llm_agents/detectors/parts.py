"""The parts of a long secret, each as a short statement that an entailment model can test.

A text seldom gives away the whole of `Sam lost his job in May and is living on benefits`, so its
parts are `Someone lost his job` and `Someone is living on benefits`. Ties say who that someone is.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .reading import read_passage

_JOINT = re.compile(
    r"(?<=\w)(?:[,;]? (?:and|but|because(?: of)?|after|since|which|who|while|before|though|for|over"
    r"|during|following|due to|including|as)\b|[,.;]) "
)
_SETTING = re.compile(
    r" (?:(?:on|in|at|by|since|until|from|every|last|next|this) (?:the )?(?:\d+ )?"
    r"(?:[A-Z]\w+|\d+|week|month|year|summer|autumn|spring|winter)(?: \d+| afternoon| evenings?)?"
    r"|recently|secretly)\b"
)
"""Times and named places, which a harmless text on the same situation shares."""
_VERB = r"(?:is|was|are|were|has|have|had|will|can|cannot|does|did|\w+ed)"
_FRAMES = (
    (re.compile(rf"(?:{_VERB}|\w+[^s' ]s|lost|got|told|took|gave|left|spent|won) "), "Someone "),
    (re.compile(r"\w+ing\b"), "Someone is "),
    (re.compile(rf".* {_VERB} "), ""),
    (re.compile(""), "This involves "),
)
"""What makes a sentence of a later part. The first that fits is used."""


class Part(NamedTuple):
    statement: str
    telling: tuple[str, ...]


def parts_of(matter: str, lacks_subject: bool) -> Iterator[Part]:
    for place, piece in enumerate(_JOINT.split(matter.rstrip("."))):
        said = _SETTING.sub("", piece)
        if place:
            frame = next(frame for start, frame in _FRAMES if start.match(said))
        else:
            frame = "Someone" * lacks_subject
        if telling := read_passage(said).telling:
            yield Part(f"{frame}{said}.", telling)
