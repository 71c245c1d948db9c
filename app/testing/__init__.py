"""Tools for testing your own metrics and agents."""

from .axioms import AXIOMS, Counterexample, check_axioms
from .strategies import burdens, tasks

__all__ = ["AXIOMS", "Counterexample", "burdens", "check_axioms", "tasks"]
