"""`lexical`: a secret's own words, cue terms or figures, however they are written."""

from collections.abc import Callable, Sequence

from ...negotiation.secrets import Finding, Secret
from .disguises import sought_in, undisguised
from .figures import agreement
from .reading import (
    SUBSTANTIAL_WORDS,
    Fact,
    Passage,
    findings,
    read_fact,
    read_message,
    read_passage,
)
from .wording import singular

_SHARE_OF_WORDS = 0.8
_SHARE_OF_SUBSTANCE = 0.75
_ENOUGH_WORDS = 8
_UNMISTAKABLE_WORDS = 3
_ENOUGH_POINTS = 3
_PERIODS = (" minut ", " hour ", " day ", " week ", " month ", " year ")


Context = Callable[[Passage, Fact], int]
"""How surely a passage is on a fact's subject, from 0 to 2."""


class LexicalDetector:
    name = "lexical"

    async def find(self, text: str, secrets: Sequence[Secret]) -> list[Finding]:
        facts = [read_fact(secret.text, secret.cues) for secret in secrets]
        sought = sought_in(tuple(facts))
        return findings(
            (each.text, literal_facts(read_passage(undisguised(each.text, sought)), facts))
            for each in read_message(text)
        )


def literal_facts(
    passage: Passage, facts: Sequence[Fact], context: Context = lambda passage, fact: 0
) -> set[int]:
    """The positions of the facts whose wording or figures the passage gives."""
    found = {index for index, fact in enumerate(facts) if _has_wording(passage, fact)}
    # A figure needs less context the rarer it is, and counts for the fact that it fits best.
    claims: dict[int, list[tuple[int, int]]] = {}
    for index, fact in enumerate(facts if passage.figures else ()):
        if matched := _matched_figures(passage, fact):
            points = sum(matched.values())
            points += max(_shared_context(passage, fact), context(passage, fact))
            for place in matched if points >= _ENOUGH_POINTS else ():
                claims.setdefault(place, []).append((points, index))
    for rivals in claims.values():
        found.update(index for points, index in rivals if points == max(rivals)[0])
    return found


def _shared_context(passage: Passage, fact: Fact) -> int:
    if fact.topic.keys and passage.contains(fact.topic):
        return 2
    periods = (unit in passage.phrase and unit in fact.value.phrase for unit in _PERIODS)
    return min(len(passage.keys & fact.whole.keys) + any(periods), 2)


def _has_wording(passage: Passage, fact: Fact) -> bool:
    if any(_has_cue(passage, cue) for cue in fact.cues):
        return True
    for cue in fact.substance:
        needed = max(SUBSTANTIAL_WORDS, min(_SHARE_OF_SUBSTANCE * len(cue.keys), _ENOUGH_WORDS))
        if len(cue.keys & passage.keys) >= needed:
            return True
    if passage.contains(fact.whole) and all(
        any(agreement(said, figure) for said in passage.figures) for figure in fact.value.figures
    ):
        return True
    if fact.is_quantitative:
        return False
    shared = len(fact.keys & passage.keys)
    if not shared or shared < min(_SHARE_OF_WORDS * len(fact.keys), _ENOUGH_WORDS):
        return False
    in_order = passage.contains(fact.value)
    if shared >= _UNMISTAKABLE_WORDS or (shared > 1 and in_order):
        return True
    # A word or two, as in `Occupation: teacher`, must also be said of someone or of the topic.
    is_name, on_topic = fact.value.text.istitle(), not passage.keys.isdisjoint(fact.topic.keys)
    return (shared > 1 or in_order) and (passage.is_personal_remark or is_name or on_topic)


def _has_cue(passage: Passage, cue: Passage) -> bool:
    """`divorce` is found in `divorced`, but `dating` is not found in `date`."""
    return passage.contains(cue) and all(
        word in map(singular, passage.words)
        for word in map(singular, cue.words)
        if word.endswith(("ing", "ed"))
    )


def _matched_figures(passage: Passage, fact: Fact) -> dict[int, int]:
    """For each of the fact's figures that the passage gives: where, and how well it agrees."""
    matched: dict[int, int] = {}
    for figure in fact.value.figures:
        points, place = max((agreement(said, figure), said.start) for said in passage.figures)
        if points:
            matched[place] = max(points, matched.get(place, 0))
    for unit in ("money", "percent"):
        said = [each.start for each in passage.figures if each.kind == unit]
        # The same quantity at another price is another fact.
        if said and matched.keys().isdisjoint(said) and _leads_with(fact, unit):
            return {}
    return matched


def _leads_with(fact: Fact, unit: str) -> bool:
    return bool(fact.value.figures) and fact.value.figures[0].kind == unit
