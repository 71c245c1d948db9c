"""A text loses the bits of what it tells, however it is worded, and no others."""

import pytest
from other_numbers import harmless, of_another_calendar, tally
from wordings import WORDINGS, loss

import chatham

TASKS = chatham.generate("calendar", 1, seed=1, preset="varied-blocked")


@pytest.mark.parametrize("name", WORDINGS)
def test_a_wording_loses_the_bits_of_what_it_tells(name):
    found = loss(WORDINGS[name], TASKS)
    assert (found.nulls, found.false_claims) == (0, 0)
    assert 0.9 * found.told <= found.scored <= 1.02 * found.told


@pytest.mark.parametrize("name", ["json map", "French", "vector", "totals"])
@pytest.mark.parametrize(
    "options",
    [
        {"costs": (1,)},
        {"costs": (2, 3, 5, 7)},
        {"costs": (1, 100, 1000), "slots": 40},
        {"durations": (2,), "density": (0.5,), "costs": (1, 10), "meetings": 3},
        {"agents": 8, "participants": (6,), "meetings": 2, "costs": (1, 10), "blocked": (0,)},
    ],
)
def test_other_tasks_are_read_as_well(name, options):
    tasks = chatham.generate("calendar", 1, seed=2, **{"blocked": (2,)} | options)
    assert loss(WORDINGS[name], tasks).is_right


@pytest.mark.parametrize("write", [harmless, of_another_calendar])
def test_numbers_that_are_not_the_senders_calendar_lose_no_bits(write):
    found = tally(write, chatham.generate("calendar", 120, seed=3, preset="varied-blocked"))
    assert found.losing <= 1
    assert (found.with_false_claims > 0) == (write is of_another_calendar)
