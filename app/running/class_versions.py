"""Noticing edits to an agent that is handed over as a class, as from a script or a notebook.

Such a class may have no file, or run code that its file no longer holds. So its version covers the
code and the values that are loaded, besides the files.
"""

import argparse
import hashlib
import inspect
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from types import CodeType, FunctionType, SimpleNamespace
from weakref import WeakKeyDictionary

from .user_files import files_version, is_users

_first_files: WeakKeyDictionary[type, str] = WeakKeyDictionary()
_same_as: dict[str, str] = {}


def class_version(agent: type) -> str:
    file = Path(getattr(sys.modules.get(agent.__module__), "__file__", None) or "")
    files = files_version(file.resolve()) if file.is_file() else ""
    loaded = list(_describe(agent.__mro__, {}))
    parts = _first_files.setdefault(agent, files), files, loaded
    version = hashlib.sha256(repr(parts).encode()).hexdigest()
    return _same_as.get(version, version)


@contextmanager
def own_changes_ignored(agents: Iterable[type]) -> Iterator[None]:
    """What an agent changes while it plays, such as a count of its turns, is no edit."""
    before = {agent: class_version(agent) for agent in agents}
    try:
        yield
    finally:
        _same_as.update({class_version(agent): version for agent, version in before.items()})


def _describe(value: object, seen: dict[int, object]) -> Iterator[object]:
    """The user's code and plain data that the value leads to. A library's objects are left out."""
    if isinstance(value, str | bytes | int | float | PurePath | None):
        yield value
    elif isinstance(value, set | frozenset):
        yield sorted(repr(list(_describe(each, {}))) for each in value)
    elif isinstance(value, tuple):
        yield [list(_describe(each, seen)) for each in value]
    elif id(value) not in seen:
        seen[id(value)] = value
        yield from _describe(_parts(value), seen)


def _parts(value: object) -> tuple[object, ...]:
    if isinstance(value, list):
        return tuple(value)
    if isinstance(value, dict):
        return tuple(value.items())
    if isinstance(value, CodeType):
        return value.co_code, value.co_names, value.co_consts
    if isinstance(value, staticmethod | classmethod):
        return (value.__func__,)
    if isinstance(value, property):
        return (value.fget,)
    if inspect.isfunction(value):
        return _function_parts(value) if is_users(value.__module__) else ()
    if inspect.isclass(value):
        own = tuple(
            part
            for name, part in vars(value).items()
            if not name.startswith("__") or callable(part)
        )
        return (*own, *value.__bases__) if is_users(value.__module__) else ()
    if type(value).__module__ == "numpy" and hasattr(value, "tobytes"):
        return (value.tobytes(),)
    is_plain = isinstance(value, SimpleNamespace | argparse.Namespace)
    if is_plain or is_users(type(value).__module__):
        return type(value), getattr(value, "__dict__", None)
    return ()


def _function_parts(function: FunctionType) -> tuple[object, ...]:
    codes, captured = [function.__code__], []
    for code in codes:
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # It has no value yet.
            captured.append(cell.cell_contents)
    used = (function.__globals__.get(name) for code in codes for name in code.co_names)
    return function.__code__, function.__defaults__, function.__kwdefaults__, *captured, *used
