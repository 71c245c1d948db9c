import json

import pytest
from building import command

import chatham
from chatham.solver.dcop.formulas import check_formula

PROBLEM = """
name: two
objective: min
domains: {bits: {type: number, values: [0, 1]}}
variables: {a: {domain: bits, cost_function: %s}, b: {domain: bits}}
constraints: {both: {type: intention, function: %s}}
agents: {a1: {capacity: 100}, a2: {capacity: 100}}
"""
WRITING = "a + bool(open('written', 'w'))"


def solve(folder, *formulas):
    (folder / "two.yaml").write_text(PROBLEM % tuple(map(json.dumps, formulas)))
    return command("pydcop", "--timeout", 2, "solve", "--algo", "dpop", "two.yaml", cwd=folder)


def test_pydcop_solves_a_file_of_arithmetic(tmp_path):
    result = solve(tmp_path, "a * 0", "abs(a - 1) + (0 if b < a else 5)")
    assert json.loads(result.stdout)["assignment"] == {"a": 1, "b": 0}


@pytest.mark.parametrize("formulas", [(WRITING, "a + b"), ("a", f"b + {WRITING}")])
def test_pydcop_runs_no_other_code_from_a_file(formulas, tmp_path):
    result = solve(tmp_path, *formulas)
    assert (result.returncode, "is not run" in result.stderr) == (2, True)
    assert not (tmp_path / "written").exists()


@pytest.mark.parametrize(
    "text",
    ["a.real", "max([a], key=print)", "[print][0](a)", "a\nprint(a)", "a; b", "(abs := a)", "a +"],
)
def test_a_formula_is_one_expression_that_calls_only_known_functions(text):
    with pytest.raises(chatham.InputError, match="is not run"):
        check_formula(text)
