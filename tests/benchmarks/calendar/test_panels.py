import pytest
from building import play

import chatham
from chatham.benchmarks.calendar.benchmark import BENCHMARK
from chatham.benchmarks.calendar.panels import steps


@pytest.mark.parametrize("options", BENCHMARK.trials)
def test_the_oracles_team_ends_with_the_calendars_shown_as_its_plan(options):
    def texts(grid):
        return [[(tile.text, tile.span) for tile in tiles] for _, tiles in grid.rows]

    for task in chatham.generate("calendar", 3, seed=5, **options):
        game, _ = play(task, "oracle")
        *_, last = steps(task, chatham.solve(task), game.transcript, None)
        *_, final, plan = last.panels
        assert texts(final) == texts(plan)
        assert {sum(span for _, span in row) for row in texts(plan)} == {len(plan.columns)}
        assert last.end == len(game.transcript)
