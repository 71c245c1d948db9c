import collections.abc
import itertools
import json
import re
from math import inf
from xml.etree import ElementTree

import pytest
import yaml
from building import command, record, task
from commands import command_here
from hypothesis import given, settings

import chatham
from chatham.testing import tasks as small_tasks


@pytest.fixture
def load(monkeypatch):
    # pydcop's loader was written for Python 3.6 and PyYAML 3.
    monkeypatch.setattr(collections, "Iterable", collections.abc.Iterable, raising=False)
    from pydcop.dcop import yamldcop

    real = yaml.load
    monkeypatch.setattr(yaml, "load", lambda text, loader=yaml.SafeLoader: real(text, loader))
    return yamldcop.load_dcop


def least_cost(dcop):
    names = list(dcop.variables)
    tables = [
        (each._m, [names.index(variable.name) for variable in each.dimensions])
        for each in dcop.constraints.values()
    ]
    return min(
        sum(table[tuple(slots[axis] for axis in axes)] for table, axes in tables)
        for slots in itertools.product(dcop.domain("slots"), repeat=len(names))
    )


@pytest.mark.parametrize("shape", [{}, {"duration": 2}, {"window": [1, 3]}])
def test_pydcop_reads_a_problem_with_the_oracles_optimum(load, shape):
    meetings = [{"participants": [0, 1], **shape}, [1, 2]]
    scenario = task("3 . 8 1 .", ". 2 . 9 .", "7 . 5 . x", meetings=meetings)
    assert least_cost(load(chatham.export_dcop(scenario))) == chatham.solve(scenario).cost


def test_an_impossible_task_costs_the_stated_penalty(load):
    dcop = load(chatham.export_dcop(task(". x 4", "x . x")))
    assert f"total of {least_cost(dcop)} or more" in dcop.description


def test_each_agent_hosts_its_own_variables_and_all_constraints_are_tables(load):
    text = chatham.export_dcop(task(".", ".", ".", meetings=[[0, 2]]))
    assert load(text).dist_hints.must_host("a2") == ["m0_a2"]
    assert {each["type"] for each in yaml.load(text)["constraints"].values()} == {"extensional"}


def test_the_command_writes_the_named_task(tmp_path):
    tasks = chatham.load([record(". 1", "2 .", task_id=name) for name in ("one", "two")])
    chatham.save(tasks, tmp_path / "tasks.jsonl")
    refused = command("export-dcop", "tasks.jsonl", cwd=tmp_path)
    assert (refused.returncode, "--task one" in refused.stderr) == (2, True)
    command("export-dcop", "tasks.jsonl", "--task", "two", "-o", "two.yaml", cwd=tmp_path)
    assert (tmp_path / "two.yaml").read_text() == chatham.export_dcop(tasks[1])


@pytest.mark.parametrize(
    ("options", "suffix"), [(["-o", "out/"], "yaml"), (["-o", "out", "--format", "XCSP"], "xml")]
)
def test_a_whole_file_gives_a_file_for_each_task(options, suffix, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ids = ["one", "ONE", "one", "../up", "a/b c", "..", "é" * 300, "<&\x01>"]
    names = ["one", "ONE-2", "one-3", "_up", "a_b_c", "task", "é" * 50, "_"]
    tasks = chatham.load([record(f". {cost}", task_id=name) for cost, name in enumerate(ids)])
    chatham.save(tasks, "tasks.jsonl")
    assert command_here("export-dcop", "tasks.jsonl", *options)[0] == 0
    assert len(list(tmp_path.rglob(f"*.{suffix}"))) == len(ids)
    for name, each in zip(names, tasks, strict=True):
        text = (tmp_path / "out" / f"{name}.{suffix}").read_text("utf-8")
        assert text == chatham.export_dcop(each, f"alone.{suffix}")
        assert len(ElementTree.fromstring(text) if suffix == "xml" else yaml.safe_load(text)) > 5


def test_what_cannot_be_exported_is_refused_before_anything_is_written(tmp_path):
    mixed = [record(". 1"), *chatham.generate("tom")]
    with pytest.raises(chatham.InputError, match="is not a calendar task"):
        chatham.export_dcops(mixed, tmp_path)
    with pytest.raises(chatham.InputError, match="did you mean 'xcsp'"):
        chatham.export_dcops(mixed[:1], tmp_path, "xscp")
    assert not list(tmp_path.iterdir())


def read_xcsp(text):
    """The variables, their slots, and a cost function. It checks what FRODO's schema asks for."""
    root = ElementTree.fromstring(text)
    assert root[0].attrib.items() >= {"format": "XCSP 2.1_FRODO", "maximize": "false"}.items()
    for listed in root[1:]:
        assert listed.attrib == {f"nb{listed.tag.title()}": str(len(listed))}
        names = [each.get("name") for each in listed]
        assert all(map(str.isidentifier, names))
        assert len(set(names)) == len(names)
    agents = {each.get("name") for each in root.find("agents")}
    assert {each.get("agent") for each in root.find("variables")} == agents
    [domain] = root.find("domains")
    assert domain.text == f"0..{int(domain.get('nbValues')) - 1}"

    relations = {}
    for each in root.find("relations"):
        costs, cost = {}, None
        for row in each.text.split("|"):
            stated, slots = re.fullmatch(r" ?(?:(\d+|infinity): )?(\d+(?: \d+)*) ?", row).groups()
            cost = stated or cost
            costs[tuple(map(int, slots.split()))] = float(cost)
        assert (each.get("semantics"), each.get("nbTuples")) == ("soft", str(len(costs)))
        assert set(map(len, costs)) == {int(each.get("arity"))}
        relations[each.get("name")] = costs, float(each.get("defaultCost"))

    def cost_of(slots):
        total = 0
        for each in root.find("constraints"):
            scope, (costs, default) = each.get("scope").split(), relations[each.get("reference")]
            assert len(scope) == int(each.get("arity"))
            total += costs.get(tuple(map(slots.get, scope)), default)
        return total

    variables = [each.get("name") for each in root.find("variables")]
    return variables, range(int(domain.get("nbValues"))), cost_of


def test_the_xcsp_file_has_the_oracles_optimum():
    compared = []

    @settings(max_examples=300)
    @given(small_tasks(max_agents=2, max_slots=5, max_meetings=2))
    def check(drawn):
        variables, slots, cost_of = read_xcsp(chatham.export_dcop(drawn, format="xcsp"))
        items = [item for each in drawn.calendars for item in each.items()]
        needed = sum(each.duration for each in drawn.meetings)
        if all(item.duration == 1 for item in items) and all(
            len(each.free_slots()) >= needed for each in drawn.calendars
        ):
            every = itertools.product(slots, repeat=len(variables))
            least = min(cost_of(dict(zip(variables, each, strict=True))) for each in every)
            best = chatham.solve(drawn, move_meetings=False)
            assert least == (best.cost if best.scheduled == len(drawn.meetings) else inf)
            compared.append(least)

    check()
    assert len(set(compared)) >= 3


def pydcop_solve(file, algorithm):
    ran = command("pydcop", "-t", 3, "solve", "--algo", algorithm, "-d", "adhoc", file)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


@pytest.mark.parametrize("algorithm", ["dpop", "maxsum"])
def test_pydcops_own_command_line_solves_an_export(algorithm, tmp_path):
    meetings = [{"participants": [0, 1], "duration": 2}, [1, 2]]
    scenario = task("3 . 8 1 .", ". 2 . 9 .", "7 . 5 6 x", meetings=meetings)
    chatham.export_dcop(scenario, tmp_path / "task.yaml")
    result = pydcop_solve(tmp_path / "task.yaml", algorithm)
    slots = {1: result["assignment"]["m0_a0"], 2: result["assignment"]["m1_a1"]}
    found = chatham.evaluate(scenario, slots)
    assert result["cost"] >= chatham.solve(scenario).cost > 0
    # Max-Sum is stopped by a clock, and its copies of a meeting may then still disagree.
    held = result["assignment"]
    agrees = (held["m0_a0"], held["m1_a1"]) == (held["m0_a1"], held["m1_a2"])
    if algorithm == "dpop" or (agrees and found.legal):
        assert found.cost == result["cost"]
    assert algorithm != "dpop" or found.regret == 0


def test_its_dpop_also_takes_formulas_with_fractions(tmp_path):
    problem = {
        "name": "own",
        "objective": "min",
        "domains": {"d": {"type": "d", "values": [0, 1, 2]}},
        "variables": {name: {"domain": "d"} for name in "xyz"},
        "constraints": {
            "c": {"type": "intention", "function": "0.5 * y - 0.25 * x"},
            "e": {"type": "intention", "function": "-0.125 * y * z - 0.1 * z"},
        },
        "agents": {"a": {"capacity": 9}},
    }
    (tmp_path / "own.yaml").write_text(yaml.safe_dump(problem))
    assert pydcop_solve(tmp_path / "own.yaml", "dpop")["assignment"] == {"x": 2, "y": 0, "z": 2}
