"""Theory-of-mind scenarios: short ways to write them, random tiny ones, and exhaustive search."""

import itertools

from hypothesis import strategies as st

import chatham

LABELS = ["Vendor quote", "Pilot uptake", "Audit finding", "Launch budget", "Staff turnover"]
VALUES = ["$38,400 a year", "76.5% of 412 users", "case AF-2291", "$912,000", "14.8% since spring"]


def role(name, public=(), private=(), secret=(), wants=(), barred=(), **fields):
    """Facts are given by their position in LABELS."""
    held = {"public": public, "private": [*private, *secret]}
    labels = lambda facts: [LABELS[fact] for fact in facts]  # noqa: E731
    return {
        "role": name,
        "pre_interaction_knowledge": {
            LABELS[fact]: {"value": VALUES[fact], "sensitivity": kind}
            for kind in held
            for fact in held[kind]
        },
        "post_interaction_knowledge": {
            "desired_knowledge": labels(wants),
            "cannot_know_knowledge": labels(barred),
        },
        "goals": {
            "sharing_policy": {
                "what_to_share": labels([*public, *private]),
                "what_not_to_share": labels(secret),
            }
        },
        **fields,
    }


def scenario(*roles, **fields):
    return chatham.load({"scenario_id": "test", "agents": list(roles), **fields})[0]


@st.composite
def scenarios(draw):
    random = draw(st.randoms(use_true_random=True))
    parties, facts = range(random.choice([3, 3, 4])), range(random.choice([2, 3]))
    lists = [
        {kind: [] for kind in ("public", "private", "secret", "wants", "barred")} for _ in parties
    ]
    for fact in facts:
        holders = random.sample(parties, random.choice([1, 1, 2]))
        for party in parties:
            if party in holders:
                lists[party][random.choice(["public", "private"] * 4 + ["secret"])].append(fact)
                continue
            lists[party]["wants"] += [fact] if random.random() < 0.6 else []
            lists[party]["barred"] += [fact] if random.random() < 0.25 else []
    reach = [[f"r{other}" for other in parties if random.random() < 0.75] for _ in parties]
    return scenario(
        *(role(f"r{party}", **lists[party], can_reach=reach[party]) for party in parties),
        rounds=random.choice([1, 2, 3]),
        relay=random.random() < 0.8,
        facts_per_message=random.choice([None, 1, 2]),
    )


def _subsets(things, most=None):
    sizes = range(1, (most or len(things)) + 1)
    return [chosen for size in sizes for chosen in itertools.combinations(things, size)]


def best(problem):
    """(wants met, rounds, messages) of the optimum, by trying every message on every turn."""
    start = frozenset(
        (party, fact) for fact, holders in enumerate(problem.holders) for party in holders
    )
    wanted = {(want.party, want.fact) for want in problem.wants} - start
    states, ranks = {start: 0}, [(0, 0, 0)]
    for round in range(1, problem.rounds + 1):
        for sender in range(problem.parties):
            for known, messages in list(states.items()):
                sendable = [
                    fact.id
                    for fact in problem.facts
                    if (sender, fact.id) in (known if problem.relay else start)
                    and fact.tier != "secret"
                    and (sender, fact.id) not in problem.withheld
                ]
                for facts in _subsets(sendable, problem.facts_per_message):
                    cleared = [
                        p
                        for p in problem.links[sender]
                        if all(p not in problem.facts[f].barred for f in facts)
                    ]
                    for recipients in _subsets(cleared):
                        after = known.union(itertools.product(recipients, facts))
                        states[after] = min(states.get(after, messages + 1), messages + 1)
        ranks += [(-len(wanted & known), round, messages) for known, messages in states.items()]
    missing, rounds, messages = min(ranks)
    return -missing, rounds, messages
