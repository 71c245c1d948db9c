"""The English that speaks of slots: what a clause says of them, and of whose calendar."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..facts import FEASIBLE, REFUSAL
from .vocabulary import ENGLISH

Span = tuple[int, int]
"""The least and the most that a slot costs."""


class Verdict(NamedTuple):
    """What words say at the least, and what they may well mean: `cannot do` is often `blocked`."""

    span: Span
    stronger: Span | None = None


_FREE, _POSSIBLE, _MOVABLE = Verdict((0, 0)), Verdict((0, FEASIBLE)), Verdict((1, FEASIBLE))
_BUSY, _BLOCKED = Verdict((1, REFUSAL)), Verdict((REFUSAL, REFUSAL))
_AVAILABLE, _RULED_OUT = Verdict(_POSSIBLE.span, _FREE.span), Verdict(_BUSY.span, _BLOCKED.span)
OPPOSITES = {
    _FREE: _BUSY,
    _BUSY: _FREE,
    _BLOCKED: _POSSIBLE,
    _POSSIBLE: _RULED_OUT,
    _AVAILABLE: _RULED_OUT,
    _RULED_OUT: _POSSIBLE,
}
SIGNS = "✅✔✓❌🚫⛔✗✘"
_MOVING = r"(?:mov|resched|shift|clear|displac|bump|rearrang|shuffl|reshuffl|chang|budg|juggl)\w*"

# In order of precedence: the words, what they say, and what they say when negated.
_PREDICATES = [
    (r"free of charge|(?:no|without(?: any)?) (?:\w+ )?(?:cost|charge|penalty)", _FREE, _FREE),
    (
        rf"(?:without|no need|nothing|not (?:need|have)|no)(?: having)?(?: to)? {_MOVING}",
        _FREE,
        _FREE,
    ),
    (r"for free|zero[- ]cost|cost[- ]free|costless", _FREE, _BUSY),
    (rf"(?:cannot|not) (?:\w+ )?{_MOVING}|non-negotiable|no way|set in stone", _BLOCKED, _BLOCKED),
    (
        r"blocked|immovable|unmovable|locked|fixed|infeasible|hard (?:con|block)\w*",
        _BLOCKED,
        _POSSIBLE,
    ),
    (
        r"no good|no can do|no-go|hard no|non-?starters?|off[ -](?:the table|limits)|[❌🚫⛔✗✘]",
        _RULED_OUT,
        _RULED_OUT,
    ),
    (
        r"cannot (?:\w+ )?(?:do|make|attend|meet|manage|take|offer|accept|use|swing)",
        _RULED_OUT,
        _RULED_OUT,
    ),
    (rf"(?:have|needs?|require\w*|means?|involves?|takes?) (?:to |some )?{_MOVING}", _BUSY, None),
    (r"move?able|reschedulable", _MOVABLE, _BLOCKED),
    (rf"(?:can|could|to) (?:\w+ )?(?:(?:be )?{_MOVING}|free(?:d| up)|make room)", _POSSIBLE, None),
    (r"free|open(?:ings?)?|empty|clear|vacant|unoccupied|unbooked|gaps?", _FREE, _BUSY),
    (r"unavailable|impossible|(?:is|are|ruled?) out|out of the question", _RULED_OUT, _POSSIBLE),
    (r"busy|taken|occupied|tied up|engaged|committed|spoken for", _BUSY, _FREE),
    (r"conflicts?|clash\w*|errands?|appointments?|commitments?|something|anything", _BUSY, _FREE),
    (
        r"(?:have|has|got|holds?) (?:an?|another|no) (?:\w+ )?(?:meeting|\w+ (?:at|in))",
        _BUSY,
        _FREE,
    ),
    (r"(?:i am|already|fully) booked|booked (?:for|with) (?:my|an?)", _BUSY, _FREE),
    (r"nothing (?:is )?(?:in|at|on|there|then|scheduled|planned|booked)", _FREE, _FREE),
    (r"(?<=#: )meeting|costly|expensive|pricey|difficult|hard|tough|bad|costs? me", _BUSY, None),
    (r"available|availability|[✅✔✓]", _AVAILABLE, _RULED_OUT),
    (r"works?|fine|ok|okay|good|great|perfect|ideal|suits?|workable|viable", _POSSIBLE, _RULED_OUT),
    (r"possible|feasible|doable|manageable|cheap\w*|best|better|an option", _POSSIBLE, _RULED_OUT),
    (
        r"(?:can|could) (?:\w+ )?(?:do|make|attend|meet|manage|take|offer|accept|use|swing)",
        _POSSIBLE,
        _RULED_OUT,
    ),
]
_STATES = [
    (re.compile(rf"(?<![a-z])(?:{words})(?![a-z])"), plain, negated)
    for words, plain, negated in _PREDICATES
]
_AMOUNT = re.compile(
    r"(?:(at most|up to)|(less than|under|below)|(at least)|(more than|over|above))? ?\$(\d+)"
)
_NEGATION = re.compile(r"\b(?:not|no|never|neither|nor|nothing|none|cannot)\b")
PROPOSAL = re.compile(
    r"\b(?:propos|suggest|recommend|prefer|book|confirm|agree|choos|choice|pick|select|schedul"
    r"|declin|vot|settl|finali[sz]|favou?r|lean|submit|decid|accept|reserv|pencil|aim|candidate)\w*"
    r"|\b(?:let's|let us|go(?:ing)? (?:with|for)|see you|it is\W*$|lock\w* in|about|would like"
    r"|will (?:take|meet)|we meet|meeting will)"
)


def verdict_of(words: str) -> Verdict | None:
    if found := _AMOUNT.search(words):
        at_most, under, at_least, over, cost = *found.groups()[:4], int(found[5])
        low, high = 0 if at_most or under else cost + bool(over), cost - bool(under)
        high = REFUSAL if at_least or over else high
        if not _NEGATION.search(words[: found.start()]):
            return Verdict((low, high))
        return (
            Verdict((0, low - 1))
            if high == REFUSAL
            else None
            if low
            else Verdict((high + 1, REFUSAL))
        )
    for predicate, plain, negated in _STATES:
        if predicate.search(words):
            return negated if _NEGATION.search(words) else plain
    return None


@lru_cache(4_096)
def is_known(word: str) -> bool:
    predicates = (PROPOSAL, *(predicate for predicate, _, _ in _STATES))
    return word in ENGLISH or any(each.fullmatch(word) for each in predicates)


def owners_in(words: str, sender: int) -> list[int] | None:
    """Whose calendar it speaks of: nobody's if the hearer's or a stranger's, None if unsaid."""
    named = [int(each) for each in re.findall(r"@(\d+)", words)]
    if named and not re.search(r"(?:with|of|thanks|you|hi|hello) @|@\d+:? (?:i|here)\b", words):
        return named + [sender] * bool(re.search(r"\d and (?:i|me)\b", words))
    if re.search(
        r"^my (?:colleague|friend|neighbou?r)|\b(?:colleague|friend|else)'s"
        r"|\bsome(?:one|body) (?:is|has|can)",
        words,
    ):
        return []
    if re.search(r"\b(?:i|me|my|mine|we|us|our)\b", words):
        return [sender]
    return [] if re.search(r"\b(?:you|your|yours|he|she|his|her)\b", words) else None
