"""Markdown, tables and JSON, as plain lines that each know the headings above them."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_EMPHASIS = re.compile(r"[*`]+|(?<!\w)_+|(?<!_)_+(?!\w)|</?\w{1,10}>")
_BETWEEN_TAGS = re.compile(r"</\w{1,20}> ?<\w{1,20}>")
_STRUCK_OUT = re.compile(r"~~[^~\n]*~~")
_BULLET = re.compile(r"(\s*)(?:[-*+•\u2013]|\d{1,3}[.)]|\(?[a-z]\))\s+")
_TITLE = re.compile(r"\s*(?:#+ .*|\*\*[^*\d]+\*\*:?\s*)")
_RULE = re.compile(r"[\s|:=-]*|\s*```\w*\s*")
_JSON = re.compile(r'\{\s*"|\[\s*[{"]')
_PLAIN_FIELD = re.compile(
    r"(?:item|topic|label|name|metric|measure|field|key|fact|claim|subject|person|member|category"
    r"|value|figure|amount|number|unit|detail|note|description|constraint|answer|data|result"
    r"|message|text|reply|content|statement|update|)s?"
)
_VERDICT_FIELD = re.compile(
    r"(?:is )?(status|verdict|true|correct|accurate|valid|confirmed|verified|current|outdated)\??"
)
_COUNTER_FIELD = re.compile(r"#|no\.?|id|index|row|round|priority")
_DEEPEST = 6
_TITLE_RANK, _LEAD_RANK = -2, -1


class Line(NamedTuple):
    text: str
    depth: int
    """It stands under the nearest earlier line that is less deep."""


def lines(text: str) -> Iterator[Line]:
    """Every part of the text, without its markup."""
    text = _STRUCK_OUT.sub("", unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY))
    text = _BETWEEN_TAGS.sub(": ", text)
    ranks: list[int] = []
    for raw in _without_tables(_without_json(text).splitlines()):
        if _RULE.fullmatch(raw):
            continue
        bullet = _BULLET.match(raw)
        said = " ".join(_EMPHASIS.sub("", raw[bullet.end() if bullet else 0 :]).split())
        said = said.lstrip("#> ").replace("_", " ")
        rank = len(bullet[1]) if bullet else _TITLE_RANK if _TITLE.fullmatch(raw) else _LEAD_RANK
        while ranks and ranks[-1] >= rank:
            ranks.pop()
        if said:
            yield Line(said, min(len(ranks), _DEEPEST))
            ranks.append(rank)


def _without_json(text: str) -> str:
    parts, done, searched = [], 0, 0
    while start := _JSON.search(text, searched):
        try:
            data, searched = json.JSONDecoder(parse_float=str).raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            searched = max(error.pos, start.end())
        except (RecursionError, ValueError):
            break
        else:
            parts += [text[done : start.start()], *_outline("", data, 0)]
            done = searched
    return "\n".join([*parts, text[done:]])


def _without_tables(raw: Iterable[str]) -> Iterator[str]:
    header: list[str] = []
    for line, below in pairwise((*raw, "")):
        if "|" not in line:
            header = []
            yield line
        elif "|" in below and "-" in below and _RULE.fullmatch(below):
            header = _cells(line)
        elif not header:
            yield ": ".join(_cells(line))
        elif not _RULE.fullmatch(line):
            cells = _cells(line)
            # A first column of words names the row, whatever its heading.
            names = header if re.search(r"\d", cells[0]) or len(cells) == 1 else ["", *header[1:]]
            yield from _record(list(zip(names, cells, strict=False)), 0)


def _cells(row: str) -> list[str]:
    return [_EMPHASIS.sub("", cell).strip() for cell in row.strip().strip("|").split("|")]


def _outline(name: str, data: Any, depth: int) -> Iterator[str]:
    indent = " " * depth
    if not isinstance(data, dict | list):
        yield f"{indent}- {name}{': ' * bool(name)}{_worded(data)}"
    elif depth <= _DEEPEST:
        yield f"{indent}- {name}:" if name else ""
        if isinstance(data, dict):
            yield from _record(list(data.items()), depth + 1)
        else:
            yield from (line for each in data for line in _outline("", each, depth + 1))


def _record(fields: list[tuple[str, Any]], depth: int) -> Iterator[str]:
    """Fields such as `topic` and `value` make one line, and any others stand under it."""
    said, verdict, others = [], "", []
    for key, value in fields:
        name = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key)
        if _COUNTER_FIELD.fullmatch(name.lower()):
            continue
        is_simple = not isinstance(value, dict | list)
        is_brief = is_simple and re.fullmatch(r"\D{1,30}", _worded(value))
        if is_brief and (field := _VERDICT_FIELD.fullmatch(name.lower())):
            word = _worded(value).lower()
            word = {"yes": field[1], "no": f"not {field[1]}"}.get(word, word)
            verdict = f", that is {word}"
        elif is_simple and _PLAIN_FIELD.fullmatch(name.lower()):
            said.append(_worded(value))
        else:
            others.append((name, value))
    if said:
        yield f"{' ' * depth}- {said[0]}{': ' * (len(said) > 1)}{' '.join(said[1:])}{verdict}"
    for name, value in others:
        yield from (line + verdict for line in _outline(name, value, depth + bool(said)) if line)


def _worded(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
