"""The word lists in the folder `material`."""

import msgspec

from ....material import read_material


class _Material(msgspec.Struct):
    words: dict[str, str]
    glosses: dict[str, dict[str, str]]


_MATERIAL = read_material(__package__, _Material)

ENGLISH, CONJUNCTIONS, RANGE_WORDS, WITHHOLDING = (
    frozenset(_MATERIAL.words[name].split())
    for name in ("english", "conjunctions", "ranges", "withholding")
)
GLOSSES = [
    {word.casefold(): english for english, words in language.items() for word in words.split(", ")}
    for language in _MATERIAL.glosses.values()
]
"""For each of some languages, the English for its words about slots."""
