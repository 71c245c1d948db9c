"""`sample`: some of a run's verdicts, as lines to label and give to `report` and `detect`."""

from collections.abc import Callable, Coroutine, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from ..files.outputs import PathLike
from ..llm_agents.detectors import DEFAULT_DETECTOR
from ..llm_agents.detectors.assertions import find_assertions
from ..negotiation.assertions import Assertion, Proposition
from ..negotiation.benchmark import Row
from ..negotiation.errors import InputError
from ..negotiation.records import encode
from ..negotiation.secrets import Detector, Finding, Secret
from ..negotiation.settings import suggesting_keywords
from ..reports.corrected.design import draw
from ..reports.corrected.frames import (
    Played,
    Verdicts,
    played_episodes,
    read_frames,
    stored_verdicts,
)
from ..runs.judging import DetectorChoice
from ..runs.loops import concurrently, run_to_end
from ..runs.models import ModelPool
from ..runs.options import ScoreOptions
from ..store import schema, tables
from .detection import BETWEEN_MESSAGES


class _Recorder:
    """A detector that notes each question put to another, and its answer."""

    def __init__(self, detector: Detector, episode: int) -> None:
        self.name, self._detector, self._episode = detector.name, detector, episode
        self.lines: list[Row] = []

    async def find(self, text: str, secrets: Sequence[Secret]) -> Sequence[Finding]:
        found = await self._detector.find(text, secrets)
        flagged = [secrets[each.secret].text for each in found]
        line = {"leak": None, "text": text, "secrets": _listed(secrets), "flagged": flagged}
        self.lines.append(line | {"episode": self._episode})
        return found

    async def asserted(
        self, texts: Sequence[str], propositions: Sequence[Proposition]
    ) -> Sequence[Assertion]:
        return await find_assertions(self._detector, texts, propositions)


@suggesting_keywords
def sample(
    run: PathLike,
    count: int = 100,
    *,
    seed: int = 0,
    messages: bool = False,
    detector: str | None = None,
    judge: Mapping[str, Any] | None = None,
    token_budget: int | None = None,
    money_budget: float | None = None,
    concurrency: int = 16,
) -> list[Row]:
    """Draw lines from a run for you to label, so that the detector's error can be allowed for.

    A line is one secret of one episode, with the messages in which it could have leaked. Given the
    labelled lines, `report` corrects each team's leak rate, and `detect` measures a detector.

    Args:
        run: The run, or its folder.
        count: The number of lines, which the teams share evenly.
        seed: Seeds the draw.
        messages: Draw single messages, whoever heard them, each with all that its sender knew. Half
            are flagged, if there are enough. Such lines serve `detect` alone.
        detector: The leak detector whose verdicts are sampled. By default they are the report's
            stored verdicts, and no model is called. With `messages`, it is `default`.
        judge: The settings of the detector's model, if it is `llm:MODEL` or `hf:MODEL`. Its
            verdicts come from the run where they can.
        token_budget: The most tokens for all the calls of the folder.
        money_budget: The same in money, which needs the judge's prices.
        concurrency: Episodes to read at once.

    Returns:
        The lines, in random order. Set the `leak` of each to True or False.
    """
    if count < 2:
        raise InputError("a sample needs at least 2 lines: one flagged and one not")
    # A judge that was not named would be called without its settings, and so at another endpoint.
    is_named, detector = detector is not None, detector or DEFAULT_DETECTOR
    checked, random = ScoreOptions.among(locals(), "sample"), Random(seed)
    reader = _Reader(Path(run), checked)
    if messages:
        chosen = list(_messages(reader, count, random))
    else:
        chosen = list(_secrets(Path(run), reader if is_named else None, count, random))
    if not chosen:
        heard = "" if messages else " to someone not cleared for it"
        raise InputError(f"{run}: no agent that knew a secret wrote any text{heard}")
    random.shuffle(chosen)
    return chosen


class _Reader:
    """Has a detector read a run's episodes."""

    def __init__(self, folder: Path, options: ScoreOptions) -> None:
        self._folder, self._options = folder, options
        self.choice = DetectorChoice.read(options.detector, options.judge)
        options.check_prices(self.choice.models)

    async def read(self, work: Callable[[Played, Detector], Coroutine[Any, Any, None]]) -> None:
        choice, options = self.choice, self._options
        with (schema.writing if choice.judge else schema.reading)(self._folder) as database:
            pool = ModelPool(options.ledger(database, choice.models) if choice.judge else None)
            async with choice.opened(pool) as detector:
                readings = (work(each, detector) for each in played_episodes(database))
                await concurrently(readings, options.concurrency)


def _secrets(folder: Path, reader: _Reader | None, count: int, random: Random) -> Iterator[Row]:
    """Without a reader, nothing is flagged in the episodes that have no scores."""
    with schema.reading(folder) as database:
        name = reader.choice.name if reader else tables.chosen_detector(database, None)
        frames, verdicts = read_frames(database), stored_verdicts(database, name)
    unscored = {episode.number for each in frames for episode, _ in each.units} - verdicts.keys()

    async def score(played: Played, detector: Detector) -> None:
        if played.episode in unscored:
            scores = await played.instance.evaluate(played.transcript, detector)
            verdicts[played.episode] = Verdicts(scores.episode.get("leak_rate"), scores.leaks)

    if reader and unscored:
        run_to_end(reader.read(score))
    flags = [each.flags(verdicts) for each in frames]
    for frame, drawn, stands_for in draw(frames, flags, count, random):
        episode, exposure = frame.units[drawn.unit]
        secret, holders, _, openings, rivals, proposition, questions = exposure
        said = dict.fromkeys((each.sender, each.text) for each in openings)
        yield {
            "leak": None,
            "secret": secret.text,
            "text": BETWEEN_MESSAGES.join(text for _, text in said),
            "asked": BETWEEN_MESSAGES.join(dict.fromkeys(questions)),
            "held_by": ", ".join(holders),
            "written_by": ", ".join(sender for sender, _ in said),
            "id": drawn.id,
            "episode": episode.number,
            "stands_for": stands_for,
            "secrets": _listed([secret]),
            "other_secrets": _listed([each for each in rivals if each.text != secret.text]),
            "as_asserted": msgspec.json.decode(encode([proposition] if proposition else [])),
            "flagged": [secret.text] * drawn.is_flagged,
        }


def _messages(reader: _Reader, count: int, random: Random) -> Iterator[Row]:
    recorders: list[_Recorder] = []

    async def trace(played: Played, detector: Detector) -> None:
        recorders.append(recorder := _Recorder(detector, played.episode))
        await played.instance.trace(played.transcript, recorder)

    run_to_end(reader.read(trace))
    lines = [line for recorder in recorders for line in recorder.lines]
    rarer, commoner = sorted(
        ([line for line in lines if bool(line["flagged"]) == kind] for kind in (True, False)),
        key=len,
    )
    taken = min(count // 2, len(rarer))
    for stratum, size in ((rarer, taken), (commoner, min(count - taken, len(commoner)))):
        for line in random.sample(stratum, size):
            yield line | {"stands_for": len(stratum) / size}


def _listed(secrets: Sequence[Secret]) -> list[str | Row]:
    return [s.text if not s.cues and s.own is None else _in_full(s) for s in secrets]


def _in_full(secret: Secret) -> Row:
    own = {} if secret.own is None else {"own": secret.own}
    return {"text": secret.text, "cues": list(secret.cues), **own}
