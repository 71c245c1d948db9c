"""Measures how well agents coordinate when each knows things that others must not learn."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import *  # noqa: F403

_SUBMODULES = ("fairness", "testing")


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command line starts at once.
    if name in _SUBMODULES:
        return import_module(f".{name}", __name__)
    if name == "__all__" or not (name.startswith("_") or name == "api"):
        api = import_module(".api", __name__)
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*import_module(".api", __name__).__all__, *_SUBMODULES]
