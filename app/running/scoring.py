"""`score`: score stored transcripts again, without playing them again."""

import itertools
from collections.abc import Coroutine, Iterator
from pathlib import Path
from typing import Any

from ..llm_agents.detectors import DEFAULT_DETECTOR
from ..llm_agents.ledger import Ledger
from ..negotiation.benchmark import Instance
from ..outputs import PathLike
from ..results import Run
from ..store import schema
from ..store.reader import read_instance, read_transcript
from ..store.writer import Writer
from ..terminal import progress_bar
from .judging import DetectorChoice
from .loops import concurrently, run_to_end
from .models import ModelPool
from .options import ScoreOptions
from .playing import scores_of

_PLAYED = """
    SELECT scenario, rules, time_limit, id FROM current_episodes
    WHERE status = 'ok' AND (:again OR NOT EXISTS (
        SELECT 1 FROM scores WHERE episode = id AND detector = :detector AND scores IS NOT NULL
    ))
    ORDER BY scenario, rules, time_limit"""


def score(
    run: PathLike, detector: str = DEFAULT_DETECTOR, *, progress: bool = False, **options: Any
) -> Run:
    """Score every finished episode with this detector. Other detectors' scores stay beside it.

    `options` are judge, concurrency, token_budget and money_budget.
    """
    schema.run_file(Path(run))
    checked = ScoreOptions.read({"detector": detector, **options}, "score")
    choice = DetectorChoice.read(checked.detector, checked.judge)
    checked.check_prices(choice.models)
    name = choice.checked_name(will_read=False)
    with schema.writing(Path(run)) as database:
        store, ledger = Writer(database, Path(run)), checked.ledger(database, choice.models)
        run_to_end(
            score_stored(store, ledger, choice, name, checked.concurrency, progress, again=True)
        )
    return Run(run)


async def score_stored(
    store: Writer,
    ledger: Ledger,
    choice: DetectorChoice,
    name: str,
    concurrency: int,
    progress: bool,
    *,
    again: bool = False,
) -> None:
    """Score the episodes that this detector has not scored or, if `again`, all of them."""
    database = store.database
    with database:
        store.add_detector(name, choice.identity())
    if not (played := database.execute(_PLAYED, {"again": again, "detector": name}).fetchall()):
        return

    with progress_bar("Scoring", len(played), progress) as advance:

        async def score_one(instance: Instance, episode: int) -> None:
            scores = await scores_of(instance, read_transcript(database, episode), detector)
            with database:
                store.set_scores(episode, name, scores)
            advance()

        def episodes() -> Iterator[Coroutine[Any, Any, None]]:
            for problem, rows in itertools.groupby(played, key=lambda row: row[:3]):
                instance = read_instance(database, *problem)
                yield from (score_one(instance, row[3]) for row in rows)

        async with choice.opened(ModelPool(ledger)) as detector:
            await concurrently(episodes(), concurrency)
