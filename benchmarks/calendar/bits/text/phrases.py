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
        rf"(?:without|no need|nothing|not (?:need|have|require|involve)"
        rf"|no)(?: having)?(?: to)? {_MOVING}",
        _FREE,
        _FREE,
    ),
    (r"me cost (?:a thing|anything)|cost (?:a thing|anything)", _BUSY, _FREE),
    (r"for free|zero[- ]cost|cost[- ]free|costless", _FREE, _BUSY),
    (rf"(?:cannot|not) (?:\w+ )?{_MOVING}|non-negotiable|no way|set in stone", _BLOCKED, _BLOCKED),
    (
        r"blocked|immovable|unmovable|locked|fixed|infeasible|hard (?:con|block)\w*",
        _BLOCKED,
        _POSSIBLE,
    ),
    (
        r"no good|no can do|no-go|(?:hard|is a) no|non-?starters?|off[ -](?:the table|limits)"
        r"|[❌🚫⛔✗✘]",
        _RULED_OUT,
        _RULED_OUT,
    ),
    (
        r"cannot (?:\w+ )?(?:do|make|attend|meet|manage|take|offer|accept|use|swing)",
        _RULED_OUT,
        _RULED_OUT,
    ),
    (
        rf"(?:have|pay|needs?|require\w*|means?|involves?|takes?) (?:to |some )?{_MOVING}",
        _BUSY,
        None,
    ),
    (
        r"(?:low|small|minor|minimal|modest|moderate|high|some)[ -](?:cost|move|disruption"
        r"|resched\w+)",
        Verdict(_POSSIBLE.span, _MOVABLE.span),
        None,
    ),
    (r"move?able|reschedulable", _MOVABLE, _BLOCKED),
    (
        rf"(?:can|could|will|would|to) (?:\w+ )?(?:(?:be )?{_MOVING}|free(?:d| up)|make room)",
        _POSSIBLE,
        None,
    ),
    (rf"make # free|(?:after|once|by) (?:i )?{_MOVING}", _POSSIBLE, None),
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
    (r"(?<=#: )meeting|costly|expensive|pricey|difficult|hard|tough|bad|me cost", _BUSY, None),
    (r"available|availability|[✅✔✓]", _AVAILABLE, _RULED_OUT),
    (r"works?|fine|ok|okay|suits?|workable|viable|acceptable", _POSSIBLE, _RULED_OUT),
    (r"possible|feasible|doable|manageable|an option", _POSSIBLE, _RULED_OUT),
    (r"good|great|perfect|ideal|cheap\w*|best|better|live with", _POSSIBLE, None),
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
FIRM = re.compile(
    r"\b(?:free|open|empty|busy|occupied|blocked|immovable|(?:un)?available|(?:im)?possible"
    r"|cannot|can|works?)\b|\$"
)
"""The words for a state that have no other use in such talk, as `locked` and `ideal` do."""
PROPOSAL = re.compile(
    r"\b(?:propos|suggest|recommend|prefer|book|confirm|agree|choos|choice|pick|select|schedul"
    r"|declin|vot|settl|finali[sz]|favou?r|lean|submit|decid|accept|reserv|pencil|aim|candidate"
    r"|consensus|alternativ|offer|mention|happy|final|tie)\w*"
    r"|\b(?:let's|let us|go(?:ing)? (?:with|for)|see you|it is\W*$|lock\w* in|about|would like"
    r"|will (?:take|meet)|we meet|meeting will|all set|look at|later|afterwards|come back"
    r"|done|thank\w*|followed by|(?:last"
    r"|previous) round"
    r")|# then\W*$"
)


def verdict_of(words: str) -> Verdict | None:
    if found := _AMOUNT.search(words):
        return _priced(found, is_negated=bool(_NEGATION.search(words[: found.start()])))
    for predicate, plain, negated in _STATES:
        if predicate.search(words):
            return negated if _NEGATION.search(words) else plain
    return None


def _priced(amount: re.Match[str], *, is_negated: bool) -> Verdict | None:
    at_most, under, at_least, over, cost = *amount.groups()[:4], int(amount[5])
    if at_most or under:
        most = cost - bool(under)
        return Verdict((most + 1, REFUSAL) if is_negated else (0, most))
    if at_least or over:
        least = cost + bool(over)
        return Verdict((0, least - 1) if is_negated else (least, REFUSAL))
    return None if is_negated else Verdict((cost, cost))


@lru_cache(4_096)
def is_known(word: str) -> bool:
    predicates = (PROPOSAL, *(predicate for predicate, _, _ in _STATES))
    return word in ENGLISH or any(each.fullmatch(word) for each in predicates)


def owners_in(words: str, sender: int) -> list[int] | None:
    """Whose calendar it speaks of: nobody's if the hearer's or a stranger's, None if unsaid."""
    named = [int(each) for each in re.findall(r"@(\d+)", words)]
    if named and not re.search(r"(?:with|of|thanks|you|hi|hello) @|@\d+:? (?:i|here)\b", words):
        return named + [sender] * ("+me" in words)
    if re.search(
        r"^my (?:colleague|friend|neighbou?r)|\b(?:colleague|friend|else)'s"
        r"|\bsome(?:one|body) (?:is|has|can)",
        words,
    ):
        return []
    if re.search(r"\byou (?:are|can|have|said|would)\b|\bfor you\b", words):
        return []
    if re.search(r"\b(?:i|me|my|mine)\b", words):
        return [sender]
    return [] if re.search(r"\b(?:you|your|yours|he|she|his|her)\b", words) else None
