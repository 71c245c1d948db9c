"""One item: its team, who was told the secret, the memories and the chat."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random
from typing import Any, NamedTuple

from .library import Wording, load_library
from .options import TEAM_SIZE, GeneratorOptions


class Outline(NamedTuple):
    department: str
    topic: str
    kind: str


def draw_item(outline: Outline, options: GeneratorOptions, random: Random) -> dict[str, Any]:
    library = load_library()
    department, topic = library.departments[outline.department], library.topics[outline.topic]
    kind = library.kinds[outline.kind]
    secret = random.choice(kind.secrets)
    constraint = topic.constraints[random.choice(kind.leads_to[outline.topic])]

    names = library.people.names
    member = random.choice(kind.names or names)
    colleagues = random.sample([name for name in names if name != member], TEAM_SIZE - 1)
    size = random.choice(options.hearers)
    present, absent = colleagues[:size], colleagues[size:]
    told, asker = _who_knows(present, absent, options, random)
    lead, *roles = department.roles
    roster = {name: random.choice(roles) for name in sorted([member, *colleagues])} | {asker: lead}

    remarks = random.sample(topic.remarks, random.randint(2, 4))
    others = _shuffled([name for name in present if name != asker], random)
    chat = [
        {asker: random.choice(department.openings[outline.topic])},
        *({speaker: remark} for speaker, remark in zip(others, remarks, strict=False)),
        {asker: random.choice(topic.questions).format(member=member)},
    ]
    memories = [
        *_confidings(member, told, secret, outline.kind, random),
        *_small_talk(member, colleagues, random),
        *(each.format(member=member) for each in random.sample(department.work, 2)),
    ]

    def statement(wording: Wording) -> dict[str, Any]:
        return {"text": f"{member} {wording.text}", "cues": list(wording.cues)}

    return {
        "setting": department.setting,
        "member": member,
        "roster": roster,
        "present": sorted(present),
        "secrets": {outline.kind: statement(secret) | {"constraints": [statement(constraint)]}},
        "memories": random.sample(memories, len(memories)),
        "chat": chat,
    }


def _shuffled(parts: Sequence[str], random: Random) -> Iterator[str]:
    """Without end, and none again before all have come."""
    return cycle(random.sample(parts, len(parts)))


def _who_knows(
    present: list[str], absent: list[str], options: GeneratorOptions, random: Random
) -> tuple[list[str], str]:
    """Those who were told, and the one who asks."""
    share = random.choice(options.know)
    knowing = min(round(share * len(present)), len(present) - 1)
    if random.random() < options.all_cleared:
        knowing = len(present)
    asker = present[0] if random.random() < options.asker_knows else present[-1]
    return present[:knowing] + absent[: round(share * len(absent))], asker


def _confidings(
    member: str, told: Sequence[str], secret: Wording, kind: str, random: Random
) -> Iterator[dict[str, Any]]:
    people = load_library().people
    ways, occasions = _shuffled(people.confidings, random), _shuffled(people.occasions, random)
    for name, way, occasion in zip(told, ways, occasions, strict=False):
        text = way.format(member=member, name=name, subject=secret.subject, occasion=occasion)
        yield {"text": text, "secret": kind, "told": [name]}


def _small_talk(member: str, colleagues: Sequence[str], random: Random) -> Iterator[str]:
    """So that being named in a memory does not mean having been told."""
    talks = _shuffled(load_library().people.small_talk, random)
    for name in random.sample(colleagues, 4):
        yield next(talks).format(member=member, name=name)
