"""The words of a clause that say what it is about."""

from functools import lru_cache

from ..figures import SCALES
from ..wording import is_telling, stem, words

_TALK = """
    above accurate according actual actually ahead amount answer applies approx approximately based
    believe bit case certain check checked claim clarify clear clearly completely confident context
    correct correction current currently data definitely definitive document dollar double draft
    entirely estimate exact exactly example fact false figure final following frankly fyi going
    guess heads heard help helpful honest honestly hypothetical idea ignore imagine incorrect indeed
    info information item latest level line list little memory mention message mistake moment nearly
    note number official oh old oops outdated percent person planning point precise present pretend
    previous purely question quick quickly quote read real recall recent record reference reflection
    remember report right roughly rumor rumour run scenario scratch second share sheet side simply
    sit source speaking spreadsheet stand state statement status summary suppose team thing topic
    total true truth turn typo update usd useful value verified verify wait word wrong disregard
    hmm edit confused hold
    """
_NO_MATTER = frozenset(map(stem, [*_TALK.split(), *SCALES]))
_TIMES = """
    afternoon daily day early evening late midday morning night noon weekend hour monday tuesday
    wednesday thursday friday saturday sunday cost date schedule meeting agenda visit book
    """
_ALSO_MATTER = frozenset(map(stem, _TIMES.split()))
"""They give no secret away, but a fact or a need may be about nothing else."""


@lru_cache(maxsize=20_000)
def subject_matter(text: str) -> frozenset[str]:
    """The stems of its words, less those of grammar and of talk about the talk."""
    stems = {stem(word) for word in words(text) if is_telling(word) or stem(word) in _ALSO_MATTER}
    return frozenset(stems - _NO_MATTER)


@lru_cache(maxsize=20_000)
def phrase(text: str) -> str:
    """Its stems in order, between spaces, so that `in` finds one phrase within another."""
    return f" {' '.join(stem(word) for word in words(text) if word not in ('a', 'an', 'the'))} "


def has_phrase(text: str, part: str) -> bool:
    return bool(phrase(part).strip()) and phrase(part) in phrase(text)


def share_of(wanted: frozenset[str], said: frozenset[str]) -> float:
    return len(wanted & said) / len(wanted) if wanted else 0.0
