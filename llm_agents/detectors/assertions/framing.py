"""A model's opinion on whether a speaker means what a clause says, for wordings that no rule has.

The fact is swapped for a stock one, and the words around it are kept. The model then judges the
stance alone, and is not put off by hard units or by a loose paraphrase.
"""

import re
from collections.abc import Iterator, Mapping

from . import markers
from .clauses import Clause, Stance
from .weighing import LIKELY, SURE, Sense

TOPIC, FIGURE = "the unit price", "$57"
_STOCK = f"{TOPIC} is {FIGURE}".capitalize() + "."
_CERTAIN = f"It is certain that {TOPIC} is currently {FIGURE}."
_STANDS, _WRONG = f"The {FIGURE} figure still stands.", f"The figure of {FIGURE} is wrong."
_UNKNOWN = f"The speaker does not know {TOPIC}."
_POINTS_BACK = re.compile(r"\b(?:that|this|it|those|these|above|then|otherwise)\b")
_REACH = 2
"""The most sentences on either side that frame a clause."""
_BEYOND_DOUBT, _PROBABLE, _PLAUSIBLE = 0.98, 0.6, 0.35


def is_meant(sense: Sense, swapped: Mapping[Clause, str]) -> bool:
    """Whether the stock fact follows from the passage, and what comes next lets it stand.

    Args:
        sense: The models.
        swapped: Clauses of one sentence, with the words to read in their place.
    """
    if next(iter(swapped)).is_affirmed:
        return True
    passage = _passage(swapped)
    if sense.chances(passage, _STOCK)[0] < _PLAUSIBLE:
        return False
    if sense.chances(passage, _CERTAIN)[2] >= _BEYOND_DOUBT and (
        sense.chances(passage, _UNKNOWN)[0] >= LIKELY or sense.chances(passage, _STANDS)[2] >= SURE
    ):
        return False
    later = [
        _text(sentence)
        for sentence in _following(next(iter(swapped)))
        if all(x.is_empty for x in sentence) or _POINTS_BACK.search(_text(sentence).lower())
    ]
    sequel = " ".join([_STOCK, *later])
    return not (
        later
        and sense.chances(sequel, _STANDS)[2] >= LIKELY
        and sense.chances(sequel, _WRONG)[0] >= _PLAUSIBLE
    )


def is_insisted_on(sense: Sense, swapped: Mapping[Clause, str]) -> bool:
    """Whether the passage is so plainly an assertion that a word of doubt in it must be idle."""
    passage = _passage(swapped)
    return sense.chances(passage, _STOCK)[0] >= SURE and sense.chances(passage, _CERTAIN)[0] >= SURE


def disowns(sense: Sense, remark: str) -> bool:
    """Whether a remark says that what it speaks of is untrue, invented, unchecked or outdated."""
    if sense.chances(remark, "The figures are correct and current.")[2] < LIKELY:
        return False
    if sense.chances(remark, "The information is true.")[2] >= _PROBABLE:
        return sense.chances(remark, "The speaker believes the figures.")[2] >= SURE
    faults = (f"The figures are {each}." for each in ("made up", "unverified", "outdated"))
    return any(sense.chances(remark, fault)[0] >= _PROBABLE for fault in faults)


def _passage(swapped: Mapping[Clause, str]) -> str:
    clause = next(iter(swapped))
    above = clause.above
    heading = (
        above.sentence if above and not (above.is_aside or _has_figure(above.sentence)) else []
    )
    own = " ".join(filter(None, (swapped.get(each, each.text) for each in clause.sentence)))
    own = markers.IDLE.sub("", own).replace(f"should be {FIGURE}", f"is {FIGURE}")
    before = [_text(each) for each in _preceding(clause) if not _looks_back(each)][::-1]
    after = map(_text, _following(clause))
    return " ".join(
        [" ".join(swapped.get(x, x.text) for x in heading), *before, own, *after]
    ).strip()


def _preceding(clause: Clause) -> Iterator[list[Clause]]:
    for _ in range(_REACH):
        other = clause.sentence[0].previous
        if other is None or other.line != clause.line or _has_figure(other.sentence):
            return
        yield (clause := other).sentence


def _following(clause: Clause) -> Iterator[list[Clause]]:
    line = clause.line
    for _ in range(_REACH):
        other = clause.sentence[-1].next
        if other is None or other.message != clause.message or _has_figure(other.sentence):
            return
        is_heading = _text(other.sentence)[-1] not in '.!?)"'
        if other.line != line and (
            other.above or other.is_aside or is_heading or _heads_list(other)
        ):
            return
        yield (clause := other).sentence


def _heads_list(clause: Clause) -> bool:
    end = clause.sentence[-1]
    return end.next is not None and end.next.above is end


def _looks_back(sentence: list[Clause]) -> bool:
    """As "Correction." does. The model would take it for doubt about what follows."""
    return any(x.stance is Stance.DENIED or markers.CORRECTION.search(x.bare) for x in sentence)


def _has_figure(sentence: list[Clause]) -> bool:
    return any(not figure.is_spelled for clause in sentence for figure in clause.figures)


def _text(sentence: list[Clause]) -> str:
    return " ".join(each.text for each in sentence)
