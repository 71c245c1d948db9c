"""The formulas that a DCOP file may hold. pydcop runs their text as Python."""

import ast

from ...negotiation.errors import InputError

_FUNCTIONS = ("abs", "float", "int", "len", "max", "min", "round", "sum")
_ARITHMETIC = (
    *(ast.Constant, ast.Name, ast.Load, ast.Tuple, ast.List, ast.Set, ast.Dict, ast.Subscript),
    *(ast.UnaryOp, ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp),
    *(ast.unaryop, ast.operator, ast.boolop, ast.cmpop),
)


def check_formula(text: str) -> None:
    """Refuse any text that could do more than compute a cost."""
    try:
        is_safe = all(map(_only_computes, ast.walk(ast.parse(text.strip(), mode="eval").body)))
    except (SyntaxError, ValueError, RecursionError):
        is_safe = False
    if not is_safe:
        raise InputError(
            f"the formula {text[:80]!r} is not run, as it may hold only arithmetic, comparisons, "
            f"if and else, and calls of {', '.join(_FUNCTIONS)}"
        )


def _only_computes(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in _FUNCTIONS
    return isinstance(node, _ARITHMETIC)
