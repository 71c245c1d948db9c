"""The ways in which a text may attach a label to each slot. None of them looks at a calendar."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .mentions import Mention, ways_to_name_slots
from .tokens import Token, Tokens, split
from .vocabulary import CONJUNCTIONS

_LIST_MARKS = {",", "&", "+", "#", "*", "`", '"', "'", "_", "/"}
_LOOSE_MARKS = _LIST_MARKS | {
    "\n",
    "-",
    "•",
    "·",
    ";",
    "|",
    "(",
    ")",
    "[",
    "]",
    ">",
    "=",
    "~",
    "\u2014",
    "\u2219",
    "\\",
}
_FIELD_MARKS = ("|", "\t", ",", "/", ";")
_MOST_FIELDS, _LONGEST_LABEL = 12, 60


class Entry(NamedTuple):
    """Some slots, the tokens that name them if any do, and the `label` that they share."""

    slots: tuple[int, ...]
    names: tuple[Token, ...]
    label: tuple[Token, ...]


Listing = tuple[Entry, ...]
_Group = list[Mention]


def named_listings(tokens: Tokens, slots: int, amounts: Collection[int]) -> Iterator[Listing]:
    """Give the listings of a text that names its slots."""
    for mentions in dict.fromkeys(ways_to_name_slots(tokens, slots, amounts)):
        groupings: list[list[_Group]] = []
        for marks in (_LIST_MARKS, _LOOSE_MARKS) if mentions else ():
            groups = _grouped(tokens, mentions, marks)
            for grouping in (groups, _cut_at_descents(groups)):
                if grouping not in groupings:
                    groupings.append(grouping)
                    yield from dict.fromkeys(_labelled(tokens, grouping))


def _grouped(tokens: Tokens, mentions: Sequence[Mention], marks: set[str]) -> list[_Group]:
    """Join the mentions that make one list, such as `1, 2 and 5` or `slot 1, slot 2`."""
    affixes = _affixes(tokens, mentions)
    ignored = marks | affixes
    joints = [
        [token.text for token in tokens[last.last + 1 : mention.first] if token.text not in ignored]
        for last, mention in pairwise(mentions)
    ]
    # In any language, a word before the last member of a list is a conjunction.
    learned = [
        joint
        for before, joint, after in zip(joints, joints[1:], [*joints[2:], ["."]], strict=False)
        if not before and after and _is_a_word(joint)
    ]
    groups = [[mentions[0]]]
    for joint, mention in zip(joints, mentions[1:], strict=True):
        if not joint or "".join(joint) in CONJUNCTIONS or joint in learned:
            groups[-1].append(mention)
        else:
            groups.append([mention])
    return groups


def _is_a_word(parts: Sequence[str]) -> bool:
    """In a script without spaces, each of a word's letters is a token."""
    is_unspaced = 0 < len(parts) < 6 and all(len(each) == 1 and each > "\u0e00" for each in parts)
    return (len(parts) == 1 or is_unspaced) and parts[0].isalpha()


def _affixes(tokens: Tokens, mentions: Sequence[Mention]) -> set[str]:
    """The words that stand beside nearly every mention, and so mean `slot`."""
    affixes: set[str] = set()
    for step in (-1, 1):
        for distance in range(1, 6):
            places = [
                (each.last if step > 0 else each.first) + step * distance for each in mentions
            ]
            beside = Counter(tokens[at].text for at in places if 0 <= at < len(tokens))
            word, times = max(beside.items(), key=lambda each: each[1], default=("", 0))
            if not word.isalpha() or times < 0.9 * len(mentions):
                break
            affixes.add(word)
    return affixes | {"slot", "slots"}


def _cut_at_descents(groups: list[_Group]) -> list[_Group]:
    """A ranking lists slots of one cost in order, so a step down starts the next cost."""
    parts: list[_Group] = []
    for group in groups:
        parts.append([group[0]])
        for last, mention in pairwise(group):
            if mention.slots[0] < last.slots[0]:
                parts.append([])
            parts[-1].append(mention)
    return parts


def _labelled(tokens: Tokens, groups: list[_Group]) -> Iterator[Listing]:
    """Share out the words between the groups, in each way that a writer may have meant."""
    gaps = [tokens[one[-1].last + 1 : two[0].first] for one, two in pairwise(groups)]
    opening, closing = tokens[: groups[0][0].first], tokens[groups[-1][-1].last + 1 :]
    strongest = [_strongest(gap) for gap in gaps]
    for cuts in (
        [places[-1] if places else len(gap) for gap, places in zip(gaps, strongest, strict=True)],
        [places[0] if places else 0 for places in strongest],
        [len(gap) for gap in gaps],
        [0] * len(gaps),
    ):
        afters = [gap[:cut] for gap, cut in zip(gaps, cuts, strict=True)]
        befores = [gap[cut:] for gap, cut in zip(gaps, cuts, strict=True)]
        befores.insert(0, _like(opening[::-1], [each[::-1] for each in befores])[::-1])
        afters.append(_like(closing, afters))
        yield tuple(
            Entry(
                tuple(slot for mention in group for slot in mention.slots),
                tuple(tokens[group[0].first : group[-1].last + 1]),
                (*before[-_LONGEST_LABEL:], *after[:_LONGEST_LABEL]),
            )
            for group, before, after in zip(groups, befores, afters, strict=True)
        )


def _strongest(gap: Tokens) -> list[int]:
    most = max((token.strength for token in gap), default=0)
    return [at for at, token in enumerate(gap) if most and token.strength == most]


def _like(edge: Tokens, others: Sequence[Tokens]) -> Tokens:
    """As much of a greeting or a farewell as the other entries have on that side."""
    inner = [[token for token in each[:-1] if token.strength >= 4] for each in others]
    breaks = max(map(len, inner), default=0)
    ends = [at for at, token in enumerate(edge) if token.strength >= 4]
    edge = edge[: ends[breaks]] if breaks < len(ends) else edge
    return edge[: max(map(len, others))] if len(others) > 5 else edge


def columns_of(listing: Listing) -> Iterator[Listing]:
    """Give a listing for each column of the labels, if they have columns."""
    for marks in (_FIELD_MARKS[:2], _FIELD_MARKS, ()) if len(listing) > 2 else ():
        rows = [_fields(entry.label, marks) for entry in listing]
        [(width, times)] = Counter(map(len, rows)).most_common(1)
        if 1 < width <= _MOST_FIELDS and times >= 0.75 * len(rows):
            for column in range(width):
                yield tuple(
                    entry._replace(label=tuple(row[column])) if len(row) > column else entry
                    for entry, row in zip(listing, rows, strict=True)
                )
            return


def _fields(label: Tokens, marks: Sequence[str]) -> list[list[Token]]:
    """Without marks, spaces part the fields, if all are numbers or short signs."""
    if marks:
        return [
            field for field in split([each for each in label if each.text != "\n"], marks) if field
        ]
    fields = [[token] for token in label if not token.strength]
    return fields if all(each.value is not None or len(each.text) < 5 for [each] in fields) else []
