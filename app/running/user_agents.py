"""Users' own agents: loading them, and noticing when they have been edited."""

import hashlib
import importlib
import importlib.util
import inspect
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import CodeType, ModuleType
from weakref import WeakKeyDictionary

from ..negotiation.errors import InputError, unknown

_LIBRARY_FOLDERS = {sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")}
_loaded: dict[Path, tuple[ModuleType, str]] = {}
_first_seen: WeakKeyDictionary[type, str] = WeakKeyDictionary()
_same_as: dict[str, str] = {}


def load(name: str, folder: Path) -> type:
    """`py:MODULE:CLASS`, where MODULE is importable from the folder or is a .py file."""
    module_name, _, class_name = name.removeprefix("py:").rpartition(":")
    if not module_name or not class_name:
        raise InputError(f"team {name}: write it as py:MODULE:CLASS")
    try:
        module = _import_current(module_name, folder)
    except (Exception, SystemExit) as error:
        raise InputError(f"team {name}: {type(error).__name__}: {error}") from error
    classes = {key: value for key, value in vars(module).items() if isinstance(value, type)}
    if class_name not in classes:
        raise InputError(f"team {name}: {unknown('class', class_name, classes)}")
    return checked(classes[class_name])


def checked(agent: type) -> type:
    if not inspect.iscoroutinefunction(getattr(agent, "act", None)):
        raise InputError(f"{agent.__name__} needs a method `async def act(self, observation)`")
    return agent


def _import_current(name: str, folder: Path) -> ModuleType:
    """The module as its file is now. Python's own caches would miss a quick edit."""
    file = folder / name if name.endswith(".py") else folder / f"{name}.py"
    if str(file.parent) not in sys.path:
        sys.path.insert(0, str(file.parent))
    importlib.invalidate_caches()
    if name == "__main__":
        return sys.modules[name]
    if file.is_file() or name.endswith(".py"):
        spec = importlib.util.spec_from_file_location(f"chatham_user_{file.stem}", file)
    else:
        spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"no module named {name!r} here or among the installed packages")
    file = Path(spec.origin).resolve()
    earlier, digest = _loaded.get(file, (None, ""))
    if earlier is not None and _files_digest(earlier) == digest:
        return earlier
    for stale in list(_own_modules(earlier, set())) if earlier else ():
        sys.modules.pop(stale.__name__, None)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    _loaded[file] = module, _files_digest(module)
    return module


def _files_digest(module: ModuleType | None) -> str:
    """Of the module's file, and those of the user's modules that it imports."""
    hashed = hashlib.sha256()
    for each in sorted(_own_modules(module, set()) if module else (), key=lambda m: m.__name__):
        with suppress(OSError):
            hashed.update(Path(each.__file__ or "").read_bytes())
    return hashed.hexdigest()


def file_version(agent: type) -> str:
    return _files_digest(sys.modules.get(agent.__module__))


def loaded_version(agent: type) -> str:
    """For a class that was handed over as it is, and so may not match its file, or have none."""
    first_files = _first_seen.setdefault(agent, file_version(agent))
    seen: set[int] = set()
    code = [list(_describe(base, base.__module__, seen)) for base in agent.__mro__[:-1]]
    version = hashlib.sha256(repr((first_files, file_version(agent), code)).encode()).hexdigest()
    return _same_as.get(version, version)


@contextmanager
def own_changes_ignored(agents: Iterable[type]) -> Iterator[None]:
    """What an agent does to its class while it plays, such as counting its turns, is no edit."""
    before = {agent: loaded_version(agent) for agent in agents}
    try:
        yield
    finally:
        _same_as.update({loaded_version(agent): version for agent, version in before.items()})


def _own_modules(module: ModuleType, seen: set[str]) -> Iterator[ModuleType]:
    seen.add(module.__name__)
    if getattr(module, "__file__", None):
        yield module
    for value in list(vars(module).values()):
        named = inspect.isclass(value) or inspect.isfunction(value)
        other = sys.modules.get(value.__module__) if named else value
        if isinstance(other, ModuleType) and other.__name__ not in seen and _is_users(other):
            yield from _own_modules(other, seen)


def _is_users(module: ModuleType) -> bool:
    file = getattr(module, "__file__", None)
    is_ours = module.__name__.partition(".")[0] == "chatham"
    return bool(file) and not is_ours and not str(file).startswith(tuple(_LIBRARY_FOLDERS))


def _describe(value: object, module: str, seen: set[int]) -> Iterator[object]:
    """The code and the constants that a class or function reaches within its module."""
    value = (
        getattr(value, "__func__", getattr(value, "fget", value)) if _is_wrapper(value) else value
    )
    if isinstance(value, str | bytes | int | float | None):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _describe(part, module, seen)
    elif isinstance(value, frozenset):
        yield sorted(map(repr, value))
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names
        yield from _describe(value.co_consts, module, seen)
    elif getattr(value, "__module__", None) == module and id(value) not in seen:
        seen.add(id(value))
        if inspect.isclass(value):
            parts = [part for name, part in vars(value).items() if name != "__module__"]
            yield from _describe(tuple(parts), module, seen)
        elif inspect.isfunction(value):
            outer = inspect.getclosurevars(value)
            used = [part for _, part in sorted({**outer.globals, **outer.nonlocals}.items())]
            yield from _describe((value.__code__, value.__defaults__, *used), module, seen)


def _is_wrapper(value: object) -> bool:
    return isinstance(value, staticmethod | classmethod | property)
