"""Transcripts, scores and scenarios in the form that the store holds."""

import hashlib
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from ..negotiation.benchmark import Scores
from ..negotiation.events import Transcript
from ..negotiation.records import decode, encode
from .faults import damaged

_EVENTS_PER_CHUNK = 2_000


class PackedScores(NamedTuple):
    error: str | None
    scores: str | None = None
    agents: str | None = None
    leaks: str | None = None


def as_text(value: object) -> str:
    return encode(value).decode()


def digest(value: object) -> str:
    return hashlib.sha256(
        msgspec.json.encode(msgspec.json.decode(encode(value)), order="sorted")
    ).hexdigest()


def pack(value: object) -> bytes:
    return zlib.compress(encode(value), level=1)


def unpack(blob: bytes, kind: Any = Any) -> Any:
    try:
        return decode(zlib.decompress(blob), kind)
    except (zlib.error, msgspec.MsgspecError, TypeError) as error:
        raise damaged(error) from None


def pack_scores(scores: Scores) -> PackedScores:
    return PackedScores(
        None, as_text(scores.episode), as_text(scores.agents), as_text(scores.leaks)
    )


def pack_transcript(transcript: Transcript) -> list[bytes]:
    starts = range(0, len(transcript), _EVENTS_PER_CHUNK)
    return [pack(transcript[start : start + _EVENTS_PER_CHUNK]) for start in starts]


def unpack_transcript(chunks: Iterable[bytes]) -> Transcript:
    return [event for chunk in chunks for event in unpack(chunk, Transcript)]
