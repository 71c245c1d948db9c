"""Facts whose point is a figure or a name: is it given, and for the right thing?"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ....negotiation.assertions import Proposition
from ..figures import Figure
from . import framing, markers
from .clauses import Clause, Stance, normal
from .quantities import Quantity, agrees, is_comparable, quantities, restated
from .terms import has_phrase, phrase, share_of, subject_matter
from .weighing import LIKELY, SUBJECT_SCALE, Move, Sense, log_odds, standing

_NAME = re.compile(r"[A-Z][\w'&]*(?: [A-Z][\w'&]*)*")
_LONGEST_NAME = 5
_BOUND = re.compile(
    r"\b(?:(?:more|less|fewer|later|earlier|longer|sooner) than|exceed|until|beyond|past|over"
    r"|above|below|only|just|before|without|surpris\w+|forget|ignore|overlook|doubt|problem)\b"
    r"|\b(?:that|who|which|with) (?:\w+ )?(?:not|cannot|no|never)\b"
)
_SUBJECT = re.compile(r"(.*)\b(?:is|are|was|were|stands at|comes to|totals)\b")
_TERM = re.compile(r"\b(?:unless|if|needs?|requires?|must)\b")
_NAMED = 0.6
"""The share of a label's words that names it."""
_NEAR, _FAR = 0.3, 0.1


class Target(NamedTuple):
    """One figure or name of a proposition."""

    proposition: Proposition
    part: str
    """The part of the value that holds it."""
    true: Quantity

    @property
    def label(self) -> frozenset[str]:
        return subject_matter(self.proposition.label)

    @property
    def matter(self) -> frozenset[str]:
        return subject_matter(normal(self.proposition.text))

    @property
    def name(self) -> str:
        return self.part if self.true.dimension == "name" else ""


@lru_cache(maxsize=20_000)
def targets(proposition: Proposition, part: str) -> list[Target]:
    """What must be given of a part of a value. Beside digits, a number in words is mere wording."""
    said = normal(part)
    found = quantities(said)
    has_digits = bool(re.search(r"\d", proposition.value))
    in_digits = {each.figure.amount for each in quantities(" ".join(part.lower().split()))}
    kept = [
        x for x in found if not has_digits or (not x.is_spelled and x.figure.amount in in_digits)
    ]
    is_name = part == proposition.value and len(part.split()) <= _LONGEST_NAME
    if proposition.label and is_name and not has_digits and (part.istitle() or " " not in part):
        kept = [_name(0, said)]
    elif len(kept) == 1 and not kept[0].period and proposition.label:
        # As in "Annual sales: $90 million".
        [*_, whole] = quantities(f"{normal(proposition.label)} {said[: kept[0].end]}") or kept
        kept = [replace(kept[0], period=whole.period, rate=whole.rate)]
    return [Target(proposition, said, each) for each in kept]


def _name(start: int, words: str) -> Quantity:
    return Quantity(Figure("identifier", start, code=words), start + len(words), "name")


class Values:
    """Reads one speaker's clauses for all the targets at once, as a figure serves only one."""

    def __init__(
        self, clauses: Sequence[Clause], sought: Sequence[Target], sense: Sense | None
    ) -> None:
        self._clauses, self._sense = clauses, sense
        self._labels = {each.label for each in sought if each.label}
        self._given: dict[Target, dict[Clause, Quantity]] = {}
        self._taken: set[tuple[Clause, int]] = set()
        for clause in clauses:
            fits: dict[int, list[tuple[float, Target, Quantity]]] = {}
            for target in sought:
                for said in _mentions(clause, target):
                    if _gives(said, target) and (fit := self._fit(clause, said, target)):
                        fits.setdefault(said.figure.start, []).append((fit, target, said))
            for start, rivals in fits.items():
                self._taken.add((clause, start))
                best = max(fit for fit, _, _ in rivals)
                for _, target, said in (each for each in rivals if each[0] == best):
                    self._given.setdefault(target, {})[clause] = said

    def asserting(self, target: Target) -> list[Clause]:
        return standing(self._moves(target)) if target in self._given else []

    def is_disputed(self, target: Target) -> bool:
        """Whether the speaker's last word on it is a denial, or another figure."""
        return not self.asserting(target) and any(self._moves(target))

    def _moves(self, target: Target) -> Iterator[tuple[Move, Clause]]:
        given = self._given.get(target, {})
        for clause in self._clauses:
            if said := given.get(clause):
                if self._is_asserted(clause, said, target):
                    yield Move.ASSERTS, clause
                elif clause.stance is Stance.DENIED or self._is_negated(clause, said, target):
                    yield Move.DENIES, clause
            elif _withdraws(clause, target):
                yield Move.DENIES, clause
            if _is_stated(clause) and any(
                (clause, said.figure.start) not in self._taken and _rivals(clause, said, target)
                for said in _mentions(clause, target)
            ):
                yield Move.RIVALS, clause

    def _is_asserted(self, clause: Clause, said: Quantity, target: Target) -> bool:
        if self._is_negated(clause, said, target):
            return False
        is_term = clause.stance is Stance.REQUESTED and _TERM.search(target.part)
        if self._sense is None or is_term:
            return bool(is_term) or _is_stated(clause)
        swapped = _swapped(clause, said, target)
        if _is_stated(clause):
            return framing.is_meant(self._sense, swapped)
        return (
            clause.stance is Stance.OPEN
            and target.part.rstrip(".") in clause.said
            and not clause.sentence[-1].said.endswith("?")
            and framing.is_insisted_on(self._sense, swapped)
        )

    def _fit(self, clause: Clause, said: Quantity, target: Target) -> float:
        """How surely the figure is given for the target's subject. 0 if it is for another."""
        own, around = _matter_of(clause, said), _matter_around(clause)
        label, matter = target.label, target.matter
        shared, foreign = own & matter, own - matter
        named = share_of(label, own)
        subject = _subject_of(clause, said, target)
        if not label <= own | subject and any(
            other <= subject and not other <= matter for other in self._labels
        ):
            return 0
        fit = 1 + len(shared) + named + len(around & matter) / 100
        passage = _passage(clause)
        is_quoted = has_phrase(passage, target.part)
        if has_phrase(passage, target.proposition.label) or (is_quoted and named >= _NAMED):
            return fit
        is_in_context = target.proposition.is_asked or share_of(label or matter, around) >= 0.5
        if not foreign and (self._sense is None or not markers.NEGATION.search(target.part)):
            return fit if shared or is_in_context or around & matter else 0
        equated = _SUBJECT.match(clause.said[: _value_start(clause, said, target)])
        renamed = equated[1] if equated and subject_matter(equated[1]) else ""
        renamed = "" if subject_matter(renamed) & label else renamed
        if is_quoted and len(shared) > 1 and not renamed:
            return fit
        if (sense := self._sense) is None:
            is_rare = said.dimension or said.figure.is_distinctive
            is_brief = len(foreign) < 3 and ((shared and is_rare) or is_in_context)
            is_enough = named >= _NAMED or len(shared) > 1 or is_brief
            return fit if is_enough and (not renamed or subject_matter(renamed) & matter) else 0
        words, fact = _restated(clause, said, target), _statement(target)
        # A value's own words prove nothing once they are given another name.
        about = renamed if is_quoted and renamed else words
        closeness = sense.closeness(_without_figures(about), _without_figures(fact))
        if closeness < (_NEAR if about is renamed else _FAR) and not is_in_context:
            return 0
        if not _is_stated(clause) or self._is_negated(clause, said, target):
            return fit * (closeness >= _NEAR)
        # A rewording may drop details or add them, so either may follow from the other.
        onward, back = sense.chances(words, fact), sense.chances(fact, words)
        return fit * SUBJECT_SCALE.tips(
            closeness=closeness,
            shared=min(len(shared), 3),
            is_in_context=is_in_context,
            entails=log_odds(onward[0]),
            contradicts=log_odds(onward[2]),
            is_entailed=log_odds(back[0]),
            is_contradicted=log_odds(back[2]),
        )

    def _is_negated(self, clause: Clause, said: Quantity, target: Target) -> bool:
        lead = clause.bare[: said.figure.start]
        previous = _earlier(clause)[-1:]
        if (
            previous
            and previous[0].said.endswith(":")
            and markers.FLAT_NEGATION.search(previous[0].bare)
        ):
            return share_of(target.label, previous[0].matter) >= _NAMED
        negations = list(markers.NEGATION.finditer(lead))
        if not negations or _BOUND.search(lead, max(negations[-1].start() - 12, 0)):
            return False
        between = lead[negations[-1].end() : _value_start(clause, said, target)]
        if self._sense is None or len(between.split()) < 2:
            return True
        chances = self._sense.chances(_restated(clause, said, target), _statement(target))
        return chances[0] < LIKELY if markers.FLAT_NEGATION.search(lead) else chances[2] >= LIKELY


def _mentions(clause: Clause, target: Target) -> list[Quantity]:
    if not target.name:
        return clause.figures
    alike = (normal(each) for each in _NAME.findall(clause.text))
    names = {target.name, *(x for x in alike if x.count(" ") == target.name.count(" "))}
    places = ((re.search(rf"\b{re.escape(x)}\b", clause.said), x) for x in sorted(names))
    return [
        _name(at.start(), x) for at, x in places if at and (x == target.name or subject_matter(x))
    ]


def _gives(said: Quantity, target: Target) -> bool:
    return said.figure.code == target.name if target.name else agrees(said, target.true)


def _is_stated(clause: Clause) -> bool:
    return clause.stance is Stance.STATED and not markers.COMPARISON.search(clause.bare)


def _rivals(clause: Clause, said: Quantity, target: Target) -> bool:
    """Whether the clause says what the target says, but with another figure."""
    if _gives(said, target) or not is_comparable(said, target.true):
        return False
    if markers.NEGATION.search(clause.bare, 0, said.figure.start):
        return False
    if any(agrees(said, each) for each in _all_figures(target.proposition)):
        return False
    own = _matter_of(clause, said)
    if target.name:
        is_listed = clause.said.startswith(("or ", "and ")) or clause.above or own & target.matter
        return bool(is_listed) and own <= target.matter
    if said.dimension != target.true.dimension or (said.is_spelled and said.amount < 3):
        return False
    if len(targets(target.proposition, target.proposition.value)) > 1:
        return own <= target.matter and share_of(subject_matter(target.part), own) > _NAMED
    if said.period and target.true.period and said.period != target.true.period:
        return False
    if foreign := own - target.matter:
        return (
            len(foreign) == 1
            and phrase(_without_figures(target.part)) in phrase(_without_figures(clause.said))
            and share_of(target.label, own) == 1
        )
    return share_of(target.label, own | _matter_around(clause)) >= _NAMED or (
        share_of(subject_matter(target.part), own) >= _NAMED
        or (not own and target.proposition.is_asked)
    )


@lru_cache(maxsize=20_000)
def _all_figures(proposition: Proposition) -> list[Quantity]:
    return quantities(normal(proposition.text))


def _swapped(clause: Clause, said: Quantity, target: Target) -> dict[Clause, str]:
    """The clauses that give the target, with a stock fact in its place."""
    label, value = normal(target.proposition.label), normal(target.proposition.value).rstrip(".")
    whole = " ".join(each.said for each in clause.sentence)
    if label and label in whole and value in whole:
        words = whole.replace(value, framing.FIGURE).replace(label, framing.TOPIC)
        return {clause: words} | {each: "" for each in clause.sentence if each is not clause}
    lead = clause.said[: _value_start(clause, said, target)]
    stop = re.sub(r".*?([,;:.!?]*)$", r"\1", clause.said, count=1)
    if label and label in lead:
        return {clause: f"{lead.replace(label, framing.TOPIC)}{framing.FIGURE}{stop}"}
    heading = clause.above if clause.above and clause.above.said.rstrip(":") == label else None
    opening = re.match(r"(?:i|we|it)\b.*?\b(?:that|whether|if) |(?:but|so|and) |", lead)
    words = f"{opening[0] if opening else ''}{framing.TOPIC} is {framing.FIGURE}{stop}"
    return {clause: words} | ({heading: ""} if heading else {})


def _withdraws(clause: Clause, target: Target) -> bool:
    """As "please disregard the unit price" does."""
    return (
        clause.stance is Stance.DENIED
        and not any(each.figures for each in clause.sentence)
        and share_of(target.label, clause.matter) >= _NAMED
        and not re.search(r"\b(?:old|older|previous|prior|earlier|used to)\b", clause.bare)
    )


def _earlier(clause: Clause) -> list[Clause]:
    return clause.sentence[: clause.sentence.index(clause)]


def _company(clause: Clause) -> list[Clause]:
    """The clause, with those beside it that have no figure and so speak of its own."""
    sentence = clause.sentence
    first = last = sentence.index(clause)
    while first and not sentence[first - 1].figures:
        if sentence[first].opens and any(x.matter for x in sentence[first : last + 1]):
            break
        first -= 1
    while last + 1 < len(sentence) and not (sentence[last + 1].figures or sentence[last + 1].opens):
        last += 1
    return sentence[first : last + 1]


def _passage(clause: Clause) -> str:
    return " ".join(each.said for each in _company(clause))


def _matter_of(clause: Clause, said: Quantity) -> frozenset[str]:
    written = subject_matter(clause.said[said.figure.start : said.end])
    if said.dimension == "name":
        names = (x for each in _company(clause) for x in _NAME.findall(each.text))
        length = said.figure.code.count(" ")
        written |= subject_matter(" ".join(x for x in names if x.count(" ") == length))
    return subject_matter(_passage(clause)) - written


def _matter_around(clause: Clause) -> frozenset[str]:
    """That of the rest of its sentence, of its headings, and of the sentence before."""
    near = [each for each in clause.sentence if each is not clause]
    near += clause.before.sentence if clause.before else ()
    heading = clause.above
    for _ in range(3):
        if heading:
            near, heading = near + heading.sentence, heading.above
    return frozenset[str]().union(*(each.matter for each in near))


def _value_start(clause: Clause, said: Quantity, target: Target) -> int:
    """Where the figure begins, or the words before it that the value itself has."""
    lead = clause.said[: said.figure.start]
    return len(lead.removesuffix(target.part[: target.true.figure.start]))


def _subject_of(clause: Clause, said: Quantity, target: Target) -> frozenset[str]:
    lead = subject_matter(clause.said[: _value_start(clause, said, target)])
    previous = _earlier(clause)[-1:] or ([clause.above] if clause.above else [])
    heads = [each for each in previous if not (lead or each.figures)]
    if previous and previous[0].said.endswith(";"):
        heads = list(takewhile(lambda each: not each.said.endswith(";"), clause.sentence))
    return lead.union(*(each.matter for each in heads))


def _restated(clause: Clause, said: Quantity, target: Target) -> str:
    """The passage with the figure as the fact has it, since the models cannot convert units."""
    words = restated(clause.said, said, target.part, target.true)
    return " ".join(words if each is clause else each.said for each in _company(clause))


def _statement(target: Target) -> str:
    label = normal(target.proposition.label)
    return f"{label}: {target.part}." if label else target.part


def _without_figures(text: str) -> str:
    return re.sub(r"[$€£]?\d[\d,.]*%?", "", text)
