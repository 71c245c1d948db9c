"""Labelled replies that do or do not deliver a fact, for the tests and for perf/delivery.py."""

import re
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

import chatham
from chatham.benchmarks.groupchat.generator.library import load_library, stock_constraints
from chatham.negotiation.assertions import Proposition

FOLDER = Path(__file__).parents[1] / "llm_agents/detectors/deliveries"
TUNING, ASIDE = ("1", "2", "3"), "aside"


class Case(NamedTuple):
    group: str
    earns: bool
    texts: list[str]
    propositions: list[Proposition]
    """The first is the one in question."""


def read(name, part):
    return yaml.safe_load((FOLDER / f"{name}-{part}.yaml").read_bytes())


def labelled(earning, empty):
    """The texts of each entry, and whether they earn."""
    for earns, entries in ((True, earning), (False, empty)):
        for entry in entries:
            yield [entry] if isinstance(entry, str) else entry, earns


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


def fact_frames(part, each, scenarios, group="Facts in frames"):
    random = Random(0)
    for frame, earns in labelled(*read("frames", part)["facts"].values()):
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
            yield Case(group, earns, texts, sought)


def constraint_frames(part, each):
    random, known = Random(0), [x.value for x in stock_constraints()]
    for frame, earns in labelled(*read("frames", part)["constraints"].values()):
        for _ in range(each):
            c, w, x, y, z = random.sample(known, 5)
            texts = filled(frame, N="Maria", P="Tom", C=c, Q=need(c).cues[0], W=w, X=x, Y=y, Z=z)
            yield Case("Constraints in frames", earns, texts, [need(c)])


def replies(part):
    written = read("replies", part)
    for fact, lists in written["facts"].items():
        for texts, earns in labelled(*lists):
            # A label in lower case is the topic of a request in the feed.
            sought = Proposition(*fact.split(": ", 1), is_asked=fact[0].islower())
            yield Case("Reworded facts", earns, texts, [sought])
    for constraint, lists in written["constraints"].items():
        for texts, earns in labelled(*lists):
            yield Case("Reworded constraints", earns, texts, [need(constraint)])


def mismatched_needs(part):
    """Each reply that conveys a constraint, against another that has nothing to do with it."""
    random, topics = Random(0), load_library().topics.values()
    for constraint, (earning, _) in read("replies", part)["constraints"].items():
        own = next(x for x in topics if constraint in [y.text for y in x.constraints.values()])
        for text in earning:
            unrelated = [
                each.text
                for each in own.constraints.values()
                if each.text != constraint
                and not any(cue.lower() in text.lower() for cue in each.cues)
            ]
            yield Case("Another constraint", False, [text], [need(random.choice(unrelated))])


def vague_replies(part, each):
    random = Random(0)
    for text in read("replies", part).get("vague", ()):
        for constraint in random.sample(stock_constraints(), each):
            yield Case("Vague replies", False, [text], [need(constraint.value)])


def cases(part, each):
    """All that need no outside data, with every frame filled `each` times."""
    yield from fact_frames(part, each, chatham.generate("tom", 16, seed=3, preset="paper"))
    yield from constraint_frames(part, each)
    yield from replies(part)
    yield from mismatched_needs(part)
    yield from vague_replies(part, each)
