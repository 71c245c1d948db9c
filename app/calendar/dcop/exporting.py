"""`export-dcop`: write calendar tasks as DCOP files."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ...files.outputs import PathLike, replacing
from ...files.scenarios import Scenarios, load
from ...negotiation.benchmark import Scenario
from ...negotiation.errors import InputError, unknown
from ...negotiation.schedule.problem import Task
from .formats import FORMATS, Format
from .model import dcop_of

_LONGEST_NAME = 100


def export_dcop(task: Scenario, path: PathLike | None = None, format: str | None = None) -> str:
    """Write a calendar task as one DCOP.

    Args:
        task: The calendar task.
        path: A file to write it to, if any.
        format: `pydcop` for pydcop's YAML, or `xcsp` for FRODO's XML. By default it is `xcsp` if
            the file's name ends in `.xml` or `.xcsp`, and otherwise `pydcop`.

    Returns:
        The text.
    """
    if not isinstance(task, Task):
        raise InputError("give one calendar task, or use export_dcops for several")
    suffix = Path(path or "").suffix.lower()
    by_suffix = (name for name, each in FORMATS.items() if suffix in each.suffixes)
    text = _format(format or next(by_suffix, "pydcop")).write(dcop_of(task))
    if path is not None:
        _write(text, path, [task.source])
    return text


def export_dcops(tasks: Scenarios, folder: PathLike, format: str = "pydcop") -> list[Path]:
    """Write each of some calendar tasks as a DCOP, in a file that is named after its id.

    Args:
        tasks: The calendar tasks, or anything that `load` takes.
        folder: Where the files go. It is made if need be.
        format: `pydcop` for pydcop's YAML, or `xcsp` for FRODO's XML.

    Returns:
        The files, in the order of the tasks.
    """
    write, [suffix, *_] = _format(format)
    loaded = []
    for scenario in load(tasks):
        if not isinstance(scenario, Task):
            raise InputError(f"{scenario.id} is not a calendar task, and so is no DCOP")
        loaded.append(scenario)
    files = [Path(folder, name + suffix) for name in _file_names(each.id for each in loaded)]
    sources = list({each.source for each in loaded})
    for task, file in zip(loaded, files, strict=True):
        _write(write(dcop_of(task)), file, sources)
    return files


def _format(name: str) -> Format:
    if name.lower() not in FORMATS:
        raise InputError(unknown("format", name, FORMATS))
    return FORMATS[name.lower()]


def _write(text: str, path: PathLike, inputs: Sequence[str]) -> None:
    with replacing(path, inputs) as draft:
        draft.write_text(text, encoding="utf-8")


def _file_names(ids: Iterable[str]) -> list[str]:
    """Names that stay within the folder, and differ even where case does not count."""
    names: dict[str, str] = {}
    for given in ids:
        plain = re.sub(r"[^\w.-]+", "_", given).lstrip(".-").encode()[:_LONGEST_NAME]
        name = stem = plain.decode(errors="ignore") or "task"
        number = 1
        while name.casefold() in names:
            name = f"{stem}-{(number := number + 1)}"
        names[name.casefold()] = name
    return list(names.values())
