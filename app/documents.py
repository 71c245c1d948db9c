"""Reading the JSON, JSON Lines and YAML files that users give, with a line for each value."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from .negotiation.errors import InputError

MAX_JSON_BYTES = 256 * 2**20
MAX_YAML_BYTES = 4 * 2**20
MAX_YAML_VALUES = 1_000_000
MAX_DEPTH = 64

_GAP = re.compile(r"[\s,]*")
_NO_PLAIN_NUMBER = re.compile(r":|^[-+]?0[0-9_]+$")
_decoder = json.JSONDecoder()


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > most_bytes:
        raise InputError(f"{path}: larger than the limit of {most_bytes // 2**20} MB")
    return data


def read_text(path: Path, most_bytes: int) -> str:
    data = read_bytes(path, most_bytes)
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it again as UTF-8") from None


def read_documents(path: Path) -> Iterator[tuple[int, Any]]:
    """Each top-level value in the file, with the line that it starts on."""
    if is_yaml(path):
        return _yaml_documents(read_text(path, MAX_YAML_BYTES), path)
    return _json_documents(read_text(path, MAX_JSON_BYTES), path)


def _json_documents(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    line, start, end = 1, 0, 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = _decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = f"{path}, line {error.lineno}, column {error.colno}"
            raise InputError(f"{where}: not valid JSON ({error.msg})") from None
        except (RecursionError, ValueError):
            raise InputError(
                f"{path}, line {line}: nested too deeply, or a number too long"
            ) from None
        yield line, value


@cache
def _yaml_loader() -> Any:
    """YAML 1.1 would read 12:30 as 750 and 0450 as 296, so such values stay text."""
    import yaml

    class Loader(yaml.CSafeLoader):
        pass

    def number(loader: Loader, node: Any) -> Any:
        is_text = _NO_PLAIN_NUMBER.search(node.value)
        return node.value if is_text else yaml.CSafeLoader.yaml_constructors[node.tag](loader, node)

    for kind in "int", "float":
        Loader.add_constructor(f"tag:yaml.org,2002:{kind}", number)
    return Loader


def _yaml_documents(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    import yaml

    loader = _yaml_loader()(text)
    try:
        _check_yaml_size(text, path)
        while loader.check_node():
            node: Any = loader.get_node()
            _check_yaml_keys(node, path)
            if (value := loader.construct_document(node)) is not None:
                yield node.start_mark.line + 1, value
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: not valid YAML ({error.problem})") from None
    except InputError:
        raise
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: not valid YAML ({error})") from None


def _check_yaml_size(text: str, path: Path) -> None:
    """Count values as they will be once aliases are expanded, before building any."""
    import yaml

    total, sizes = 0, dict[str | None, int]()
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            # Until it closes, an alias to it would be a value that holds itself.
            sizes[event.anchor] = MAX_YAML_VALUES
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = total - before
        total += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise InputError(f"{path}: nested more than {MAX_DEPTH} deep")
        if total > MAX_YAML_VALUES:
            raise InputError(f"{path}: more than {MAX_YAML_VALUES} values, aliases expanded")


def _check_yaml_keys(root: Any, path: Path) -> None:
    """YAML would keep the last of two equal keys and lose the first without a word."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.id == "sequence":
            waiting += node.value
        elif node.id == "mapping":
            seen = set()
            for key, value in node.value:
                if key.id == "scalar" and key.value in seen:
                    line = key.start_mark.line + 1
                    raise InputError(f"{path}, line {line}: {key.value!r} is given twice")
                seen.add(key.value if key.id == "scalar" else None)
                waiting.append(value)
