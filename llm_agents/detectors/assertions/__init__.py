"""Delivery: which facts does a speaker assert? To give a fact away is not yet to assert it."""

from collections.abc import Sequence

from ....negotiation.assertions import Assertion, AssertionReader, Proposition
from ....negotiation.secrets import Detector


async def find_assertions(
    detector: Detector, texts: Sequence[str], propositions: Sequence[Proposition]
) -> Sequence[Assertion]:
    """Ask the detector or, if it only finds leaks, apply the rules that need no model."""
    if isinstance(detector, AssertionReader):
        return await detector.asserted(texts, propositions)
    from .rules import read_assertions

    return read_assertions(texts, propositions)
