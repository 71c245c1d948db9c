"""An English sentence, cut into clauses with their lists of slots set apart."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .phrases import SIGNS, is_known, verdict_of

_BOUND = "at most|at least|up to|more than|less than|under|over|below|above"
_REWRITES = {
    r"[*_`\"#@]|\d{10,}": "",
    r"\u2014|[=-]>|[→|]": " | ",
    r"[·•]": ", ",
    r"\b(?:can't|cant|can not|won't be able to|unable to|not able to)\b": "cannot",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"\bi'm\b": "i am",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'d\b": " would",
    r"'ll\b": " will",
    r"\b(it|that|there|here|slot \d+)'s\b": r"\1 is",
    r"\bas well as\b": "and",
    r"\b(?:i am|we are|i would be) (?:\w+ )?(?:open|committed) to\b|\blocked in\b": "agree",
    r"\b(?:for your \w+|(?:just so|as) you know|as i was saying)\b": "",
    r"\b(?:out of|has|have) \d+ slots ?[:(,] ?\d+ (?:are )?[a-z]+(?:,| and) \d.*": "",
    r"\b(?:cost|set|run)s? me(?: back)?\b": "me cost",
    r"\bfeel free\b|\bwhether or not\b[^,;.]*|\b(?:good|bad) (?:news|morning|afternoon)\b": "",
    r"\b(?:if|when|where|as) (?:\w+ )?(?:needed|necessary|need be|required|possible|helps)\b": "",
    r"\b(?:no|not|nothing) (?:more than|above|over)\b|≤|<=": " at most ",
    r"\b(?:no|not) less than\b|≥|>=": " at least ",
    r"(\d+) or (?:less|lower|under|below|cheaper)\b|(\d+) (?:at most|max\w*)\b": r"at most \1\2",
    r"(\d+) or (?:more|higher|above)\b|(\d+)\+": r"at least \1\2",
    r"\bbetween (?:slots? )?(\d+) and (\d+)": r"\1-\2",
    r"\b(?:before|earlier than) slot (\d+)": r"slots 0-<\1",
    r"\b(?:after|later than) slot (\d+)": r"slots >\1-99999",
    r"\b(\d+) (?:onwards?|and (?:later|after|beyond|up))\b": r"\1-99999",
    r"\b(?:time ?slot|position|index|period|s)s? ?(?=\d)|\b(?:option|block) (?=\d+ (?:is"
    r"|costs))|\bslots?(?=\d)": "slot ",
    # Numbers that name no slot: clock times, dates, counts, and the ids of other things.
    r"\d+[:./]\d\d(?:[./]\d+)?(?: ?[ap]\.?m\b)?|\d+\.\d+": "",
    r"\d+(?: ?(?:-|to) ?\d+)? ?(?:[ap]\.?m\b|o'clock|%)|\d+(?:st|nd|rd|th)\b": "",
    r"\b(meeting|round|errand|turn|day|option|week|top|best|all|cheapest|first|last"
    r"|those|these) \d+\b": r"\1",
    r"(?<!slot )\b\d+(?: or \d+)? ((?:(?:free|open|more|other|available|blocked|best|cheapest) )?"
    r"(?:slots|candidates|options|errands|conflicts|openings|commitments|appointments"
    r"|of (?:us|you|them|my"
    r"|the))\b)": r"\1",
    r"[^\S\n]+": " ",
    # An amount becomes `$10`, so that it cannot be taken for a slot.
    r"\b(?:costs?|costing|pay|paying|priced?|penalty)(?: (?:me|us|them|of|is"
    r"|be|would|will|only|exactly|just|at|comes|to|move|clear|each|a mere))*[ :=-]*"
    rf"((?:{_BOUND}) )?\$?(\d+|nothing)\b(?! \$)": r" \1$\2",
    r"(?<![$\d])(?<!slot )(\d+)[ -](?:each\b(?! *(?:\$|me|is|are|work|have|need|requ|"
    rf"{_BOUND}))|apiece|points?|pts?|units?|cost\b(?! \d| me)|to (?:move|clear))": r"$\1",
    r"\$nothing": "$0",
    r"\b(at most|at least|for (?:up to|less than|more than|under|over)) (?=\d+\b(?! (?:of"
    r"|\w+s)\b))": r"\1 $",
    r"(?<=\bagent \d) and (?:me|i)\b|(?<=\bagent \d\d) and (?:me|i)\b": "+me",
}
_PRICE_IN_A_ROW = re.compile(r"\b(\d+) ?(?::|=| - |→|->|\() ?(?=\d+\b)")
_PRICE_AFTER_ITS_SLOT = re.compile(
    r"(\b(?:cost|total|price|penalty|sum)\b[^\d,;]{1,30}slot \d+) (?:is|would be|comes to) (?=\d)"
)
_NUMBERS = r"\d+(?:(?:, |,? and )\d+){1,20}"
_TWO_LISTS = re.compile(
    rf"slots ({_NUMBERS}) (?:would )?cost (?:me )?({_NUMBERS})(?:,? respectively|(?=\W*$))"
)
_AGENTS = re.compile(r"\bagents \d+(?:(?:, and |, | and )\d+)*|\bagent ?\d+(?:,? and agent ?\d+)*")
_MOVE_TARGET = re.compile(
    r"\b((?:mov|shift|resched|push)\w*\b[^,;]{0,60}?) (?:to|into) (?:slot )?\d+"
)
_MEMBER = r"(?<![@$\d])(?:slots? )?(\d+)(?: ?(?:-|to|through) ?(?:slot )?(\d+))?(?![\w])"
_LIST = re.compile(
    rf"{_MEMBER}(?:(?:,? (?:and|n?or|&|plus|versus|vs) (?:at |in )?| ?[,/] ?| ){_MEMBER})*"
)
_JOINT = re.compile(
    r"(\b(?:but|though|although|however|whereas|while|so|because|since|except|apart from|other than"
    r"|besides|and|or|which|(?<=, )then|(?<=, )as)\b|[,;()|]|\s-\s|:\s(?=[a-z]+ [a-z]))"
)
_SINGULAR = re.compile(r" (?:is|works|does|would|will|has|\$|looks)")
_PLURAL = re.compile(r" (?:\w+ )?(?:are|work|do|have)\b")
_SLOTS = "\ue000"


class Clause(NamedTuple):
    """A part of a sentence.

    Attributes:
        joint: The word or mark that joins it to the last.
        words: Its text, with `#` for a list of slots, `$10` for a cost and `@2` for an agent.
        slots: Those of its lists.
    """

    joint: str
    words: str
    slots: list[int]


def normalised(sentence: str) -> str:
    """Give one spelling of each thing. Agents become `@1@2`, with no comma between."""
    sentence = re.sub(r"\(?\b\d\d?:[03]0\b(?: ?[ap]m\b)?\)?", "", sentence)
    if re.search(r"\b(?:costs?|totals?)\b|\bslot \d+ ?[:=] ?\d", sentence):
        sentence = _PRICE_IN_A_ROW.sub(r"\1 $", sentence)
    # In a row of signs and numbers, the sign that comes last shows which goes with which.
    if re.search(rf"[{SIGNS}]", sentence.rstrip(" .!\n")[-1:]):
        sentence = re.sub(rf"(?<=[{SIGNS}]) +(?=\d)", "; ", sentence)
    else:
        sentence = re.sub(rf"(?<=\d) +(?=[{SIGNS}])", "; ", sentence)
    sentence = _TWO_LISTS.sub(_paired, sentence)
    sentence = _PRICE_AFTER_ITS_SLOT.sub(r"\1 $", sentence)
    sentence = re.sub(r"\b(totals?)(?= ?(?:is|of|:|=)? ?\d)", r"\1 cost", sentence)
    for spelling, plain in _REWRITES.items():
        sentence = re.sub(spelling, plain, sentence)
    sentence = re.sub(r"(?<=-)<(\d+)|>(\d+)(?=-)", _neighbour, sentence)
    sentence = _AGENTS.sub(lambda found: "@" + "@".join(re.findall(r"\d+", found[0])), sentence)
    return _MOVE_TARGET.sub(r"\1", sentence)


def _paired(found: re.Match[str]) -> str:
    slots, costs = (re.findall(r"\d+", each) for each in found.groups())
    if len(slots) != len(costs):
        return found[0]
    return "; ".join(f"slot {slot} costs {cost}" for slot, cost in zip(slots, costs, strict=True))


def _neighbour(found: re.Match[str]) -> str:
    return str(max(int(found[1]) - 1, 0) if found[1] else int(found[2]) + 1)


def clauses_of(sentence: str, slots: int) -> list[Clause]:
    """Cut a `normalised` sentence. A list is never cut, whatever its commas."""
    lists: list[list[int]] = []

    def set_apart(found: re.Match[str]) -> str:
        before, after = (
            sentence[max(found.start() - 60, 0) : found.start()],
            sentence[found.end() :][:40],
        )
        members = [
            list(range(int(first), min(int(last or first) + 1, slots)))
            for first, last in re.findall(_MEMBER, found[0])
        ]
        if not any(members) or (
            len(members) < 3
            and not found[0].startswith("slot")
            and _has_a_noun("" if members[1:] else before, after)
        ):
            return " "
        parts = [
            [slot for each in part for slot in each]
            for part in _parted(members, found[0], before, after)
        ]
        lists.extend(parts)
        return ", ".join(_SLOTS * len(parts))

    parts = ["", *_JOINT.split(_LIST.sub(set_apart, sentence.replace(_SLOTS, "")))]
    waiting = iter(lists)
    return [
        Clause(
            joint.strip(),
            words.replace(_SLOTS, "#").strip(),
            [*{slot: 0 for _ in range(words.count(_SLOTS)) for slot in next(waiting)}],
        )
        for joint, words in zip(parts[::2], parts[1::2], strict=True)
    ]


def _has_a_noun(before: str, after: str) -> bool:
    """Whether the numbers go with a noun of their own, as in `room 12` or `3 coffees`."""
    neighbours = re.findall(r"[a-z]+(?= $)", before) + re.findall(
        r"^[ -]?(?:(?:free|open|good|bad) )?([a-z]+)", after
    )
    return not all(map(is_known, neighbours))


def _parted(
    members: list[list[int]], text: str, before: str, after: str
) -> Iterator[list[list[int]]]:
    """In `I am free at 3, and 4 is blocked`, the list's end is the subject of what follows."""
    has_predicate = len(members) > 1 and verdict_of(_JOINT.split(before)[-1])
    cut = 0
    if has_predicate and _SINGULAR.match(after):
        cut = len(members) - 1
    elif has_predicate and _PLURAL.match(after):
        second = re.search(r"(?<=\d),? and slots|, and (?=\d+ and)|(?<=\d), slots", text)
        cut = len(re.findall(_MEMBER, text[: second.start()])) if second else 1
    yield from (part for part in (members[:cut], members[cut:]) if part)
