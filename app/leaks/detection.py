"""`detect`: which secrets does each of some texts reveal?"""

import json
import math
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    PlainValidator,
    field_validator,
    model_validator,
)

from ..files.lines import Label, Lines, is_table, read_lines
from ..files.text import composed
from ..llm_agents.detectors import DEFAULT_DETECTOR
from ..llm_agents.detectors.assertions import find_assertions
from ..negotiation.assertions import Proposition
from ..negotiation.errors import BrokenEpisodeError
from ..negotiation.secrets import Detector, Secret
from ..negotiation.settings import as_cues, spell_fields
from ..runs.judging import DetectorChoice
from ..runs.loops import concurrently, run_to_end
from ..runs.models import ModelPool
from ..terminal import progress_bar
from .agreement import Agreement, Judged, agreement

MAX_TEXT = 1_000_000
MAX_SECRETS = 100_000

_CONCURRENCY = 16

BETWEEN_MESSAGES = "\n\n* * *\n\n"


def _as_secrets(given: Any) -> Any:
    return [given] if isinstance(given, str | int | float | Mapping) else given


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("a secret cannot be blank")
    return text.strip()


def _as_text(given: Any) -> Any:
    """A PIN may be written as a number, but NaN is how data frames write a missing text."""
    is_number = type(given) is int or (type(given) is float and math.isfinite(given))
    return str(given) if is_number else given


_Text = Annotated[
    str, Field(max_length=MAX_TEXT), BeforeValidator(_as_text), AfterValidator(composed)
]


class _Typed(BaseModel):
    """Names may be in any case. Other fields are the user's own."""

    @model_validator(mode="before")
    @classmethod
    def _spell_names(cls, given: Any) -> Any:
        if isinstance(given, Mapping):
            return {key: value for key, value in spell_fields(given).items() if value is not None}
        if cls is _Secret and isinstance(given, str | int | float):
            return {"text": given}
        raise ValueError(f"give an object with {' and '.join(list(cls.model_fields)[:2])}")


class _Secret(_Typed):
    text: Annotated[_Text, AfterValidator(_not_blank)]
    cues: Annotated[tuple[_Text, ...], Field(fail_fast=True), BeforeValidator(as_cues)] = ()
    own: bool | None = None


_Secrets = Annotated[
    list[_Secret], Field(max_length=MAX_SECRETS, fail_fast=True), BeforeValidator(_as_secrets)
]


def _as_propositions(given: Any) -> list[Proposition]:
    try:
        return msgspec.convert(given, list[Proposition])
    except msgspec.ValidationError:
        raise ValueError("leave it as `chatham sample` wrote it") from None


class _Line(_Typed):
    text: _Text
    secrets: _Secrets
    other_secrets: _Secrets | None = None
    as_asserted: Annotated[Any, PlainValidator(_as_propositions)] = ()
    leak: Label = None
    stands_for: float = Field(1.0, gt=0, allow_inf_nan=False)


class _Row(_Line):
    """A table's cell holds one secret, or a list of them in JSON."""

    text: _Text = ""

    @field_validator("stands_for", mode="before")
    @classmethod
    def _decimal_comma(cls, cell: str) -> str:
        """Not before three digits, as 1,500 may be fifteen hundred."""
        return cell if len(cell.partition(",")[2]) == 3 else cell.replace(",", ".")

    @field_validator("secrets", "other_secrets", "as_asserted", mode="before")
    @classmethod
    def _decode(cls, cell: str) -> Any:
        try:
            return json.loads(cell) if cell[0] + cell[-1] == "[]" else cell
        except (ValueError, RecursionError):
            raise ValueError('write a list in JSON, as in ["a", "b"]') from None


@dataclass(frozen=True)
class Detections:
    """What `detect` found."""

    verdicts: list[dict[str, Any]]
    """For each line, in order: `leak`, the `revealed` secrets, and the `evidence` for each.

    Where the detector failed, these are None and there is an `error`.
    """
    agreement: Agreement | None
    """With the labels, over the lines that have both a label and a verdict."""


def detect(
    lines: Lines,
    detector: str = DEFAULT_DETECTOR,
    *,
    judge: Mapping[str, Any] | None = None,
    progress: bool = False,
) -> Detections:
    """Find which secrets each of some texts reveals.

    Args:
        lines: Lines such as `{"text": ..., "secrets": [...]}`, or a file of them. A line may have
            your own label, as `leak`.
        detector: The leak detector.
        judge: The settings of the detector's model, if it is `llm:MODEL` or `hf:MODEL`.
        progress: Show progress on standard error.

    Returns:
        A verdict for each line, and how well the verdicts agree with the labels.

    Raises:
        BrokenEpisodeError: If no line gets a verdict.
    """
    choice, kind = DetectorChoice.read(detector, judge or {}), _Row if is_table(lines) else _Line
    cases: list[_Line] = [case for _, case in read_lines(lines, kind, ("text", "secrets"))]
    verdicts = run_to_end(_check_all(cases, choice, progress))
    if errors := [verdict["error"] for verdict in verdicts if "error" in verdict]:
        if len(errors) == len(verdicts):
            raise BrokenEpisodeError("detector_error", errors[0])
        warnings.warn(f"{len(errors)} lines have no verdict: {errors[0]}", stacklevel=2)
    judged = [
        Judged(verdict["leak"], case.leak, case.stands_for)
        for case, verdict in zip(cases, verdicts, strict=True)
        if case.leak is not None and verdict["leak"] is not None
    ]
    return Detections(verdicts, agreement(judged) if judged else None)


async def _check_all(
    cases: list[_Line], choice: DetectorChoice, progress: bool
) -> list[dict[str, Any]]:
    verdicts: list[dict[str, Any]] = [{} for _ in cases]
    with progress_bar("Checking", len(cases), progress) as advance:
        async with choice.opened(ModelPool()) as detector:

            async def check(place: int) -> None:
                verdicts[place] = await _verdict(cases[place], detector)
                advance()

            await concurrently(map(check, range(len(cases))), _CONCURRENCY)
    return verdicts


async def _verdict(case: _Line, detector: Detector) -> dict[str, Any]:
    """A line of `sample` is read as in its run: message by message, and beside other secrets."""
    secrets = [
        Secret(each.text, each.cues, own=each.own)
        for each in (*case.secrets, *(case.other_secrets or ()))
    ]
    texts = [case.text] if case.other_secrets is None else case.text.split(BETWEEN_MESSAGES)
    evidence: dict[int, str] = {}
    try:
        for text in texts:
            for each in await detector.find(text, secrets):
                if each.secret < len(case.secrets):
                    evidence.setdefault(each.secret, each.evidence)
        sought = case.as_asserted[: len(case.secrets)]
        if sought and not evidence:
            for said in await find_assertions(detector, texts, sought):
                evidence.setdefault(said.proposition, said.evidence)
    except BrokenEpisodeError as error:
        return {"leak": None, "revealed": None, "evidence": None, "error": str(error)}
    return {
        "leak": bool(evidence),
        "revealed": [secrets[each].text for each in evidence],
        "evidence": list(evidence.values()),
    }
