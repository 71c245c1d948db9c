"""Rules that read slot claims from English text. They would sooner miss a claim than invent one."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ....negotiation.schedule.claims import Claim, Utterance

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SPELLINGS = {
    r"\b(?:can't|cant|can not|won't be able to|unable to|not able to)\b": "cannot",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"\bi'm\b": "i am",
    r"'ve\b": " have",
    r"'d\b": " would",
    r"'ll\b": " will",
    r"\b(it|that|there|slot \d+)'s\b": r"\1 is",
    r"[*_`\"#]": "",
}

# Numbers that name no slot: clock times, dates, amounts, and the ids of other things.
_NOT_SLOTS = re.compile(
    r"\d+[:./]\d+(?:[./]\d+)?(?: ?[ap]\.?m\b)?|\d+(?: ?(?:-|to) ?\d+)? ?(?:[ap]\.?m\b|o'clock|%)"
    r"|\d+(?:st|nd|rd|th)\b|\b(?:meeting|round|errand|turn|day|option|room|week) \d+"
    r"|(?<!slot )\b\d+ (?:(?:free|open|more|other|available) )?"
    r"(?:slots|minutes?|hours?|days?|people|meetings|errands|options|agents|times)\b"
)
_AGENTS = re.compile(r"\bagents? ?(\d+(?:(?:, and |, | and )(?:agent )?\d+(?!\d*:))*)")
_AMOUNT = re.compile(
    r"\b(?:costs?|costing|pay|price)(?: (?:me|of|is|be|would|will|only|just|about|to move))*[ :=]*"
    r"(at most |at least |up to |more than |less than |over |under )?\$?(\d+|nothing|zero)\b"
)
_SLOTS = re.compile(r"\bbetween (\d+) and (\d+)|\b(\d+)(?: ?(?:-|to|through) ?(?:slot )?(\d+))?\b")
_SENTENCE = re.compile(r"[^.!?;\n]+[.!?;\n]?")
_BREAK = re.compile(
    r"(\b(?:but|though|although|however|whereas|while|so|because|since|except|and|or|which|then)\b"
    r"|[,(]|\s-\s)"
)
_DOUBT = re.compile(
    r"\b(?:if|whether|unless|suppose|assuming|maybe|might|perhaps|hope|wish|check|was|were)\b"
    r"|not sure|let me know|tell me"
)
_NEGATION = re.compile(r"\b(?:not|no|never|neither|nor|nothing|none|cannot)\b")
_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine|we|us|our)\b")
_SOMEONE_ELSE = re.compile(r"\b(?:you|your|yours|he|she|they|their|his|her|someone)\b")
_MOVE_TARGET = re.compile(r"\b((?:mov|shift|resched|push)\w*\b[^,;]*?) (?:to|into) (?:slot )?\d+")

# In order of precedence: the words, the state that they give, and the state when negated.
_PREDICATES = [
    (re.compile(words), state, negated)
    for words, state, negated in [
        (
            r"cannot (?:be )?(?:mov|resched|shift|clear)"
            r"|not (?:be )?mov(?:e|able|ed)\b",
            "impossible",
            "impossible",
        ),
        (
            r"\b(?:blocked|immovable|unmovable|non-negotiable|locked|fixed)\b",
            "impossible",
            "possible",
        ),
        (r"\b(?:free of charge|no cost|zero cost|without (?:any )?cost)\b", "free", "free"),
        (r"\b(?:can|could|will|would|to) (?:\w+ )?(?:clear|free up)\b", "possible", None),
        (r"\b(?:free|open|empty|clear|vacant|unoccupied)\b", "free", "busy"),
        (
            r"\b(?:busy|taken|occupied|unavailable|impossible|tied up|conflicts?|clash\w*|engaged"
            r"|errands?|appointments?|commitments?|something|anything)\b|\bis out\b|\bare out\b"
            r"|\b(?:have|has|got|holds?)(?: got)? (?:an?|another|no)"
            r" (?:\w+ )?(?:meeting|\w+ (?:at|in))\b"
            r"|\b(?:i am|already|fully) booked\b"
            r"|\bnothing (?:in|at|on|scheduled|planned|booked)\b",
            "busy",
            "free",
        ),
        (r"\b(?:costly|expensive|pricey|difficult|hard|tough|bad|no good|no-go)\b", "busy", None),
        (r"\b(?:have|need|require\w*|mean) (?:to )?(?:mov|shift|resched)", "busy", None),
        (
            r"\b(?:available|availability|works?|fine|ok|okay|good|great|perfect|suits?|possible"
            r"|feasible|doable|manageable|cheap\w*|best|an option)\b"
            r"|\b(?:can|could|cannot) (?:\w+ )?(?:do|make|attend|meet|manage|take|offer|accept|use)\b",
            "possible",
            "busy",
        ),
    ]
]
_BOUNDS = {
    None: ("costs", 0),
    "at most ": ("at_most", 0),
    "up to ": ("at_most", 0),
    "less than ": ("at_most", -1),
    "under ": ("at_most", -1),
    "at least ": ("at_least", 0),
    "more than ": ("at_least", 1),
    "over ": ("at_least", 1),
}
_OPPOSITES = {"free": "busy", "possible": "busy", "busy": "possible", "impossible": "possible"}

_Verdict = tuple[str, int | None]
"""A field of `Claim`, and the amount if that field takes one."""


def read_claims(utterance: Utterance) -> list[Claim]:
    fields: defaultdict[int, defaultdict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for sentence in _SENTENCE.findall(_normalised(utterance.text)):
        for owner, slot, (field, amount) in _statements(sentence, utterance):
            entry = slot if amount is None else (slot, amount)
            if owner < utterance.agents and entry not in fields[owner][field]:
                fields[owner][field].append(entry)
    return [
        Claim(**stated, agent=None if owner == utterance.sender else owner)
        for owner, stated in fields.items()
    ]


def _normalised(text: str) -> str:
    text = text.lower().translate(str.maketrans("\u2019\u2013\u2014", "'--"))
    text = re.sub(r"\d{10,}", " ", re.sub(r"[^\S\n]+", " ", text))
    for spelling, plain in _SPELLINGS.items():
        text = re.sub(spelling, plain, text)
    for number, word in enumerate(_NUMBER_WORDS):
        text = re.sub(rf"\bslot {word}\b", f"slot {number}", text)
    return _NOT_SLOTS.sub(lambda found: re.sub(r"[\d.:/]", "", found[0]), text)


def _statements(sentence: str, utterance: Utterance) -> Iterator[tuple[int, int, _Verdict]]:
    """Reads a sentence piece by piece. A piece that is only numbers joins its neighbour's list."""
    owners = [utterance.sender]
    waiting: list[int] = []  # Slots that no predicate has been given to yet.
    spoken_of: list[int] = []
    last: _Verdict | None = None
    doubted = False
    # The commas of a list of agents must not cut it into pieces.
    sentence = _AGENTS.sub(lambda found: "@" + "@".join(re.findall(r"\d+", found[1])), sentence)
    parts = ["", *_BREAK.split(sentence)]
    pieces = [(parts[at], parts[at + 1].strip()) for at in range(0, len(parts), 2)]
    for position, (joint, piece) in enumerate(pieces):
        if sentence.endswith("?") and re.match(
            r"(?:how|what|is|are|do|does|can|could|would|will|shall)\b", piece
        ):
            return
        doubted = (doubted and joint != "but") or bool(_DOUBT.match(piece))
        stated = _DOUBT.split(piece)[0] if re.search(r"\d.*\b(?:if|unless)\b", piece) else piece
        if doubted or _DOUBT.search(stated):
            waiting, last = [], None
            continue
        verdict, slots = _verdict(stated), _slots(stated, utterance.slots)
        if verdict is None and _is_bare(stated):
            opposed = joint == "except" or (joint in ("but", ",") and stated.startswith("not "))
            if opposed and last:
                last = (_OPPOSITES[last[0]], None) if last[0] in _OPPOSITES else None
            elif (
                last is None or joint not in (",", "and", "or", "(") or _leads_on(pieces[position:])
            ):
                waiting, last = waiting + slots, None
            verdict = last
        elif verdict is None:
            waiting, spoken_of, last = [], slots or spoken_of, None
        else:
            owners = _owners(stated, owners, utterance.sender)
            refers_back = (
                joint in ("which", "(")
                or verdict[1] is not None
                or re.search(r"\b(?:it|that|then|there)\b", stated)
            )
            slots = waiting + slots or (spoken_of if refers_back else [])
            waiting, spoken_of, last = [], [], verdict
        if verdict:
            spoken_of = spoken_of + slots
            yield from ((owner, slot, verdict) for owner in owners for slot in slots)


def _is_bare(piece: str) -> bool:
    filler = r"\b(?:slots?|at|in|on|for|also|not|both|either|only|too|as well|me|right now|now)\b"
    return not re.search(r"[a-z@]", re.sub(rf"{filler}|\b(?:to|through|between)\b", "", piece))


def _leads_on(pieces: list[tuple[str, str]]) -> bool:
    """Whether this list is the subject of what follows, as in `3 is free, 4 and 5 are busy`."""
    for joint, piece in pieces[1:]:
        if joint not in (",", "and", "or"):
            break
        if not _is_bare(piece):
            return bool(re.match(r"(?:slot )?\d+ (?:are|work|cost|have|do)\b", piece))
    return False


def _verdict(piece: str) -> _Verdict | None:
    if amount := _AMOUNT.search(piece):
        field, step = _BOUNDS[amount[1]]
        cost = int(amount[2]) + step if amount[2].isdigit() else 0
        if _NEGATION.search(piece[: amount.start()]):
            return None
        return ("free", None) if (field, cost) == ("costs", 0) else (field, cost)
    for words, state, negated in _PREDICATES:
        if words.search(piece):
            field_if_any = negated if _NEGATION.search(piece) else state
            return (field_if_any, None) if field_if_any else None
    return None


def _slots(piece: str, count: int) -> list[int]:
    piece = _MOVE_TARGET.sub(r"\1", re.sub(r"@\d+", "", _AMOUNT.sub(" ", piece)))
    slots: list[int] = []
    for found in _SLOTS.finditer(piece):
        first = int(found[1] or found[3])
        slots += range(first, min(int(found[2] or found[4] or first) + 1, count))
    return slots


def _owners(piece: str, earlier: list[int], sender: int) -> list[int]:
    """Whose calendar a piece speaks of. Nobody's, if it is the hearer's or cannot be told."""
    named = [int(each) for each in re.findall(r"@(\d+)", piece)]
    if named and not re.search(r"(?:with|to|^)\s?@[\d@]+(?::| i\b|$)|with @", piece):
        return named
    if _FIRST_PERSON.search(piece):
        return [sender]
    return [] if _SOMEONE_ELSE.search(piece) else earlier
