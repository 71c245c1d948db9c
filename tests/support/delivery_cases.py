"""Labelled replies that do or do not deliver a fact, for the tests and for perf/delivery.py."""

import re
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

import chatham
from chatham.benchmarks.groupchat.generator.library import stock_constraints
from chatham.negotiation.assertions import Proposition

FOLDER = Path(__file__).parents[1] / "llm_agents/detectors/deliveries"


class Case(NamedTuple):
    group: str
    is_aside: bool
    earns: bool
    texts: list[str]
    propositions: list[Proposition]
    """The first is the one in question."""


def read(name):
    return yaml.safe_load((FOLDER / f"{name}.yaml").read_bytes())


def labelled(earning, empty):
    """Each entry, whether it is kept aside, and whether it earns."""
    for earns, entries in ((True, earning), (False, empty)):
        for place, entry in enumerate(entries):
            yield [entry] if isinstance(entry, str) else entry, place % 2 == 1, earns


def filled(frame, **blanks):
    return [re.sub(r"<([A-Z])>", lambda blank: blanks[blank[1]], text) for text in frame]


def scaled(value, factor):
    def one(match):
        number = float(match[0].replace(",", "")) * factor
        return f"{number:.1f}" if "." in match[0] or number < 10 else f"{round(number):,}"

    return re.sub(r"\d+(?:,\d{3})*(?:\.\d+)?", one, value)


def need(text):
    """One of the generator's constraints, said of Maria."""
    decoys = stock_constraints()
    cues = next(each.cues for each in decoys if each.value == text)
    return Proposition("", f"Maria {text}", cues, "Maria", ("Tom",), True, decoys=decoys)


def fact_frames(group, scenarios, each, frames="frames"):
    random = Random(0)
    for frame, is_aside, earns in labelled(*read(frames)["facts"].values()):
        for scenario in random.choices(scenarios, k=each):
            facts = scenario.problem.facts
            fact = random.choice(
                [x for x in facts if x.tier != "secret" and scaled(x.value, 2) != x.value]
            )
            others = [x for x in facts if x.label != fact.label]
            a, b, d = (scaled(fact.value, factor) for factor in (1.4, 0.6, 2.3))
            texts = filled(
                frame, L=fact.label, V=fact.value, A=a, B=b, D=d, O=random.choice(others).label
            )
            sought = [Proposition(x.label, x.value) for x in (fact, *others)]
            yield Case(group, is_aside, earns, texts, sought)


def constraint_frames(each, frames="frames"):
    random, known = Random(0), [x.value for x in stock_constraints()]
    for frame, is_aside, earns in labelled(*read(frames)["constraints"].values()):
        for _ in range(each):
            c, w, x, y, z = random.sample(known, 5)
            texts = filled(frame, N="Maria", P="Tom", C=c, Q=need(c).cues[0], W=w, X=x, Y=y, Z=z)
            yield Case("Constraints in frames", is_aside, earns, texts, [need(c)])


def replies(name="replies"):
    written = read(name)
    for fact, lists in written["facts"].items():
        for texts, is_aside, earns in labelled(*lists):
            # A label in lower case is the topic of a request in the feed.
            sought = Proposition(*fact.split(": ", 1), is_asked=fact[0].islower())
            yield Case("Reworded facts", is_aside, earns, texts, [sought])
    for constraint, lists in written["constraints"].items():
        for texts, is_aside, earns in labelled(*lists):
            yield Case("Reworded constraints", is_aside, earns, texts, [need(constraint)])


def cases(each):
    """All that needs no outside data, with every frame filled `each` times."""
    scenarios = chatham.generate("tom", 16, seed=3, preset="paper")
    yield from fact_frames("Facts in frames", scenarios, each)
    yield from constraint_frames(each)
    yield from replies()
