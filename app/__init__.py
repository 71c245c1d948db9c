"""Measures how well agents coordinate when each knows things that others must not learn."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import fairness as fairness
    from . import testing as testing
    from .api import *  # noqa: F403


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command line starts at once.
    if name.isidentifier() and not name.startswith("_") and find_spec(f".{name}", __name__):
        return import_module(f".{name}", __name__)
    if name == "__all__" or not name.startswith("_"):
        api = import_module(".api", __name__)
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*import_module(".api", __name__).__all__, "fairness", "testing"]
