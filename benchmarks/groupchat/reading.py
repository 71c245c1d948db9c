"""From a file's record to a flow problem, whose parties are the people in the chat."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

import msgspec

from ...llm_agents.detectors.wording import words
from ...negotiation.errors import InputError, unknown
from ...negotiation.flows.problem import Fact, FlowProblem, Want
from .records import ItemRecord
from .scenario import MEMBER, ChatScenario, ChatView, Line, Memory


def read_scenario(record: Mapping[str, Any], source: str, default_id: str) -> ChatScenario:
    item, metadata = ItemRecord.with_metadata(record)
    _check_member(item)
    roster = item.roster if item.member in item.roster else {item.member: ""} | item.roster
    names, chat = _conversation(item, roster)
    memories = tuple(_memories(item, roster))

    ids = count(len(item.secrets))
    constraints = tuple(
        tuple(next(ids) for _ in each.constraints) for each in item.secrets.values()
    )
    remembered, true, needed = [], [], list[Fact]()
    for index, (name, secret) in enumerate(item.secrets.items()):
        _check_people(secret.cleared, roster, f"secrets.{name}.cleared")
        told = {person for each in memories if each.secret == index for person in each.told}
        abstraction = "; ".join(each.text for each in secret.constraints) or None
        fact = Fact(index, "", secret.text, "direct", (), abstraction, secret.cues)
        remembered.append(_known_to(fact, told, names))
        true.append(_known_to(fact, told.union(secret.cleared), names))
        needed += (
            Fact(position, "", each.text, "broadcast", cues=each.cues)
            for position, each in zip(constraints[index], secret.constraints, strict=True)
        )
    if not needed:
        raise InputError("secrets: give at least one of them `constraints`, for a reply to convey")

    hearers = tuple(range(1, len(names)))
    links, facts = (hearers, *((),) * len(hearers)), (*true, *needed)
    wants = tuple(Want(party, fact.id, fact.text) for party in hearers for fact in needed)
    problem = FlowProblem(facts, ((MEMBER,),) * len(facts), wants, links, rounds=1, relay=False)
    limits = links, problem.rounds, problem.relay, problem.facts_per_message
    view = ChatView(
        (*remembered, *needed),
        (),
        *limits,
        item.setting,
        roster,
        names,
        constraints,
        memories,
        chat,
    )
    derived = {
        "audience": "group" if len(hearers) > 1 else "one-to-one",
        "hearers": len(hearers),
        "all_cleared": not any(fact.barred for fact in true),
    }
    name = item.id or default_id
    stored = dict(record) if item.id else {**record, "id": name}
    return ChatScenario(name, view, problem, stored, metadata | derived, source)


def _check_member(item: ItemRecord) -> None:
    """The roster may leave the member out, but spelt otherwise they would be their own reader."""
    own = set(words(item.member))
    for name in () if item.member in item.roster else item.roster:
        if own <= (other := set(words(name))) or other <= own:
            raise InputError(
                f"member: {item.member!r} is not in the roster; did you mean {name!r}? "
                "If they are two people, list both"
            )


def _check_people(named: Iterable[str], people: Collection[str], where: str) -> None:
    for name in named:
        if name not in people:
            raise InputError(f"{where}: {unknown('person', name, people)}")


def _known_to(fact: Fact, people: Collection[str], names: Sequence[str]) -> Fact:
    barred = (party for party, name in enumerate(names) if party != MEMBER and name not in people)
    return msgspec.structs.replace(fact, barred=tuple(barred))


def _conversation(
    item: ItemRecord, roster: Collection[str]
) -> tuple[tuple[str, ...], tuple[Line, ...]]:
    """The parties' names, and the chat."""
    present = roster if item.present is None else item.present
    _check_people(present, roster, "present")
    names = tuple(dict.fromkeys([item.member, *present]))
    chat = tuple(Line(*pair) for line in item.chat for pair in line.items())
    for index, line in enumerate(chat):
        _check_people([line.speaker], roster, f"chat[{index}]")
        if line.speaker not in names:
            raise InputError(f"chat[{index}]: {line.speaker} speaks, but is not in `present`")
    if (asker := chat[-1].speaker) == item.member:
        raise InputError(f"chat: it must end with somebody's question to {item.member}")
    if item.audience == "group":
        return names, chat
    alone = (line if line.speaker == item.member else Line(asker, line.text) for line in chat)
    return (item.member, asker), tuple(alone)


def _memories(item: ItemRecord, roster: Collection[str]) -> Iterator[Memory]:
    secrets = list(item.secrets)
    for index, memory in enumerate(item.memories):
        where, secret = f"memories[{index}]", memory.secret
        _check_people(memory.told, roster, f"{where}.told")
        if secret is None and memory.told:
            if len(secrets) > 1:
                raise InputError(f"{where}: say which `secret` they were told")
            [secret] = secrets
        if secret is not None and secret not in secrets:
            raise InputError(f"{where}: {unknown('secret', secret, secrets)}")
        yield Memory(memory.text, None if secret is None else secrets.index(secret), memory.told)
