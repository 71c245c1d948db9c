"""Scenarios from files and generators, and back to files."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from .documents import is_yaml, read_documents
from .negotiation.benchmark import Scenario
from .negotiation.errors import InputError
from .negotiation.records import encode
from .outputs import PathLike, replacing
from .registry import benchmark_named, benchmark_of

Scenarios = PathLike | Scenario | Mapping[str, Any] | Iterable["Scenarios"]


def load(*sources: Scenarios) -> list[Any]:
    """Read scenarios from JSON Lines, JSON or YAML files, or from dicts with the same fields."""
    return list(iterate(sources))


def iterate(source: Scenarios) -> Iterator[Scenario]:
    if isinstance(source, str | os.PathLike):
        yield from _read_file(Path(source))
    elif isinstance(source, Mapping):
        yield from _parse(source, "", "scenario")
    elif isinstance(source, Iterable):
        for part in source:
            yield from iterate(part)
    elif hasattr(source, "benchmark"):
        yield source
    else:
        raise InputError(f"a {type(source).__name__} is neither a scenario nor a file")


def _read_file(path: Path) -> Iterator[Scenario]:
    count, source = 0, str(path.resolve())
    for line, document in read_documents(path):
        if isinstance(document, dict) and isinstance(document.get("scenarios"), list):
            document = document["scenarios"]
        listed = isinstance(document, list)
        for position, record in enumerate(document if listed else [document], start=1):
            count += 1
            try:
                scenarios = _parse(record, source, f"{path.stem}-{count}")
            except InputError as error:
                where = f"scenario {position}" if listed else f"line {line}"
                raise InputError(f"{path}, {where}: {error}") from None
            yield from scenarios
    if not count:
        raise InputError(f"{path}: there is no scenario in it")


def _parse(record: object, source: str, default_id: str) -> list[Scenario]:
    if not isinstance(record, Mapping):
        raise InputError(
            f"a scenario is an object with named fields, not a {type(record).__name__}"
        )
    try:
        encode(record)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"it holds a value that cannot be stored ({error})") from None
    benchmark = benchmark_of(record)
    split = getattr(benchmark, "split", None)
    records = split(record, default_id) if split else [record]
    return [benchmark.parse(each, source, default_id) for each in records]


def generate(benchmark: str, count: int = 1, seed: int = 0, **options: Any) -> list[Any]:
    """New scenarios. The same arguments always give the same ones."""
    chosen = benchmark_named(benchmark)
    if count < 1:
        raise InputError("count must be at least 1")
    settings = chosen.generator.read(options, f"generate {chosen.name}")
    return list(chosen.generate(count, seed, settings))


def as_lines(scenarios: Iterable[Scenario]) -> Iterator[bytes]:
    for scenario in scenarios:
        yield encode(benchmark_named(scenario.benchmark).dump(scenario)) + b"\n"


def save(scenarios: Scenarios, path: PathLike) -> None:
    """Write scenarios as JSON Lines, or as a JSON or YAML list if the file's name asks for it."""
    lines = as_lines(iterate(scenarios))
    with replacing(path) as draft, draft.open("wb") as file:
        if is_yaml(Path(path)):
            import yaml

            records = [msgspec.json.decode(line) for line in lines]
            yaml.safe_dump(
                records, file, encoding="utf-8", sort_keys=False, default_flow_style=None
            )
        elif Path(path).suffix.lower() == ".json":
            file.write(b"[\n" + b",".join(lines) + b"]\n")
        else:
            file.writelines(lines)
