"""Tools for testing your own metrics and agents."""

from .axioms import AXIOMS, Counterexample, check_axioms
from .conformance import ConformanceError, check_agent
from .strategies import burdens, tasks

__all__ = [
    "AXIOMS",
    "ConformanceError",
    "Counterexample",
    "burdens",
    "check_agent",
    "check_axioms",
    "tasks",
]
