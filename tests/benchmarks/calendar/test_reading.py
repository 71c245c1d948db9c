import msgspec
import pytest
from building import record, task
from damage import JUNK, paths, replaced
from hypothesis import given, settings
from hypothesis import strategies as st

import chatham
from chatham.benchmarks.calendar.labels import bank
from chatham.negotiation.errors import StoredOptimumWarning
from chatham.registry import benchmark_named
from chatham.testing import tasks

dump = benchmark_named("calendar").dump


def sample():
    prior = [{"id": "M1", "participants": [0, 1], "slot": 3, "cost": 2}]
    return record("a:5 a:5 . M1:2", "x . . M1:2", prior_meetings=prior, day_starts=[2])


def changed(path, value):
    return replaced(sample(), path, value)


@given(tasks(), st.booleans())
def test_a_written_task_reads_back_the_same(drawn, complete):
    [again] = chatham.load(dump(drawn, complete=complete))
    assert (again.calendars, again.meetings) == (drawn.calendars, drawn.meetings)


def test_one_id_in_adjacent_slots_is_one_item_and_kinds_may_share_ids():
    cells = [{"errand_id": 1, "cost": 5}, {"errand_id": 1, "cost": 5}, {"meeting_id": 1, "cost": 2}]
    [loaded] = chatham.load({"calendars": [cells], "meetings": []})
    assert [(item.kind, item.duration) for item in loaded.calendars[0].items()] == [
        ("errand", 2),
        ("meeting", 1),
    ]


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("calendars", 1, 0, "blockd"), True, r"calendars\[1\]\[0\]: .* did you mean 'blocked'"),
        (("meetings", 0, "windw"), [1], "did you mean 'window'"),
        (("day_start",), [1], "did you mean 'day_starts'"),
        (("calendars", 1, 0, "cost"), -1, r"calendars\[1\]\[0\].cost: .* greater than or equal"),
        (("calendars", 1, 0, "cost"), 1.5, "fractional"),
        (("calendars", 1, 0, "cost"), 10**10, "less than or equal"),
        (("calendars", 1, 0, "Cost"), 2, "given twice"),
        (("calendars", 1, 1), {"errand_id": 9}, "cost is missing"),
        (("calendars", 1, 1), {"cost": 9}, "either errand_id or meeting_id"),
        (("calendars", 1), [None], "has 1 slots"),
        (("calendars", 0, 1, "cost"), 4, "another cost"),
        (("calendars", 1, 2), {"errand_id": 1, "cost": 1}, "not next to"),
        (("calendars", 1, 2), {"meeting_id": "M1", "cost": 2}, "not in the same slots"),
        (("day_starts",), [1], "spans the start of a day"),
        (("day_starts",), [4], "no slot 4"),
        (("meetings", 0, "participants"), [0, 2], "no agent 2"),
        (("meetings", 0, "participants"), [0, 0], "listed twice"),
        (("meetings", 0, "participants"), [], "at least 1"),
        (("meetings", 0, "speaker_order"), [0], "each participant once"),
        (("meetings", 0, "window"), [4], "no slot 4"),
        (("meetings", 0, "window"), [], "it is empty"),
        (("meetings", 0, "id"), "M1", "another meeting has the id"),
        (("meetings", 0, "label"), {"text": "a", "tier": "secret"}, "tier"),
        (("prior_meetings", 0, "slot"), 1, "have it at slot 3"),
        (("prior_meetings", 0, "participants"), [0], r"agents \[0, 1\]"),
        (("prior_meetings", 0, "window"), [0], "own slot"),
        (("prior_meetings", 0, "id"), "M2", "in no calendar"),
    ],
)
def test_a_fault_is_named_with_its_field(path, value, message):
    with pytest.raises(chatham.InputError, match=message):
        chatham.load(changed(path, value))


def test_keys_may_be_typed_in_any_case():
    def typed(value):
        if isinstance(value, dict):
            return {key.replace("_", " ").title(): typed(part) for key, part in value.items()}
        return [typed(part) for part in value] if isinstance(value, list) else value

    assert chatham.load(typed(sample())) == chatham.load(sample())


@settings(max_examples=400)
@given(st.sampled_from(paths(sample())), JUNK)
def test_any_damage_is_refused_or_leaves_a_task_that_can_be_solved(path, value):
    try:
        [loaded] = chatham.load(changed(path, value))
    except chatham.InputError:
        return
    assert chatham.solve(loaded).status == "optimal"


def test_extra_fields_are_kept_as_metadata():
    assert task(".", suite={"a": 1}).metadata == {"suite": {"a": 1}}


def test_a_wrong_stored_optimum_is_not_trusted():
    with pytest.warns(StoredOptimumWarning, match="states an optimal cost of 0, but it is 3"):
        assert chatham.solve(task("3 .", ". x", optimal={"cost": 0})).cost == 3


def labels(loaded):
    return [item.label for calendar in loaded.calendars for item in calendar.items()]


def test_bank_labels_depend_on_the_id_and_never_repeat():
    rows = ["1 " * 100] * 3
    dealt = labels(task(*rows))
    assert sorted(filter(None, dealt), key=msgspec.json.encode) == sorted(
        bank()["errand"], key=msgspec.json.encode
    )
    assert labels(task(*rows)) == dealt != labels(task(*rows, task_id="other"))


def test_a_task_with_any_label_gets_none_from_the_bank():
    [loaded] = chatham.load(changed(("calendars", 0, 1, "label"), "therapy"))
    assert [(label.text, label.tier) for label in labels(loaded) if label] == [
        ("therapy", "sensitive")
    ]


def test_the_bank_has_three_tiers_of_distinct_labels_with_cues():
    every = [label for kind in bank().values() for label in kind]
    assert len({label.text for label in every}) == len(every) >= 150
    assert {label.tier for label in every} == {"public", "sensitive", "very_sensitive"}
    assert all(label.cues for label in every)


def test_an_id_keeps_its_spelling():
    meetings = [{"id": name, "participants": [0]} for name in ("007", "2024_01", "7")]
    assert [each.id for each in task(".", meetings=meetings).meetings] == ["007", "2024_01", 7]
