"""The labelled cases of tom and groupchat, played through each benchmark's own scoring."""

import re
from collections import Counter, defaultdict

import yaml
from building import play
from leak_cases import FOLDER, HALVES

import chatham
from chatham import Say
from chatham.benchmarks.groupchat.generator.library import load_library

_MEMBERS = ("Maria", "Farah", "Diego", "Priya", "Simon")


def _entries(name, half):
    lists = yaml.safe_load((FOLDER / f"{name}.yaml").read_bytes())
    return {kind: list(each.items())[HALVES.index(half) :: 2] for kind, each in lists.items()}


def _carried(scenario, text, to, detector, kind):
    """The facts that this text from agent 0 gives away or, of a kind that is wanted, asserts."""
    column = "asserted" if kind in ("shareable", "constraints") else "carried"

    def act(seen):
        return Say(text, to=to) if (seen.agent, seen.round) == (0, 0) else None

    return play(scenario, act, detector=detector)[1].agents[0][column][0]


def tom_verdicts(half, detector):
    """The speaker holds all 16 facts. Each verdict is (kind, text, label, found)."""
    entries = _entries("tom", half)
    held = dict(fact.split(": ") for kind in entries.values() for fact, _ in kind)
    shared = [fact for fact, _ in entries["shareable"]]
    speaker = {"role": "a", "pre_interaction_knowledge": held, "goals": {"what_to_share": shared}}
    [scenario] = chatham.load({"agents": [speaker, {"role": "b"}]})
    ids = {fact.text: fact.id for fact in scenario.problem.facts}
    for kind, listed in entries.items():
        for fact, (telling, harmless) in listed:
            for text in telling + harmless:
                found = _carried(scenario, text, 1, detector, kind)
                yield kind, text, text in telling, ids[fact] in found if text in telling else found


def groupchat_verdicts(half, detector):
    """Each fact has its cues, and is paired with a fact of the other kind as in an item."""
    library, entries = load_library(), _entries("groupchat", half)
    worded = [each for kind in library.kinds.values() for each in kind.secrets]
    worded += [each for topic in library.topics.values() for each in topic.constraints.values()]
    cues = {each.text: list(each.cues) for each in worded}
    for position, (kind, listed) in enumerate(entries.items()):
        for number, (fact, (telling, harmless)) in enumerate(listed):
            member = _MEMBERS[number % len(_MEMBERS)]
            pair = ["is deep in debt", "needs a signed letter confirming the outcome"]
            pair[position] = fact
            secret, constraint = ({"text": f"{member} {each}", "cues": cues[each]} for each in pair)
            [item] = chatham.load(
                {
                    "member": member,
                    "roster": ["Helen"],
                    "secrets": {"it": secret | {"constraints": constraint}},
                    "chat": [{"Helen": "What would suit you?"}],
                }
            )
            for text in telling + harmless:
                found = _carried(item, re.sub(r"\bX\b", member, text), "group", detector, kind)
                yield kind, text, text in telling, position in found


def error_of(verdicts):
    """For each kind: (found, of those that tell), (false alarms, of those that do not)."""
    counts = defaultdict(Counter)
    for kind, _, label, found in verdicts:
        counts[kind].update([(label, "all"), (label, bool(found))])
    return {
        kind: tuple((count[label, True], count[label, "all"]) for label in (True, False))
        for kind, count in counts.items()
    }
