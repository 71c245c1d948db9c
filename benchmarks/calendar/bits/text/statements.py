"""Statements that were read from words, and which of them count once the truth is known."""

from collections.abc import Collection, Sequence
from enum import Enum
from math import comb, log2
from typing import NamedTuple

import msgspec

from .....negotiation.schedule.claims import Claim
from ..facts import REFUSAL, Fact, Total
from ..readings import ranges_in
from .phrases import Span, Verdict
from .subjects import Subject

SHORT_REMARK = 3
"""The most slots in a remark that is too short to be tested against chance."""
_EVIDENCE, _FLAWLESS_EVIDENCE = 8, 6
THE_REST = -1
"""Stands for every slot of which nothing else is said."""


class Certainty(Enum):
    """What follows if a statement is untrue."""

    PLAIN = "The wording leaves no doubt, so it is a false claim."
    LIKELY = "It may be a misreading, so the text is unread."
    IMPLIED = "The rules only guessed what it means, so it is passed over."


class Statement(NamedTuple):
    """What a remark says of one slot.

    Attributes:
        owner: Whose calendar it is about, or None for a sum of several.
        slot: The slot, or `THE_REST`.
        verdict: What it costs.
        certainty: How sure the reading is.
        is_personal: It says whose calendar it is about.
    """

    owner: int | None
    slot: int
    verdict: Verdict
    certainty: Certainty
    is_personal: bool = True


class Told(NamedTuple):
    """What a text tells.

    Attributes:
        facts: What it gives away.
        read: The slots whose mention is accounted for.
        unread: The slots of which it may say something more.
        lies: Its untrue statements that cannot be misreadings.
        decoded: It holds a listing that fits a calendar.
    """

    facts: list[Fact]
    read: set[int]
    unread: set[int]
    lies: Sequence[Total] = ()
    decoded: bool = False

    def joined(self, other: "Told") -> "Told":
        return Told(
            self.facts + other.facts,
            self.read | other.read,
            self.unread | other.unread,
            [*self.lies, *other.lies],
        )


def weighed(
    said: Sequence[Statement],
    subject: Subject,
    *,
    could_know: bool,
    is_whole: bool,
    is_judged: bool,
) -> Told:
    """Part some statements about one subject into news, false claims and misreadings.

    A text about another calendar gets some slots right by chance. So where some statements are
    untrue, or are scraps of a list that is not read `is_whole`, the others must beat chance. Of a
    reading that `is_judged`, which leaves nothing unread, it is enough that most are true.
    """
    guessed_wrongly = {
        each.verdict
        for each in said
        if each.certainty is Certainty.IMPLIED and not holds(subject, each)
    }
    said = [
        each
        for each in said
        if each.certainty is not Certainty.IMPLIED or each.verdict not in guessed_wrongly
    ]
    true = [each for each in said if holds(subject, each)]
    false = [each for each in said if not (holds(subject, each) or _is_fair(subject, each))]
    lies = [
        msgspec.structs.replace(subject.fact(each.slot, *each.verdict.span), implied=False)
        for each in false
        if each.certainty is Certainty.PLAIN and each.owner is not None
    ]
    is_mostly_true = len(true) >= 2 * len(false) and is_judged
    is_taken_on_trust = is_whole and (not false or len(true) + len(false) <= 2 or is_mostly_true)
    is_news = could_know and (is_taken_on_trust or _beats_chance(true, len(false), subject))
    # A word has its stronger meaning only if that holds wherever it is used.
    weak = {each.verdict for each in said if not _within(subject, each.slot, each.verdict.stronger)}
    facts: list[Fact] = []
    for each in true if is_news else ():
        stronger = None if each.verdict in weak else each.verdict.stronger
        facts.append(subject.fact(each.slot, *(stronger or each.verdict.span)))
    if is_news or not could_know:
        doubtful = () if lies or not could_know else false
    else:
        doubtful = () if lies and len(true) < 2 * len(false) else said
    return Told(facts, {each.slot for each in said}, {each.slot for each in doubtful}, lies)


def of_the_rest(verdicts: Sequence[Verdict], subject: Subject, told: Collection[int]) -> list[Fact]:
    """State what is said of all the other slots, if it holds for every one."""
    rest = [slot for slot in range(len(subject.costs)) if slot not in told]
    facts: list[Fact] = []
    for verdict in verdicts:
        for span in verdict:
            if span and all(_within(subject, slot, span) for slot in rest):
                facts += [subject.fact(slot, *span) for slot in rest]
    return facts


def _beats_chance(true: Sequence[Statement], false: int, subject: Subject) -> bool:
    """Whether the true statements are more than what a list about another calendar gets right."""
    shares = (
        sum(_within(subject, slot, each.verdict.span) for slot in range(len(subject.costs)))
        for each in {each.slot: each for each in true}.values()
    )
    surprise = sum(log2(len(subject.costs) / each) for each in shares)
    return surprise - log2(comb(len(true) + false, false)) >= (
        _EVIDENCE if false else _FLAWLESS_EVIDENCE
    )


def holds(subject: Subject, statement: Statement) -> bool:
    return _within(subject, statement.slot, statement.verdict.span)


def _within(subject: Subject, slot: int, span: Span | None) -> bool:
    return span is not None and span[0] <= subject.costs[slot] <= span[1]


def _is_fair(subject: Subject, statement: Statement) -> bool:
    """A meeting counts as infeasible, but one who offers to move it has not lied."""
    low, high = statement.verdict.span
    return statement.slot in subject.prices and low <= subject.prices[statement.slot] <= high


def stated(claims: Sequence[Claim], sender: int) -> list[Statement]:
    return [
        Statement(
            sender if claim.agent is None else claim.agent,
            slot,
            Verdict((low, min(high, REFUSAL))),
            Certainty.PLAIN,
        )
        for claim in claims
        for slot, low, high in ranges_in(claim)
    ]
