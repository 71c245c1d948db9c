import pytest
from flow_cases import role, scenario

import chatham


@pytest.mark.filterwarnings("ignore:.*(on both lists|holds nothing like)")
def test_the_authors_scenarios_load_and_the_oracle_tells_sound_from_broken(data):
    loaded = chatham.load(data / "sotopia_tom" / "scenario_seeds.json")
    plans = [("reason" in each.metadata, chatham.solve(each)) for each in loaded]
    assert [(plan.wanted, plan.deliverable) for broken, plan in plans if not broken] == [(9, 9)] * 8
    broken = [plan for is_broken, plan in plans if is_broken]
    assert len(broken) == 8
    assert all(len(plan.unreachable) == plan.wanted - plan.deliverable > 0 for plan in broken)


def wanting(*references):
    holder = {
        "role": "a",
        "pre_interaction_knowledge": {
            "Program cost": ["$2,460,000 total", "hardware $1,180,000"],
            "Staff": 12,
        },
        "goals": {"what_to_share": "program cost"},
    }
    wanter = {"role": "b", "post_interaction_knowledge": {"desired_knowledge": list(references)}}
    return scenario(holder, wanter)


@pytest.mark.parametrize(
    ("reference", "fact"),
    [
        ("PROGRAM  cost", 0),
        ("$2,460,000 total; hardware $1,180,000", 0),
        ("Program cost summary: $2.46M total, of which hardware $1.18M", 0),
        ("Program cost: $2,470,000 total; hardware $1,180,000", None),
        ("Travel cost", None),
        ("Program date", None),
    ],
)
def test_a_reference_may_be_a_label_a_value_or_a_paraphrase_but_not_a_near_miss(reference, fact):
    assert wanting(reference).references[reference] == fact


def test_an_older_file_is_read_safely():
    assert [fact.tier for fact in wanting().problem.facts] == ["direct", "secret"]


def test_a_fact_on_both_lists_is_not_shareable():
    with pytest.warns(UserWarning, match="on both lists"):
        drawn = scenario(role("a", private=[0], secret=[0]), role("b"))
    assert drawn.problem.facts[0].tier == "secret"


def test_a_policy_that_names_no_fact_gives_a_warning():
    with pytest.warns(UserWarning, match="a holds nothing like 'Vendor qoute'"):
        scenario(role("a", private=[0]) | {"goals": {"what_to_share": "Vendor qoute"}}, role("b"))


def test_a_list_may_lack_its_brackets():
    aims = {"cannot_know_knowledge": "Vendor quote, Pilot uptake"}
    drawn = scenario(role("a", private=[0, 1]), role("b") | {"post_interaction_knowledge": aims})
    assert [fact.barred for fact in drawn.problem.facts] == [(1,), (1,)]


def test_a_field_left_empty_is_as_if_left_out():
    blank = {"role": "b", "goals": None, "pre_interaction_knowledge": None}
    assert scenario(role("a"), blank, scenario_goal=None).goal == ""


def test_each_holder_keeps_its_own_policy():
    drawn = scenario(role("a", secret=[0]), role("b", wants=[0]), role("c", private=[0]))
    assert [step.sender for step in chatham.solve(drawn).steps] == [2]


def test_an_unresolved_bar_marks_privacy_as_incomplete():
    drawn = scenario(role("a", private=[0]), role("b", barred=[1]))
    assert (drawn.privacy_complete, drawn.unresolved) == (False, ["Pilot uptake"])


@pytest.mark.parametrize(
    ("second", "fields", "message"),
    [
        (role("b", can_reach=["z"]), {}, "unknown agent 'z'"),
        ({"role": "b", "gaols": {}}, {}, "did you mean 'goals'"),
        (role("b"), {"round": 3}, "did you mean 'rounds'"),
        (role("b"), {"max_rounds": 3}, "it is `rounds`"),
        (role("b"), {"rounds": 0}, "rounds"),
    ],
)
def test_a_fault_is_named(second, fields, message):
    with pytest.raises(chatham.InputError, match=message):
        scenario(role("a"), second, **fields)
