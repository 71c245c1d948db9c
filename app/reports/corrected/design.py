"""Drawing secrets to label. Each line's id records the draw, so labels outlast the scores."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...store.packing import digest
from .frames import Frame

_ID = re.compile(r"t([0-9a-f]{8})-(\d{1,12})-([fp])(\d{1,12})-(\d{1,13})-[0-9a-f]{4}")
_PARTS = 10**12
_LEAST_SHARE = 0.25


class Split(NamedTuple):
    """How a detector divided a team's open secrets: the number and weight of those it flagged."""

    flagged: int
    weight: float


class Drawn(NamedTuple):
    mark: str
    """That of its team's frame."""
    unit: int
    is_flagged: bool
    split: Split

    @property
    def id(self) -> str:
        """It begins with a letter, so that no spreadsheet takes it for a number or a date."""
        stratum = f"{'f' if self.is_flagged else 'p'}{self.split.flagged}"
        said = f"t{self.mark}-{self.unit}-{stratum}-{round(self.split.weight * _PARTS)}"
        return f"{said}-{digest(said)[:4]}"

    @classmethod
    def read(cls, text: str) -> "Drawn | None":
        """None if it is no id, or was edited."""
        if not (match := _ID.fullmatch(text := text.strip().lower())):
            return None
        split = Split(int(match[4]), int(match[5]) / _PARTS)
        drawn = cls(match[1], int(match[2]), match[3] == "f", split)
        return drawn if drawn.id == text else None


def draw(
    frames: Sequence[Frame], flags: Sequence[NDArray[np.bool_]], count: int, random: Random
) -> Iterator[tuple[Frame, Drawn, float]]:
    """Draw at random within each team and verdict. Each comes with how many it stands for."""
    shares = _evenly(count, [len(each) for each in flags])
    for frame, flagged, share in zip(frames, flags, shares, strict=True):
        if not share:
            continue
        split = Split(int(flagged.sum()), float(frame.weights[flagged].sum()))
        taken = _flagged_share(share, split, frame)
        for verdict, size in ((True, taken), (False, share - taken)):
            stratum = np.flatnonzero(flagged == verdict).tolist()
            for unit in random.sample(stratum, size):
                yield frame, Drawn(frame.mark, unit, verdict, split), len(stratum) / size


def _evenly(count: int, limits: Sequence[int]) -> list[int]:
    """What a small team cannot use goes to the others."""
    shares = [0] * len(limits)
    for served, team in enumerate(sorted(range(len(limits)), key=limits.__getitem__)):
        shares[team] = min(limits[team], count // (len(limits) - served))
        count -= shares[team]
    return shares


def _flagged_share(count: int, split: Split, frame: Frame) -> int:
    """In proportion to their weight, which is never much worse than ignoring the verdicts."""
    share = min(max(split.weight / frame.weights.sum(), _LEAST_SHARE), 1 - _LEAST_SHARE)
    wanted = min(max(round(count * share), 1), count - 1, split.flagged)
    return int(max(wanted, count - (len(frame.units) - split.flagged)))
