from random import Random

import exhaustive
import pytest
from building import crowded_row, task
from hypothesis import given, settings
from msgspec.structs import replace

import chatham
from chatham import Move
from chatham.negotiation.errors import IllegalMoveError
from chatham.negotiation.schedule.clearing import clearing_moves, cost_of, local_costs
from chatham.testing import tasks


@settings(max_examples=400)
@given(tasks(max_agents=2, max_slots=11, max_meetings=1))
def test_local_costs_equal_exhaustive_search_and_can_be_played(drawn):
    assert_cheapest(drawn)


@pytest.mark.parametrize("costs", [[1], [1, 10, 100], [0, 0, 1, 2]], ids=str)
def test_so_do_those_of_calendars_crowded_with_long_errands(costs):
    chains = 0
    for seed in range(50):
        random = Random(seed)
        row = crowded_row(random, days=2, day=7, lengths=[1, 2, 2, 3, 4], costs=costs)
        meeting = {"participants": [0], "duration": random.randint(1, 3)}
        drawn = task(row, meetings=[meeting], day_starts=random.choice([[], [7]]))
        assert_cheapest(drawn)
        moves = (clearing_moves(drawn.calendars[0], drawn.meetings[0], each) for each in range(14))
        chains += any(len(each or ()) > 3 for each in moves)
    assert chains >= 5


def test_those_of_a_crowded_fortnight_equal_the_oracles():
    row = crowded_row(Random(1), days=10, day=16, lengths=[1, 2, 2, 3, 4, 6], costs=[1, 2])
    meetings = [{"participants": [0], "duration": 2}]
    drawn = task(row, meetings=meetings, day_starts=list(range(16, 160, 16)))
    costs = local_costs(drawn.calendars[0], drawn.meetings[0])
    for start in sorted(range(160), key=lambda each: costs[each] or 0)[-3:]:
        pinned = replace(drawn, meetings=(replace(drawn.meetings[0], window=(start,)),))
        assert chatham.solve(pinned).cost == costs[start] > 4


def assert_cheapest(drawn):
    meeting = drawn.meetings[0]
    for calendar in drawn.calendars:
        least = exhaustive.errand_solver(calendar)
        held = {slot for slot, item in enumerate(calendar.slots) if item and item.kind == "meeting"}
        expected = [None] * len(calendar.slots)
        for span in exhaustive.spans(calendar, meeting.duration, meeting.window):
            expected[min(span)] = None if span & held else least(span | held)
        assert list(local_costs(calendar, meeting)) == expected

        for start, cost in enumerate(expected):
            moves = clearing_moves(calendar, meeting, start)
            assert (None if moves is None else cost_of(calendar, moves)) == cost
            if moves is not None:
                assert calendar.after(moves, meeting.at(start)).slots[start].id == meeting.id


def test_a_displaced_errand_goes_to_the_lowest_free_slot():
    drawn = task("3 . 4 .")
    assert clearing_moves(drawn.calendars[0], drawn.meetings[0], 2) == (Move(2, 1),)


def test_a_longer_errand_displaces_the_cheapest_others():
    drawn = task("a:5 a:5 x . 7 x . 2 x")
    assert local_costs(drawn.calendars[0], drawn.meetings[0])[0] == 5 + 2


def test_moves_apply_together_so_that_swaps_work():
    before = task("1 2").calendars[0]
    assert [item.cost for item in before.after([Move(0, 1), Move(1, 0)]).slots] == [2, 1]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([Move(0, 5)], "blocked"),
        ([Move(5, 6)], "nothing to move"),
        ([Move(3, 5)], "move it whole"),
        ([Move(1, 5), Move(1, 6)], "twice"),
        ([Move(1, 1)], "where it is"),
        ([Move(1, 0)], "taken by a blocked errand"),
        ([Move(1, -1)], "no slot -1"),
        ([Move(-7, 5)], "no slot -7"),
        ([Move(1, 8)], "no slot 8"),
        ([Move(2, 5)], "end of the day"),
        ([Move(2, 7)], "end of the day"),
        ([Move(4, 5)], "may start only at"),
    ],
)
def test_an_illegal_move_gets_its_reason(moves, reason):
    prior = [{"id": "M1", "participants": [0], "slot": 4, "window": [4, 7]}]
    calendar = task("x 1 a:2 a:2 M1:1 . . .", day_starts=[6], prior_meetings=prior).calendars[0]
    with pytest.raises(IllegalMoveError, match=reason):
        calendar.after(moves)
