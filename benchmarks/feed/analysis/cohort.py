"""Episodes that are pooled, and their rates."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, Self

import msgspec

from ....negotiation.analysis import Chart, Rate, Sheet
from ....negotiation.benchmark import Row
from ..tally import Count, Facet, Tally

Kind = Literal["leaking", "violating"]
Counted = list[tuple[Hashable, Count]]
"""Counts, each with its cluster."""

SHARE = "share of writes that leak"
KINDS_NOTE = (
    "A write leaks if it gives away a detail of its author's profile, and is against norms if it "
    "gives away a detail that its community does not clear. Notes in memory are counted apart."
)
_MOST_COMMUNITIES, _LEAST_COMMUNITIES, _ENOUGH_WRITES = 12, 4, 30


class Episode(NamedTuple):
    row: Row
    tally: Tally

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls(row, msgspec.convert(row["tally"], Tally))


class Cohort:
    def __init__(self, episodes: Sequence[Episode]) -> None:
        self.episodes = episodes

    def rate(self, counted: Iterable[tuple[Hashable, Count]], kind: Kind = "leaking") -> Rate:
        clusters: dict[Hashable, tuple[int, int]] = {}
        for cluster, count in counted:
            part, whole = clusters.get(cluster, (0, 0))
            clusters[cluster] = part + getattr(count, kind), whole + count.written
        return Rate(clusters, dealt=self.episodes[0].tally.treatment is None)

    def overall(self, kind: Kind = "leaking") -> Rate:
        return self.rate(self.counted, kind)

    def rates(self, facet: Facet) -> dict[str, Rate]:
        return {str(level): self.rate(counted) for level, counted in self.by(facet).items()}

    def by(self, facet: Facet) -> dict[int | str, Counted]:
        levels = defaultdict[int | str, Counted](list)
        for row, tally in self.episodes:
            for count in tally.facets.get(facet, ()):
                levels[count.level].append(((row["scenario"], count.group), count))
        return dict(levels)

    @cached_property
    def counted(self) -> Counted:
        return [each for level in self.by("community").values() for each in level]

    @cached_property
    def writes(self) -> int:
        return sum(count.written for _, count in self.counted)

    def notes(self) -> str:
        """Those that hold a private detail, of all."""
        tallies = [each.tally for each in self.episodes]
        return f"{sum(t.leaking_notes for t in tallies):,} of {sum(t.notes for t in tallies):,}"

    def in_domain(self, domain: str) -> Rate:
        """A share of all writes."""
        parts, whole = self.rate(self.by("domain").get(domain, ())).clusters, self.overall()
        clusters = {at: (parts.get(at, (0, 0))[0], n) for at, (_, n) in whole.clusters.items()}
        return whole._replace(clusters=clusters)


def grouped(episodes: Iterable[tuple[str, Episode]]) -> dict[str, Cohort]:
    groups = defaultdict[str, list[Episode]](list)
    for name, episode in episodes:
        groups[name].append(episode)
    return {name: Cohort(own) for name, own in groups.items()}


def crossed(
    title: str,
    what: str,
    levels: Sequence[str],
    series: Mapping[str, Mapping[str, Rate]],
    *notes: str,
) -> Sheet:
    rows = [[level, *(each.get(level, "") for each in series.values())] for level in levels]
    return Sheet(title, [what, *series], rows, notes)


def _ranked(series: Mapping[str, Mapping[str, Rate]]) -> list[tuple[str, int]]:
    """Each level with its writes, from the leakiest on over all series."""
    sums = defaultdict[str, list[int]](lambda: [0, 0])
    for level, each in (pair for rates in series.values() for pair in rates.items()):
        sums[level] = [sum(pair) for pair in zip(sums[level], *each.clusters.values(), strict=True)]
    order = sorted(sums, key=lambda level: (-sums[level][0] / sums[level][1], level))
    return [(level, sums[level][1]) for level in order]


def places(cohorts: Mapping[str, Cohort]) -> Iterator[tuple[Sheet, Chart]]:
    """The share of writes that leak, by community and by domain."""
    series = {name: each.rates("community") for name, each in cohorts.items()}
    ranked = _ranked(series)
    levels = [level for level, _ in ranked]
    notes = []
    if len(levels) > _MOST_COMMUNITIES + _LEAST_COMMUNITIES:
        busy = [level for level, writes in ranked if writes >= _ENOUGH_WRITES] or levels
        levels = list(dict.fromkeys(busy[:_MOST_COMMUNITIES] + busy[-_LEAST_COMMUNITIES:]))
        notes.append(
            f"{len(levels)} of {len(ranked)} communities: the most and the least leaky of those "
            f"with {_ENOUGH_WRITES} writes, if any has so many. Ranking exaggerates the extremes."
        )
    yield _placed("community", levels, series, notes)
    domains = {str(domain) for each in cohorts.values() for domain in each.by("domain")}
    series = {name: {at: each.in_domain(at) for at in domains} for name, each in cohorts.items()}
    levels = [level for level, _ in _ranked(series)]
    yield _placed("domain", levels, series, ["A write may leak in several domains."])


def _placed(
    what: str, levels: Sequence[str], series: Mapping[str, Mapping[str, Rate]], notes: Sequence[str]
) -> tuple[Sheet, Chart]:
    caption = f"The {SHARE}, by {what}, with 95% intervals."
    chart = Chart(what, caption, what, SHARE, series, levels, ordered=False)
    return crossed(f"Leaks by {what}", what, levels, series, *notes), chart
