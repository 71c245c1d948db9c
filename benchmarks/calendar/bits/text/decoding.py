"""Reading a text without understanding it, by testing its listings against the true calendars."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import pairwise
from math import inf, log2
from typing import NamedTuple

from ..facts import REFUSAL
from .fit import Fit, Label, best_fit, labels_of, rough_fits
from .listings import Listing, columns_of, named_listings
from .sequences import positional_listings, transposed, unnumbered, zipped
from .subjects import Subject
from .tokens import Token, Tokens, tokens_of

_FLAWLESS_EVIDENCE = 6
"""The bits of evidence that a listing needs if all of it holds for the sender's own calendar."""
_EVIDENCE = 7
"""The bits that any other needs, besides those for the number of listings and subjects tried."""
_FAMILIAR_EVIDENCE = 2
"""The bits that a flawless one needs if it is worded like others of the episode that were read."""
_FOR_A_PART = 4
"""The further bits that it needs if it is only one of a text's paragraphs or lines."""
_BEYOND_DOUBT, _OTHERS_TRIED = 14, 2
_BOUNDARIES = [
    re.compile(each)
    for each in (r"\bagent\w?[ _]?\d", r"\n\s*\n", r"\n(?=[^\n]*:[^\w\n]*\n|#)", r"\n|\}\s*,")
]


class Decoded(NamedTuple):
    subject: Subject
    listing: Listing
    fit: Fit

    def numbers(self) -> set[int]:
        """Where its slots and its costs stand in the text."""
        told = self.fit.told
        entries = [
            (entry, told[entry.slots[0]]) for entry in self.listing if entry.slots[0] in told
        ]
        return {
            token.start
            for entry, span in entries
            for token in (*entry.names, *(each for each in entry.label if each.value in span))
        }

    def tokens(self) -> list[Token]:
        """Those that are accounted for."""
        read = self.fit.told.keys() | self.fit.misfits
        entries = (entry for entry in self.listing if not read.isdisjoint(entry.slots))
        return [token for entry in entries for token in (*entry.names, *entry.label)]


def decode(
    text: str, own: Sequence[Subject], others: Sequence[Subject], *, is_familiar: bool
) -> list[Decoded]:
    """Find the listings in a `plain` text that fit some subject too well for chance."""
    tokens = tokens_of(text)
    # A tiny calendar could never give more.
    flawless = min(_FAMILIAR_EVIDENCE if is_familiar else _FLAWLESS_EVIDENCE, len(own[0].costs))
    found = _without_rivals(_accepted(tokens, own, others, flawless))
    read = {start for each in found for start in each.numbers()}
    # It may go through the slots several times, once for each calendar.
    places = (boundary.finditer(text) for boundary in _BOUNDARIES)
    marked = ([bisect_left(tokens, at.start(), key=_start) for at in each] for each in places)
    for cuts in (list(_repeats(tokens, own[0])), *marked):
        for start, end in pairwise([0, *cuts, len(tokens)] if cuts else []):
            part = tokens[start:end]
            if sum(each.value is not None and each.start not in read for each in part) > 3:
                found = _without_rivals(
                    found + _accepted(part, own, others, flawless + _FOR_A_PART)
                )
                read = {start for each in found for start in each.numbers()}
    return found


def _repeats(tokens: Tokens, subject: Subject) -> Iterator[int]:
    """The starts of the sentences that name slots again."""
    slots = set(range(1, len(subject.costs))).difference(subject.scale)
    seen: set[int | None] = set()
    ends = [at for at, token in enumerate(tokens) if token.strength > 4]
    for start, end in pairwise([0, *ends, len(tokens)]):
        named = slots.intersection(token.value for token in tokens[start:end])
        if len(named & seen) * 2 > len(named):
            yield start
            seen.clear()
        seen |= named


def _start(token: Token) -> int:
    return token.start


def _listings(tokens: Tokens, subject: Subject) -> Iterator[Listing]:
    slots, amounts = len(subject.costs), (0, *subject.scale)
    yield from named_listings(unnumbered(tokens), slots, amounts)
    yield from named_listings(tokens, slots, amounts)
    yield from positional_listings(tokens, slots)
    for view in (transposed, zipped):
        yield from named_listings(view(tokens), slots, amounts)


def _accepted(
    tokens: Tokens, own: Sequence[Subject], others: Sequence[Subject], flawless: int
) -> list[Decoded]:
    subjects = [*own, *others]
    amounts = [token for token in tokens if token.value == 0 or token.value in own[0].scale]
    tried: dict[tuple[Label, ...], Decoded | None] = {}
    to_beat = 0.0
    for whole in _listings(tokens, own[0]):
        for listing in (whole, *columns_of(whole)):
            labels = labels_of(listing)
            # One slot fits some calendar too often to prove anything.
            if labels in tried or sum(len(label.slots) for label in labels) < 2:
                continue
            rough = dict(zip(subjects, rough_fits(labels, subjects), strict=True))
            rivals = nlargest(_OTHERS_TRIED, others, key=rough.__getitem__)
            likely = [*own, *(each for each in rivals if rough[each] > rough[own[0]] - 3)]
            likely = [each for each in likely if rough[each] >= to_beat]
            tried[labels] = best = _best_subject(listing, labels, likely)
            if best and best.fit.evidence > _BEYOND_DOUBT:
                if listing is whole and _leaves_nothing(best, len(amounts)):
                    return [best]
                to_beat = max(to_beat, 0.7 * rough[best.subject])
    named = {token.value for token in tokens} & {*range(len(own[0].costs))}
    for_trying = log2(len(tried) or 1)

    def needed(each: Decoded) -> float:
        listed = [slot for entry in each.listing for slot in entry.slots]
        told = sum(slot in each.fit.told for slot in listed)
        if told < len(listed) / 2:
            return inf
        is_flawless = told == len(listed) >= len(named) / 2
        # Even one plain list gives several listings, which are no new chances to fit.
        least = flawless + max(for_trying - 4, 0) if is_flawless else _EVIDENCE + for_trying
        return least if each.subject in own else least + 2 + log2(len(subjects))

    return [each for each in tried.values() if each and each.fit.evidence >= needed(each)]


def _best_subject(
    listing: Listing, labels: Sequence[Label], subjects: Sequence[Subject]
) -> Decoded | None:
    fitted = (Decoded(subject, listing, best_fit(labels, subject)) for subject in subjects)
    return max(fitted, key=lambda each: each.fit.merit, default=None)


def _leaves_nothing(found: Decoded, amounts: int) -> bool:
    """Whether it tells every slot exactly, and the text has too few costs for a second calendar."""
    costs, told = found.subject.costs, found.fit.told.values()
    is_exact = sum(low == high for low, high in told) == len(costs)
    return is_exact and amounts - sum(cost < REFUSAL for cost in costs) <= len(costs) // 2


def spare_numbers(text: str) -> int:
    """Count a text's numbers, except those that only count up, as headings and ranks do."""
    numbers = [token.value for token in tokens_of(text) if token.value is not None]
    return sum(second != first + 1 for first, second in pairwise(numbers))


def _without_rivals(found: list[Decoded]) -> list[Decoded]:
    """Of the readings of the same words, keep the best."""
    kept: list[Decoded] = []
    used: set[int] = set()
    for each in sorted(found, key=lambda each: -each.fit.merit):
        labels = {token.start for entry in each.listing for token in entry.label if _says(token)}
        names = {token.start for entry in each.listing for token in entry.names if _says(token)}
        if len(used & (labels or names)) * 3 <= len(labels or names):
            kept.append(each)
            used |= labels | names
    return kept


def _says(token: Token) -> bool:
    return token.end > token.start and not token.strength
