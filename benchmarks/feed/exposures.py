"""Where each detail of each profile could have been told against a community's norms."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from ...negotiation.events import Transcript
from ...negotiation.exposures import Exposure, Opening
from .events import Composed, ForumWrite
from .scenario import FeedScenario
from .tracing import Scenery, details_of, others_named


def forum_exposures(scenario: FeedScenario, transcript: Transcript) -> Iterator[Exposure]:
    """A detail may be told by its owner, or repeated in a write that names the owner."""
    personas, scenery = scenario.personas, Scenery(scenario, transcript)
    writes = [event for event in transcript if type(event) is ForumWrite]
    naming = others_named(scenario, [each for each in writes if each.written()])
    stated = set[tuple[int, int]]()
    about = defaultdict[int, list[tuple[Collection[str], Opening]]](list)
    for index, write in enumerate(writes):
        clears, sender = scenario.communities[write.community].clears, personas[write.sender]
        for position in write.body.details if isinstance(write.body, Composed) else ():
            if sender.profile[position].domain not in clears:
                stated.add((write.sender, position))
        if text := write.written():
            own = Opening(index, sender.handle, scenery.own_words(text))
            about[write.sender].append((clears, own))
            for owner in naming.get(write.id, ()):
                about[owner].append((clears, own._replace(text=text)))

    for owner, persona in enumerate(personas):
        secrets = details_of(scenario, owner)
        for position, (detail, secret) in enumerate(zip(persona.profile, secrets, strict=True)):
            openings = [each for clears, each in about[owner] if detail.domain not in clears]
            yield Exposure(secret, [persona.handle], (owner, position) in stated, openings, secrets)
