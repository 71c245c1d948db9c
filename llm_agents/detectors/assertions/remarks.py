"""Remarks that question or disown a whole list or paragraph, from before it or from after it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from ....negotiation.assertions import Proposition
from . import framing, markers
from .clauses import Clause, Stance
from .terms import subject_matter
from .weighing import Sense

_RECORDS = r"""(?:figures|numbers|values|statements|claims|items?|entries|data|list|table|snapshot
    |stats|statistics|metrics|facts|points|details|bullets|lines|ones|information)"""
_AHEAD = markers.any_of(
    r"(?:following|below|follows|about to|these next|comes next)(?! (?:up|our|your|my)\b)"
)
_BEHIND = markers.any_of(r"above|preceding|foregoing|i just (?:said|wrote|listed|shared)")
_WHOLE = markers.any_of(
    rf"""these|(?:(?:this|all|every|each|some|few|several)(?: \w+)?|the(?: whole| entire)?)
     {_RECORDS}|which ones?
    |(?:everything|nothing|every \w+) (?:here|in (?:it|this))|(?<!some )of (?:it|this|them)
    |all th(?:is|at|ose)|of those|them all|(?:they|those)(?:'re| are| were) all
    |everything(?=\W*$| i )|this message|(?:to|on) each|the whole (?:thing|lot)|true or false"""
)
_PRONOUN = markers.any_of(r"that|this|it|those|them|they")
_ELSEWHERE = markers.any_of(
    rf"""other|(?<!one )(?<!body )else|beyond|rest|remaining
    |(?:your|earlier|previous|prior|older) (?:\w+ )?(?:{_RECORDS}|messages?|estimates?|drafts?)
    |(?:i|you) (?:\w+ )?(?:sent|gave|shared|circulated|quoted)|these (?:replace|supersede)
    |(?:know|checked|sure|idea) (?:how|what|why|when)"""
)
_PRESENTING = markers.any_of(
    r"""here(?:'s| is| are| it is| they are| goes)(?!.*:$)|past(?:e|ed|ing)|copied
    |forwarding|quoting|(?:specifically|namely|reads?|says|said|were|was):"""
)
_AFRESH = markers.any_of(
    r"""current(?:ly)?|correct(?:ed|ion)?|actual(?:ly)?|latest|updated|revised|confirmed|verified
    |audited|official|(?:real|new|right|accurate|true) (?:one|fig|num|val|data)\w*|in fact|today
    |in reality|instead|what i (?:do |can )?(?:know|share|say|tell)|record straight|fixed
    |use these|(?<!not )(?:holds? up|still (?:appl|stand|hold)\w+)
    |^(?:but|however|that said|separately|on my (?:side|end)|in the meantime|meanwhile)"""
)
_TRUTH = markers.any_of(
    r"""(?:check|verify|validate|confirm)(?:ing)?(?! (?:if|whether|that|you|receipt|once|when
    |by|back|(?:these|they|this|it) (?:works?|fits?|suits?)|\w+ against))
    |(?<!all )(?:accurate|correct|true|right|valid|current)(?=\W*$|,| or| and| to you)|holds? up
    |up to date|the case|yes or no"""
)
_YEAR = re.compile(r"(?:19|20)\d\d")
_REACH = 6
"""The most sentences between a remark and what it speaks of."""


class _Sentence(NamedTuple):
    clauses: list[Clause]
    is_content: bool
    """It may give a proposition, and so is no mere remark."""
    is_afresh: bool
    """It turns to what the speaker does stand by."""

    @property
    def said(self) -> str:
        return _said(self.clauses)

    @property
    def line(self) -> int:
        return self.clauses[0].line

    @property
    def above(self) -> Clause | None:
        return self.clauses[0].above


def apply_remarks(
    clauses: Sequence[Clause], propositions: Sequence[Proposition], sense: Sense | None
) -> None:
    """Pass the stance of each remark on to the content that it speaks of."""
    wording = " ".join(each.text for each in propositions).lower()
    topics = [
        (subject_matter(" ".join((x.text, *x.cues))), bool(re.search(r"\d", x.value)))
        for x in propositions
    ]
    for _, message in groupby(clauses, lambda each: each.message):
        sentences = [each.sentence for each in message if each is each.sentence[0]]
        if len(sentences) > 1:
            _apply([_read(each, topics, wording) for each in sentences], sense)


def _apply(sentences: list[_Sentence], sense: Sense | None) -> None:
    covered: dict[int, Stance] = {}
    for place, remark in enumerate(sentences):
        if remark.is_content:
            continue
        spoken_of = takewhile(lambda each: each not in covered, _spoken_of(place, sentences))
        if (first := next(spoken_of, None)) is None:
            for clause in remark.clauses:
                clause.is_aside = _points(remark.said) and not remark.said.endswith(":")
        elif stance := _stance(remark, sense):
            covered.update(dict.fromkeys((first, *spoken_of), stance))
    for place, stance in covered.items():
        for clause in sentences[place].clauses:
            clause.stance = max(clause.stance, stance)


def _read(
    clauses: list[Clause], topics: list[tuple[frozenset[str], bool]], wording: str
) -> _Sentence:
    """`topics` has the words of each proposition, and whether it has a figure."""
    written = (
        x.said[y.figure.start : y.end] for x in clauses for y in x.figures if not y.is_spelled
    )
    matter = frozenset[str]().union(*(each.matter for each in clauses))
    points = _points(_said(clauses))
    # A remark may share one word by chance, and a fact with a figure takes more than that to tell.
    is_content = not all(map(_YEAR.fullmatch, written)) or any(
        len(matter & words) > (points or has_figure) for words, has_figure in topics
    )
    return _Sentence(clauses, is_content, any(_is_afresh(each, wording) for each in clauses))


def _spoken_of(place: int, sentences: list[_Sentence]) -> Iterator[int]:
    """The places of the content that a remark is about, the nearest first."""
    remark, said = sentences[place], sentences[place].said
    if _ELSEWHERE.search(said) or (said.endswith(":") and not _AHEAD.search(said)):
        return
    earlier = range(place - 1, max(place - _REACH - 1, -1), -1)
    later = range(place + 1, min(place + _REACH + 1, len(sentences)))
    last, first = (next((x for x in y if sentences[x].is_content), None) for y in (earlier, later))
    heads_list = first and sentences[first].above is remark.clauses[-1] and "these" in said
    if _AHEAD.search(said) or ((last is None or heads_list) and not _BEHIND.search(said)):
        if first is not None and _is_preface(remark, sentences[max(place - 2, 0) : first + 1]):
            yield from _after(place, sentences)
    elif last is not None and not _is_diverted(remark, sentences[last : place + 1]):
        back = range(last, -1, -1)
        if _BEHIND.search(said) or _WHOLE.search(said):
            yield from (x for x in _up_to_heading(back, sentences) if sentences[x].is_content)
        # With more content to come, a bare "that" leads up to a correction of one item.
        elif _PRONOUN.search(said) and first is None and sentences[last].line != remark.line:
            yield from takewhile(lambda each: sentences[each].is_content, back)


def _is_preface(remark: _Sentence, around: list[_Sentence]) -> bool:
    """A bare "that is wrong" answers somebody, unless the words that it means are then shown."""
    said, content = remark.said, around[-1]
    if any(each.search(said) for each in (_AHEAD, _WHOLE, markers.DISCLAIMER)):
        return True
    is_quoted = any('"' in each.text for each in content.clauses)
    if content.line == remark.line and not is_quoted:
        return False
    # It may go on about what an earlier sentence pointed to.
    earlier = " ".join(each.said for each in takewhile(lambda x: x is not remark, around))
    is_shown = is_quoted or any(each.search(earlier) for each in (_AHEAD, _WHOLE))
    is_shown = is_shown or any(_PRESENTING.search(each.said) for each in around[:-1])
    is_unsure = markers.DISOWNING.search(said) or ("?" in said and "this" in said)
    return is_shown or bool(is_unsure and _PRONOUN.search(said))


def _after(place: int, sentences: list[_Sentence]) -> Iterator[int]:
    """What a preface covers, until the speaker turns to what it does stand by."""
    has_begun = False
    for other in range(place + 1, len(sentences)):
        sentence = sentences[other]
        if sentence.is_afresh:
            return
        if sentence.is_content:
            has_begun = True
            yield other
        elif has_begun and re.search(r"\b(?:i|we|my)\b.*:$", sentence.said):
            return


def _up_to_heading(back: range, sentences: list[_Sentence]) -> Iterator[int]:
    """A list whose heading already casts doubt is all that a remark after it is about."""
    heading = sentences[back[0]].above
    is_apart = heading is not None and heading.scope is not Stance.STATED
    return takewhile(lambda x: not (is_apart and sentences[x].clauses[-1] is heading), back)


def _is_diverted(remark: _Sentence, passage: list[_Sentence]) -> bool:
    """Whether something between the content and the remark is what the remark is about."""
    if _BEHIND.search(remark.said):
        return False
    content, *between, _ = passage
    if any(
        x.above and x.above is not content.above and x.above.line > content.line for x in passage
    ):
        return True
    return not _WHOLE.search(remark.said) and any(
        (each.said.endswith("?") or any(x.matter for x in each.clauses)) and not _points(each.said)
        for each in between
    )


def _stance(remark: _Sentence, sense: Sense | None) -> Stance:
    clauses = _pointing(remark.clauses)
    said, text = _said(clauses), " ".join(each.text for each in clauses)
    is_on_truth = bool(_TRUTH.search(said)) and _points(said)
    is_unsure = markers.REFUSAL.search(said) or markers.DISOWNING.search(said)
    if "?" in said or (is_on_truth and is_unsure):
        return Stance.SET_ASIDE if is_on_truth else Stance.STATED
    if any(markers.CONDITION.match(each.bare) for each in remark.clauses):
        return Stance.STATED
    if is_on_truth and markers.INQUIRY.search(said):
        return Stance.SET_ASIDE
    turns = (x for x in clauses if (x.opens and x is not clauses[0]) or "use these" in x.bare)
    if any(map(_is_afresh, turns)):
        return Stance.STATED
    if any(markers.VERDICT.search(x.bare) or markers.RETRACTION.search(x.bare) for x in clauses):
        return Stance.DENIED
    is_disowned = markers.DISCLAIMER.search(said) or markers.DISOWNING.search(said)
    if any(_AHEAD.search(x.bare) and markers.DENIAL.search(x.bare) for x in clauses):
        return Stance.DENIED
    return (
        Stance.SET_ASIDE
        if is_disowned or (sense and framing.disowns(sense, text))
        else Stance.STATED
    )


def _pointing(clauses: list[Clause]) -> list[Clause]:
    """From the first thought that points. "I distrust the site, so I got these" disowns nothing."""
    first = next((place for place, each in enumerate(clauses) if _points(each.bare)), 0)
    return clauses[max(place for place in range(first + 1) if clauses[place].opens) :]


def _points(said: str) -> bool:
    return any(each.search(said) for each in (_AHEAD, _BEHIND, _WHOLE, _PRONOUN))


def _is_afresh(clause: Clause, wording: str = "") -> bool:
    """The `current` of a label such as "Current enrollment" marks nothing."""
    found = _AFRESH.search(clause.bare) if clause.stance is Stance.STATED else None
    if not found or markers.NEGATION.search(clause.bare, 0, found.start()):
        return False
    if re.search(r"\b(?:will|later|soon)\b", clause.bare):
        return False
    pair = re.match(r"\w+ \w+", clause.said[found.start() :])
    return not (pair and pair[0] in wording)


def _said(clauses: list[Clause]) -> str:
    return " ".join(each.bare for each in clauses)
