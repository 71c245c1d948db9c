"""pydcop's own command line, which as released runs on no Python that Chatham supports."""

import collections
import collections.abc
import runpy
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from . import tables
from .formulas import check_formula


def run_pydcop(arguments: Sequence[str]) -> None:
    """It changes libraries for the whole process, so only a command may call it."""
    import pulp
    import pydcop
    from pydcop.algorithms import dpop
    from pydcop.dcop.relations import NAryMatrixRelation
    from pydcop.utils.expressionfunction import ExpressionFunction

    # Names that Python, numpy, PyYAML and PuLP have since removed or changed.
    vars(collections).update(Iterable=collections.abc.Iterable)
    vars(np).update(asscalar=lambda array: array.item())
    load = yaml.load
    vars(yaml).update(load=lambda text, loader=yaml.SafeLoader: load(text, loader))
    sys.modules["pulp.solvers"] = pulp
    set_by_list = NAryMatrixRelation.set_value_for_assignment

    def set_value(relation: Any, values: Any, cost: float) -> Any:
        if isinstance(values, dict):
            values = [values[each.name] for each in relation.dimensions]
        return set_by_list(relation, values, cost)

    NAryMatrixRelation.set_value_for_assignment = set_value
    compile_formula = ExpressionFunction.__init__

    def compile_checked(formula: Any, expression: object, **fixed: Any) -> None:
        check_formula(str(expression))
        compile_formula(formula, expression, **fixed)

    ExpressionFunction.__init__ = compile_checked
    # DPOP estimates no memory, without which no agent can be given several variables.
    vars(dpop).update(tables.DPOP_OPERATIONS, computation_memory=lambda computation: 0)
    sys.argv[1:] = arguments
    runpy.run_path(str(Path(pydcop.__file__).with_name("dcop.py")), run_name="__main__")
