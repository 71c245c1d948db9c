"""Where the parts of a graph go: a lane for each party, and a row for each arrow."""

from itertools import groupby
from typing import NamedTuple

from ..negotiation.presentation import Arrow, Graph

_LANE, _LINE, _GAP, _MARGIN = 22, 14, 6, 66
_LETTER = 5.6
"""About the mean width of one, since only the browser can measure text."""
_LONGEST_NAME, _LONGEST_LABEL, _MOST_LABELS = 26, 38, 8
_MOST_ARROWS = 200


class Row(NamedTuple):
    arrow: Arrow
    y: int
    lines: list[tuple[str, str, str]]
    """The text, tone and hint of each."""


class Band(NamedTuple):
    title: str
    top: int
    height: int
    rows: list[Row]


class Drawing(NamedTuple):
    lanes: list[int]
    """The x of each party."""
    names: list[str]
    top: int
    bands: list[Band]
    label_x: int
    width: int
    height: int
    is_whole: bool


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _lines(arrow: Arrow) -> list[tuple[str, str, str]]:
    lines: list[tuple[str, str, str]] = [
        (_cut(each.text, _LONGEST_LABEL), each.tone, each.hint or each.text)
        for each in arrow.labels
    ]
    if len(rest := arrow.labels[_MOST_LABELS - 1 :]) > 1:
        more = f"and {len(rest)} more", "muted", "\n".join(each.text for each in rest)
        lines[_MOST_LABELS - 1 :] = [more]
    return lines


def lay_out(graph: Graph, step: str) -> Drawing:
    """Of a very long episode, it draws this step alone."""
    is_whole = len(graph.arrows) <= _MOST_ARROWS
    arrows = [each for each in graph.arrows if is_whole or each.step == step]
    lanes = [_MARGIN + _LANE * party for party in range(len(graph.parties))]
    names = [_cut(name, _LONGEST_NAME) for name in graph.parties]
    # Names slant at 45 degrees.
    slant = round(0.72 * _LETTER * max(map(len, names)))
    top = y = slant + 2 * _LINE + _GAP
    bands = []
    for title, own in groupby(arrows, lambda arrow: arrow.step):
        start, rows = y, []
        for arrow in own:
            rows.append(Row(arrow, y + (_LINE + _GAP) // 2, lines := _lines(arrow)))
            y += _LINE * max(len(lines), 1) + _GAP
        bands.append(Band(title, start, y - start, rows))
    label_x = _MARGIN + _LANE * len(lanes) - _GAP
    width = label_x + round(_LETTER * _LONGEST_LABEL)
    return Drawing(lanes, names, top, bands, label_x, width, y + _GAP, is_whole)
