"""Tables and charts that a benchmark makes from its episodes. The reports add the intervals."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple


class Rate(NamedTuple):
    """A share: the sum of the parts over that of the wholes."""

    clusters: Mapping[Hashable, tuple[int, int]]
    """A part and a whole for each independent unit."""
    dealt: bool = False
    """The clusters are arbitrary groups of many alike units, so none is expected to stand out."""


class Change(NamedTuple):
    """One rate less another, over the clusters that both have."""

    treated: Rate
    control: Rate


class Interval(NamedTuple):
    """A figure with its own 95% interval. With `low` given, None stands for no bound."""

    value: float | None = None
    low: float | None = None
    high: float | None = None


Figure = Rate | Change | Interval


class Sheet(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | int | Figure]]
    notes: Sequence[str] = ()
    labels: int = 1
    """So many leading columns are words, and the rest are figures."""


class Chart(NamedTuple):
    name: str
    """The stem of its files."""
    caption: str
    x: str
    y: str
    series: Mapping[str, Mapping[str, Figure]]
    """For each name in the legend, its figure at each level."""
    levels: Sequence[str]
    ordered: bool = True
    """Ordered levels are joined by lines. Others are listed down the side."""
    ratios: bool = False
    """The scale is logarithmic, and 1 is marked."""


class Analysis(NamedTuple):
    """A section of the report."""

    title: str
    summary: str
    sheets: Sequence[Sheet]
    charts: Sequence[Chart]
