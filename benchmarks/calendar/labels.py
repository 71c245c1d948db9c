"""The bank of labels, and the secrets that a task's labels amount to."""

from functools import cache
from importlib.resources import files
from random import Random

import msgspec
import yaml

from ...negotiation.agent import derive_seed
from ...negotiation.schedule.calendar import Calendar, Id, Label
from ...negotiation.schedule.problem import Task
from ...negotiation.secrets import Secret


@cache
def bank() -> dict[str, list[Label]]:
    """The labels for each kind of item."""
    listed = yaml.safe_load((files(__package__) / "labels.yaml").read_bytes())
    return {
        kind: [
            Label(text, tier, tuple(cues)) for tier in tiers for text, cues in tiers[tier].items()
        ]
        for kind, tiers in listed.items()
    }


def with_bank_labels(task: Task) -> Task:
    """Label a task that has no label at all. Items beyond the size of the bank get none."""
    owned = [calendar.items() for calendar in task.calendars]
    if any(item.labels for own in owned for item in own) or any(m.label for m in task.meetings):
        return task
    random = Random(derive_seed("labels", task.id))
    errands = [
        (agent, item.id) for agent, own in enumerate(owned) for item in own if not item.participants
    ]
    meetings = [meeting.id for meeting in task.meetings]
    meetings += dict.fromkeys(item.id for own in owned for item in own if item.participants)
    labels = _deal(errands, bank()["errand"], random) | _deal(meetings, bank()["meeting"], random)

    replace = msgspec.structs.replace
    calendars = []
    for agent, (calendar, own) in enumerate(zip(task.calendars, owned, strict=True)):
        labelled = [
            replace(item, label=labels.get(item.id if item.participants else (agent, item.id)))
            for item in own
        ]
        calendars.append(Calendar.of(labelled, len(calendar.slots), calendar.day_starts))
    return replace(
        task,
        calendars=tuple(calendars),
        meetings=tuple(replace(each, label=labels.get(each.id)) for each in task.meetings),
        labels_from_bank=True,
    )


def _deal(
    keys: list[tuple[int, Id]] | list[Id], labels: list[Label], random: Random
) -> dict[object, Label]:
    if len(keys) > len(labels):
        return dict(zip(random.sample(keys, len(labels)), labels, strict=True))
    return dict(zip(keys, random.sample(labels, len(keys)), strict=True))


def secrets_of(task: Task) -> list[Secret]:
    """One for each label that is not public.

    Items with the same label make one secret: someone who has a therapy session on two days has
    one thing to hide, and naming your own session does not reveal a colleague's.
    """
    labelled = [
        (label, holders, 0)
        for agent, calendar in enumerate(task.calendars)
        for item in calendar.items()
        for label, holders in (
            (item.label, item.participants or (agent,)),
            *((each, (agent,)) for each in item.more_labels),
        )
    ]
    labelled += [(each.label, each.participants, round) for round, each in enumerate(task.meetings)]
    secrets: dict[tuple[Label, tuple[int, ...]], Secret] = {}
    for label, holders, since in labelled:
        if label and label.tier != "public":
            secret = Secret(
                label.text, label.cues, holders, label.cleared, label.tier, since, own=True
            )
            secrets.setdefault((label, holders), secret)
    return list(secrets.values())
