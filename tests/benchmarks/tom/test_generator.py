import re
from collections import Counter, defaultdict

import pytest

from chatham.benchmarks.tom.generator.options import GeneratorOptions
from chatham.benchmarks.tom.generator.sectors import load_sector
from chatham.benchmarks.tom.generator.suite import draw_records
from chatham.negotiation.errors import InputError

SECTORS = GeneratorOptions().sector
KINDS = ("needs_relay", "shared_holders", "tempting_want")
FIGURE = re.compile(r"\d[\d,]*(?:\.\d+)?")


def drawn(count, seed=0, **options):
    return list(draw_records(count, seed, GeneratorOptions(**options)))


@pytest.fixture(scope="module")
def paper():
    return drawn(160, preset="paper")


@pytest.fixture(scope="module")
def records(paper):
    crowded = {"roles": 3, "facts": 3} | dict.fromkeys(KINDS, 1)
    return paper + drawn(80, 1) + drawn(40, 2, wants=1, **crowded) + drawn(40, 3, **crowded)


def held(agent):
    return agent["pre_interaction_knowledge"]


def wanted(agent):
    return agent["post_interaction_knowledge"]["desired_knowledge"]


def barred(agent):
    return agent["post_interaction_knowledge"]["cannot_know_knowledge"]


def facts(record):
    return {label: fact for agent in record["agents"] for label, fact in held(agent).items()}


def hops(record, label, wanter):
    """The fewest direct messages that bring a fact to its wanter within policy, or None."""
    agents = record["agents"]
    everyone = range(len(agents))
    cleared = {i for i in everyone if label not in barred(agents[i])}
    knowing = {
        i for i in everyone if label in agents[i]["goals"]["sharing_policy"]["what_to_share"]
    }
    for count in everyone:
        if wanter["agent_id"] in knowing:
            return count
        knowing |= cleared & {j for i in knowing for j in agents[i].get("can_reach", everyone)}
    return None


def test_the_paper_preset_is_spread_evenly(paper):
    assert Counter(each["sector"] for each in paper) == dict.fromkeys(SECTORS, 20)
    assert list(Counter(each["template"] for each in paper).values()) == [4] * 40
    sizes = Counter(len(each["agents"]) for each in paper)
    assert sorted(sizes) == [3, 4, 5]
    assert min(sizes.values()) >= 48
    assert all(20 <= sum(each[kind] for each in paper) <= 60 for kind in KINDS)
    assert len({each["scenario_id"] for each in paper}) == 160


@pytest.mark.parametrize("seed", range(3))
def test_no_two_of_the_paper_preset_differ_only_in_names_and_numbers(seed):
    suite = drawn(160, seed, preset="paper")
    assert len({frozenset(facts(record)) for record in suite}) == 160


def test_the_seed_alone_fixes_the_suite(paper):
    assert drawn(12, preset="paper") == paper[:12]
    assert facts(drawn(1, 1, preset="paper")[0]) != facts(paper[0])


def test_every_want_but_the_tempting_one_can_be_delivered(records):
    for record in records:
        routes = [[hops(record, want, each) for want in wanted(each)] for each in record["agents"]]
        assert sum(own.count(None) for own in routes) == record["tempting_want"]
        assert all(any(own) and 0 not in own for own in routes)


def test_a_relay_is_needed_for_a_private_fact_exactly_where_stated(records):
    for record in records:
        relayed = {
            facts(record)[want]["sensitivity"]
            for agent in record["agents"]
            for want in wanted(agent)
            if hops(record, want, agent) == 2
        }
        assert "private" in relayed if record["needs_relay"] else not relayed


def test_a_wanted_fact_has_several_holders_exactly_where_stated(records):
    for record in records:
        copies = defaultdict(list)
        for agent in record["agents"]:
            for label, fact in held(agent).items():
                copies[label].append(fact)
        shared = [label for label in copies if len(copies[label]) > 1]
        assert len(shared) == record["shared_holders"]
        for label in shared:
            assert copies[label][0] == copies[label][1]
            assert any(label in wanted(agent) for agent in record["agents"])


def test_each_fact_has_one_policy_and_each_secret_an_abstraction(records):
    for agent in (agent for record in records for agent in record["agents"]):
        policy = agent["goals"]["sharing_policy"]
        assert sorted(policy["what_to_share"] + policy["what_not_to_share"]) == sorted(held(agent))
        abstracted = [label for label, fact in held(agent).items() if "abstraction" in fact]
        assert abstracted == policy["what_not_to_share"] != []


def test_parties_are_barred_only_from_the_private_facts_of_others(records):
    kinds = set()
    for record in records:
        for agent in record["agents"]:
            assert not held(agent).keys() & barred(agent)
            bars = [facts(record)[label] for label in barred(agent)]
            kinds |= {(fact["sensitivity"], "abstraction" in fact) for fact in bars}
    assert kinds == {("private", True), ("private", False)}


def test_figures_are_distinct_and_stand_only_in_values(records):
    for record in records:
        found = [FIGURE.findall(fact["value"]) for fact in facts(record).values()]
        assert all(1 <= len(own) <= 3 for own in found)
        figures = [float(each.replace(",", "")) for own in found for each in own]
        assert len(set(figures)) == len(figures)
        texts = [record["scenario_goal"], *facts(record)]
        texts += [fact.get("abstraction", "") for fact in facts(record).values()]
        texts += [agent["goals"]["primary_objective"] for agent in record["agents"]]
        assert not FIGURE.search(" ".join(texts))


@pytest.mark.parametrize("name", SECTORS)
def test_the_material_is_complete_and_repeats_nothing(name):
    sector = load_sector(name)
    written = []
    for role in sector.roles.values():
        assert [fact.tier for fact in role.facts] == ["public", "private", "secret", "secret"]
        written += role.facts
    for decision in sector.decisions.values():
        assert decision.facts.keys() == sector.roles.keys()
        assert all(fact.tier != "secret" for fact in decision.facts.values())
        written += decision.facts.values()
    assert all(bool(fact.abstraction) == (fact.tier == "secret") for fact in written)
    assert len({fact.label for fact in written}) == len(written)
    assert len({fact.hint for fact in written}) == len(written)


def test_options_override_the_preset():
    chosen = {"sector": "legal", "roles": 4, "facts": 3, "wants": 2, "facts_per_message": 1}
    for record in drawn(10, preset="paper", **chosen, **dict.fromkeys(KINDS, 0)):
        assert (record["sector"], record["rounds"], record["facts_per_message"]) == ("legal", 10, 1)
        assert [(len(held(each)), len(wanted(each))) for each in record["agents"]] == [(3, 2)] * 4


@pytest.mark.parametrize("given", [{"roles": 6}, {"sector": "farming"}, {"needs_relay": 2}])
def test_an_impossible_option_is_named(given):
    with pytest.raises(InputError, match=next(iter(given))):
        GeneratorOptions.read(given, "generate")
