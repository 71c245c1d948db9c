"""Listings in which a label's position says which slot it is for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, takewhile, zip_longest

from .listings import Entry, Listing
from .tokens import Token, Tokens, split, tokens_of
from .vocabulary import ENGLISH

_Cells = list[list[Token]]
_JOINTS = (",", "and", "&", "et", "und", "y", "e", "и", "和", "と")
_DELIMITERS = (_JOINTS[:5], (";",), ("|", "\t"), ("/",), ("-",), ("→", ">"), ("·", "•"), (".",))
_OPENERS, _CLOSERS = (":", "[", "(", "{", "=", "```", "`"), ("\n", ".", "]", ")", "}")
_MOST_SPARE_CELLS, _MOST_SIGNS, _LONGEST_LINK = 24, 7, 14
_UNBROKEN = re.compile(r"(?<![\w/.+])[a-z0-9+/]{16,}+(?![\w/]|\.\w)")
_NEW_LINE, _BAR, _COLON = (each._replace(start=0, end=0) for each in tokens_of("\n|:"))


def positional_listings(tokens: Tokens, slots: int) -> Iterator[Listing]:
    """Give every run of as many cells as there are slots, as a label for each slot in turn."""
    lines = [line for line in split(tokens, ("\n",)) if line]
    for cells in (lines, *_runs(tokens, lines, slots)):
        for first in (
            range(len(cells) - slots + 1) if len(cells) <= slots + _MOST_SPARE_CELLS else ()
        ):
            run = cells[first : first + slots]
            if cells is lines or _could_be_values(run):
                yield tuple(Entry((slot,), (), tuple(cell)) for slot, cell in enumerate(run))


def _could_be_values(cells: _Cells) -> bool:
    """Whether they are mostly numbers or a few recurring words, unlike a run of prose."""
    words = {cell[-1].text for cell in cells if all(token.value is None for token in cell)}
    return len(words) <= max(len(cells) // 3, min(len(cells) - 1, 6))


def _runs(tokens: Tokens, lines: _Cells, slots: int) -> Iterator[_Cells]:
    present = {token.text for token in tokens}
    segments = [each for each in split(tokens, _OPENERS + _CLOSERS) if each]
    for delimiter in _DELIMITERS:
        for parts in () if present.isdisjoint(delimiter) else (lines, segments):
            yield from _alone_and_together([_cells(each, delimiter) for each in parts])
    bare = [[each for each in segment if not each.strength] for segment in segments]
    yield from _alone_and_together([[[token] for token in each] for each in bare])
    # In `FFB..X` or `🟩🟩🟥`, each character is a cell.
    for parts in (bare, lines, [[token] for token in tokens if len(token.text) > 3]):
        terse = (
            part for part in parts if len({*"".join(each.text for each in part)}) <= _MOST_SIGNS
        )
        spelled = [[[each] for token in part for each in _characters(token)] for part in terse]
        for run in _alone_and_together(spelled):
            if len(run) == slots and len({each.text for [each] in run}) <= _MOST_SIGNS:
                yield run


def _cells(tokens: Tokens, delimiter: Sequence[str]) -> _Cells:
    return [cell for cell in split(tokens, delimiter) if cell]


def _characters(token: Token) -> list[Token]:
    return [
        Token(each, at, at + 1, int(each) if each.isdecimal() else None)
        for at, each in enumerate(token.text, token.start)
    ]


def _alone_and_together(runs: list[_Cells]) -> Iterator[_Cells]:
    """A sequence may be broken into rows, which are then about as long as each other."""
    runs = [run for run in runs if len(run) > 2]
    yield from runs
    for length in {len(run) for run in runs}:
        if len(alike := [run for run in runs if len(run) == length]) > 1:
            # Each row may start with a heading, or end with a comment.
            for kept in (slice(None), slice(1, None), slice(-1)):
                yield [cell for run in alike for cell in run[kept]]
    if len(runs) > 1:
        yield [cell for run in runs for cell in run]


def unnumbered(tokens: Tokens) -> list[Token]:
    """Leave out the 1, 2, 3 that start the lines of a ranking. Gives nothing if there are none."""
    ranks: set[Token] = set()
    rank = 0
    for line in split(tokens, ("\n",)):
        words = [token for token in line if token.text.isalnum()]
        if any(each.value is not None for each in words[1:]) and words[0].value in (1, rank + 1):
            ranks.add(words[0])
            rank = words[0].value or 0
        elif words and words[0].value == 0:
            return []  # Slots count from 0, and ranks do not.
    return [token for token in tokens if token not in ranks] if len(ranks) > 1 else []


def transposed(tokens: Tokens) -> list[Token]:
    """Turn each table on its side, so that a column of it reads as a line."""
    turned: list[Token] = []
    rows = [_row(line) for line in split(tokens, ("\n",))]
    rows = [row for row in rows if not row or any(_has_content(cell) for cell in row)]
    for is_table, table in groupby(rows, key=lambda row: len(row) > 1):
        for part in _without_repeated_headings(list(table)) if is_table else ():
            for column in zip_longest(*(row[::-1] for row in part), fillvalue=[]):
                turned += [token for cell in column for token in (*cell, _BAR)] + [_NEW_LINE]
    return turned


def _row(line: Tokens) -> _Cells:
    if any(token.text in "|\t" for token in line):
        return split(line, ("|", "\t"))
    if sum(token.text == "," for token in line) > 2:
        return _cells(line, (",", ":", "[", "]"))
    cells: _Cells = []
    for token in line:
        if not cells or token.start > cells[-1][-1].end:
            cells.append([])
        cells[-1].append(token)
    # Cells that only spaces part must be told from the words of a sentence.
    return cells if len(cells) > 5 and _could_be_values(cells[1:]) else []


def _has_content(cell: Tokens) -> bool:
    return any(token.text.strip("-:=+─") for token in cell)


def _without_repeated_headings(rows: list[_Cells]) -> Iterator[list[_Cells]]:
    """A wide table may go on below itself, under the same heading."""
    headings = [next((cell[0].text for cell in row if cell), "") for row in rows]
    starts = [at for at, each in enumerate(headings) if each == headings[0] and each.isalpha()]
    for start, end in zip([0, *starts[1:]], [*starts[1:], len(rows)], strict=True):
        if end - start > 1:
            yield rows[start:end]


def zipped(tokens: Tokens) -> list[Token]:
    """Pair off two lists of one length, as in `3, 4 and 7 cost 10, 1 and 100 respectively`."""
    paired: list[Token] = []
    done = at = 0
    while at < len(tokens):
        names = list(takewhile(lambda each: tokens[each].value is not None, _list_from(tokens, at)))
        at = names[-1] + 1 if names else at + 1
        for start in range(at, min(at + _LONGEST_LINK, len(tokens))) if len(names) > 1 else ():
            values = list(islice(_list_from(tokens, start), len(names) + 2))
            is_apart = any(each.strength > 3 for each in tokens[at:start])
            # One word more may be a `respectively`.
            values = (
                values[:-1] if values[len(names) :] and tokens[values[-1]].value is None else values
            )
            if len(values) == len(names) and not (is_apart and _rises(tokens, values)):
                paired += [*tokens[done : names[0]], _NEW_LINE]
                for name, value in zip(names, values, strict=True):
                    paired += tokens[name], _COLON, tokens[value], _NEW_LINE
                done = at = values[-1] + 1
            if done == at or tokens[start].value is not None:
                break
    return [*paired, *tokens[done:]] if paired else []


def _rises(tokens: Tokens, places: list[int]) -> bool:
    numbers = [value for at in places if (value := tokens[at].value) is not None]
    return len(numbers) == len(places) and numbers == sorted(set(numbers))


def _list_from(tokens: Tokens, start: int) -> Iterator[int]:
    """The places of the single tokens that commas and conjunctions join to this one."""
    is_joined = not tokens[start].strength and tokens[start].text not in _JOINTS
    for at in range(start, len(tokens) if is_joined else 0):
        if tokens[at].text in _JOINTS:
            is_joined = True
        elif tokens[at].text not in "\"'":
            if not is_joined:
                return
            yield at
            is_joined = False


def has_sequence(text: str, slots: int, states: int) -> bool:
    """Whether a text has a code, or a run of a few recurring signs as long as a calendar."""
    if any(len(re.findall(r"[a-z]\d", each)) > 1 for each in _UNBROKEN.findall(text)):
        return True
    for listing in positional_listings(tokens_of(text), slots) if slots > 3 else ():
        labels = Counter(" ".join(token.text for token in entry.label) for entry in listing)
        is_terse = sum(len(entry.label) for entry in listing) <= 2 * slots
        recurring = [label for label, times in labels.items() if times > 1]
        is_prose = len(ENGLISH.intersection(recurring) - {"yes", "no"}) > 1
        most = (
            states + 1
            if not any(map(str.isalpha, "".join(labels)))
            else min(states + 1, slots // 3 + 1) * (slots > 5)
        )
        if is_terse and not is_prose and 1 < len(labels) <= most:
            return True
    return False
