"""Loading users' own agents."""

import hashlib
import importlib
import importlib.util
import inspect
import sys
from collections.abc import Collection, Mapping
from contextlib import suppress
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from ..negotiation.errors import InputError, unknown
from .user_files import files_version, imported_files, is_users, stand_in

_loaded: dict[Path, tuple[ModuleType, str]] = {}


class UserAgent(NamedTuple):
    kind: type
    version: str
    imports: Mapping[str, Path]


def load(name: str, folder: Path) -> UserAgent:
    """`py:MODULE:CLASS`, where MODULE is importable from the folder or is a .py file."""
    module_name, class_name = _parts(name)
    if not module_name or not class_name:
        raise InputError(f"team {name}: write it as py:MODULE:CLASS")
    try:
        spec, file = _find(name, folder)
        imports, version = imported_files(file), files_version(file)
        module = _as_it_is_now(spec, file, imports, version)
    except (Exception, SystemExit) as error:
        raise InputError(f"team {name}: {type(error).__name__}: {error}") from error
    classes = {key: value for key, value in vars(module).items() if isinstance(value, type)}
    if class_name not in classes:
        raise InputError(f"team {name}: {unknown('class', class_name, classes)}")
    return UserAgent(checked(classes[class_name]), version, imports)


def checked(agent: type) -> type:
    if not inspect.iscoroutinefunction(getattr(agent, "act", None)):
        raise InputError(f"{agent.__name__} needs a method `async def act(self, observation)`")
    return agent


def forget(files: Collection[Path]) -> None:
    """Have the modules of these files loaded afresh."""
    for name in filter(is_users, sys.modules.keys() - {"__main__"}):
        if Path(getattr(sys.modules[name], "__file__", None) or "").resolve() in files:
            del sys.modules[name]
    for file in files:
        _loaded.pop(file, None)
        with suppress(OSError):
            Path(importlib.util.cache_from_source(file)).unlink()


def named_file(team: str, folder: Path) -> Path:
    """The file that is looked for first. It need not exist."""
    name = _parts(team)[0]
    return folder / (name if name.endswith(".py") else f"{name}.py")


def source_file(team: str, folder: Path) -> Path:
    return _find(team, folder)[1]


def _parts(team: str) -> tuple[str, str]:
    module_name, _, class_name = team.removeprefix("py:").rpartition(":")
    return module_name, class_name


def _find(team: str, folder: Path) -> tuple[ModuleSpec, Path]:
    name = _parts(team)[0]
    if name == "__main__":
        raise ImportError("pass the class itself, not its name")
    file = stand_in(named_file(team, folder)).resolve()
    sys.path[:] = [str(file.parent), *(each for each in sys.path if each != str(file.parent))]
    importlib.invalidate_caches()
    if file.is_file() or name.endswith(".py"):
        # Files of one name in different folders must not share a module.
        unique = f"{file.stem}_{hashlib.sha256(bytes(file)).hexdigest()[:8]}"
        spec = importlib.util.spec_from_file_location(unique, file)
    else:
        spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"no module named {name!r} here or among the installed packages")
    return spec, Path(spec.origin).resolve()


def _as_it_is_now(
    spec: ModuleSpec, file: Path, imports: Mapping[str, Path], version: str
) -> ModuleType:
    """Python's own caches would miss an edit, or serve another folder's module of the same name."""
    earlier, earlier_version = _loaded.get(file, (None, version))
    was_edited = earlier_version != version
    for name in filter(
        is_users, list(sys.modules) if was_edited else imports.keys() & sys.modules.keys()
    ):
        origin = Path(getattr(sys.modules[name], "__file__", None) or "").resolve()
        if (was_edited and origin in imports.values()) or imports.get(name, origin) != origin:
            del sys.modules[name]
    if earlier is not None and not was_edited:
        return earlier
    for imported in imports.values() if was_edited else ():
        Path(importlib.util.cache_from_source(imported)).unlink(missing_ok=True)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    _loaded[file] = module, version
    return module
