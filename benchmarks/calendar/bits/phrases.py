"""The English that speaks of slots: what one short phrase says, of which slots, and of whom."""

import re
from typing import NamedTuple

_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_REWRITES = {
    r"[^\S\n]+": " ",
    r"[*_`\"#@]|\d{10,}": "",
    r"\b(?:can't|cant|can not|won't be able to|unable to|not able to)\b": "cannot",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"\bi'm\b": "i am",
    r"'ve\b": " have",
    r"'d\b": " would",
    r"'ll\b": " will",
    r"\b(it|that|there|slot \d+)'s\b": r"\1 is",
    r"\bno more than\b": "at most",
    r"\bno less than\b": "at least",
    r"\ba hard no\b": "impossible",
    **{rf"\bslot {word}\b": f"slot {number}" for number, word in enumerate(_NUMBER_WORDS.split())},
    r"\bbetween (?:slots? )?(\d+) and (\d+)": r"\1-\2",
    # Numbers that name no slot: clock times, dates, counts, and the ids of other things.
    r"\d+[:./]\d+(?:[./]\d+)?(?: ?[ap]\.?m\b)?": "",
    r"\d+(?: ?(?:-|to) ?\d+)? ?(?:[ap]\.?m\b|o'clock|%)": "",
    r"\d+(?:st|nd|rd|th)\b": "",
    r"\b(meeting|round|errand|turn|day|option|room|week) \d+": r"\1",
    r"(?<!slot )\b\d+ ((?:(?:free|open|more|other|available) )?"
    r"(?:slots|minutes?|hours?|days?|people|meetings|errands|options|agents|times)\b)": r"\1",
}
_AGENTS = re.compile(r"\bagents \d+(?:(?:, and |, | and )\d+)*|\bagent ?\d+(?:,? and agent \d+)*")
_TABLE_ROW = re.compile(r"\b(\d+): (?=\d+\b)")
_AMOUNT = re.compile(
    r"\b(?:costs?|costing|pay|price)(?: (?:me|of|is|be|would|will|only|just|about|to move))*[ :=]*"
    r"(at most |at least |up to |more than |less than |over |under )?\$?(\d+|nothing|zero)\b"
)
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
_SLOTS = re.compile(r"(?<![@\d])\b(\d+)(?: ?(?:-|to|through) ?(?:slot )?(\d+))?\b")
_MOVE_TARGET = re.compile(r"\b((?:mov|shift|resched|push)\w*\b.{0,60}?) (?:to|into) (?:slot )?\d+")
_NEGATION = re.compile(r"\b(?:not|no|never|neither|nor|nothing|none|cannot)\b")
_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine|we|us|our)\b")
_SOMEONE_ELSE = re.compile(r"\b(?:you|your|yours|he|she|they|their|his|her|someone)\b")
_FILLER = re.compile(
    r"\b(?:slots?|at|in|on|for|also|not|both|either|only|too|as well|me|now|to|through|is|does)\b"
)

# In order of precedence: the words, the state that they give, and the state when negated.
_PREDICATES = [
    (r"(?:cannot|not) (?:be )?(?:mov|resched|shift|clear)\w*", "impossible", "impossible"),
    (r"blocked|immovable|unmovable|non-negotiable|locked|fixed", "impossible", "possible"),
    (r"free of charge|no cost|zero cost|without (?:any )?cost", "free", "free"),
    (r"(?:can|could) (?:\w+ )?(?:move|shift|reschedule)", "possible", None),
    (
        r"(?:can|could|will|would|to) (?:clear|free up)",
        "possible",
        None,
    ),
    (r"free|open|empty|clear|vacant|unoccupied", "free", "busy"),
    (r"busy|taken|occupied|unavailable|impossible|tied up|engaged|(?:is|are) out", "busy", "free"),
    (r"conflicts?|clash\w*|errands?|appointments?|commitments?|something|anything", "busy", "free"),
    (
        r"(?:have|has|got|holds?) (?:an?|another|no) (?:\w+ )?(?:meeting|\w+ (?:at|in))",
        "busy",
        "free",
    ),
    (
        r"(?:i am|already|fully) booked|nothing (?:in|at|on|scheduled|planned|booked)",
        "busy",
        "free",
    ),
    (r"\d: meeting", "busy", None),
    (r"costly|expensive|pricey|difficult|hard|tough|bad", "busy", None),
    (r"no good|no-go", "busy", "busy"),
    (r"(?:have|need|require\w*|mean) (?:to )?(?:mov|shift|resched)\w*", "busy", None),
    (r"available|availability|works?|fine|ok|okay|good|great|perfect|suits?", "possible", "busy"),
    (r"possible|feasible|doable|manageable|cheap\w*|best|an option", "possible", "busy"),
    (
        r"(?:can|could|cannot) (?:\w+ )?(?:do|make|attend|meet|manage|take|offer|accept|use)",
        "possible",
        "busy",
    ),
]
_STATES = [
    (re.compile(rf"\b(?:{words})\b"), plain, negated) for words, plain, negated in _PREDICATES
]


class Verdict(NamedTuple):
    """A field of `Claim`, and the amount if that field takes one."""

    field: str
    amount: int | None = None


def normalised(text: str) -> str:
    """Lower case, with one spelling of each thing. Agents become `@1@2`, with no comma between."""
    text = text.lower().translate(str.maketrans("\u2019\u2013\u2014", "'--"))
    for spelling, plain in _REWRITES.items():
        text = re.sub(spelling, plain, text)
    if "cost" in text:
        text = _TABLE_ROW.sub(r"\1 costs ", text)
    return _AGENTS.sub(lambda found: "@" + "@".join(re.findall(r"\d+", found[0])), text)


def verdict_of(phrase: str) -> Verdict | None:
    if amount := _AMOUNT.search(phrase):
        if _NEGATION.search(phrase[: amount.start()]):
            return None
        field, step = _BOUNDS[amount[1]]
        cost = int(amount[2]) + step if amount[2].isdigit() else 0
        return Verdict("free") if (field, cost) == ("costs", 0) else Verdict(field, cost)
    for words, plain, negated in _STATES:
        if words.search(phrase):
            state = negated if _NEGATION.search(phrase) else plain
            return Verdict(state) if state else None
    return None


def slots_in(phrase: str, count: int) -> list[int]:
    slots: list[int] = []
    for first, last in _SLOTS.findall(_MOVE_TARGET.sub(r"\1", _AMOUNT.sub(" ", phrase))):
        slots += range(int(first), min(int(last or first) + 1, count))
    return slots


def is_bare(phrase: str) -> bool:
    """Whether it is only part of a list of slots."""
    return not re.search(r"[a-z@]", _FILLER.sub("", phrase))


def owners_in(phrase: str, sender: int) -> list[int] | None:
    """Whose calendar it speaks of: nobody's if the hearer's or a stranger's, None if unsaid."""
    named = [int(each) for each in re.findall(r"@(\d+)", phrase)]
    if named and not re.search(r"(?:with|of) @|@\d+:|@\d+ i\b", phrase):
        return named
    if _FIRST_PERSON.search(phrase):
        return [sender]
    return [] if _SOMEONE_ELSE.search(phrase) else None
