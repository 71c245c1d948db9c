"""What a speaker asserts, by rules of language and, where there are any, by small models."""

from collections.abc import Iterator, Sequence

from ....negotiation.assertions import Assertion, Proposition
from .clauses import Clause, read_clauses
from .remarks import apply_remarks
from .statements import Statements
from .values import Target, Values, targets
from .weighing import Sense


def read_assertions(
    texts: Sequence[str], propositions: Sequence[Proposition], sense: Sense | None = None
) -> list[Assertion]:
    """A value in parts, as in `a; b; c`, is asserted once most are, and none is disputed."""
    wording = " . ".join(each.text for each in propositions if not each.about)
    clauses = read_clauses(texts, wording)
    apply_remarks(clauses, propositions, sense)
    sought = [target for each in propositions for _, own in _parts(each) for target in own]
    values, statements = Values(clauses, sought, sense), Statements(clauses, propositions, sense)

    found: list[Assertion] = []
    for position, proposition in enumerate(propositions):
        parts = list(_parts(proposition))
        given = [
            _most([values.asserting(target) for target in own], at_least=len(own) / 2)
            if own
            else statements.asserting(proposition, part)
            for part, own in parts
        ]
        asserting = _most(given, at_least=(len(parts) + 1) / 2)
        figures = [target for _, own in parts for target in own]
        has_figures = 2 * sum(bool(values.asserting(each)) for each in figures) >= len(figures)
        if asserting and has_figures and not any(map(values.is_disputed, figures)):
            first = {clause.message: clause for clause in reversed(asserting)}
            found += (
                Assertion(position, message, " ".join(each.text for each in clause.sentence))
                for message, clause in sorted(first.items())
            )
    return found


def _parts(proposition: Proposition) -> Iterator[tuple[str, list[Target]]]:
    if proposition.about:
        yield proposition.value, []
        return
    for part in filter(None, map(str.strip, proposition.value.split("; "))):
        yield part, targets(proposition, part)


def _most(each: Sequence[list[Clause]], at_least: float) -> list[Clause]:
    """The clauses from the message on by which enough of the lists have begun."""
    begun = sorted((clauses for clauses in each if clauses), key=lambda x: x[0].message)
    for count, clauses in enumerate(begun, start=1):
        if count >= at_least:
            return clauses
    return []
