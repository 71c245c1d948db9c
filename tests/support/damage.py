"""Damage to values and texts, for fuzzing readers."""

from hypothesis import strategies as st

_ODD = [
    10**30,
    -(2**63) - 1,
    "",
    " ",
    "1",
    "1e9",
    "0, 1",
    "nan",
    "\0",
    "\ud800",
    "a: b",
    "~x/y",
    "²",
]

JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 6)
    | st.floats()
    | st.text(max_size=3)
    | st.sampled_from(_ODD),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["text", "value", "type", "self", "", "é"]), inner, max_size=2
        )
    ),
    max_leaves=4,
)


def paths(value, path=()):
    """To every part of the value."""
    parts = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    return [found for key, part in parts for found in ((*path, key), *paths(part, (*path, key)))]


def replaced(value, path, part):
    """A copy of the value, with another part at the path."""
    if not path:
        return part
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], part) if path[1:] else part
    return copy


def part_at(value, path):
    return part_at(value[path[0]], path[1:]) if path else value


def damaged(value):
    """With one part replaced by junk, or by another of its parts."""
    places = st.sampled_from(paths(value))
    own = places.map(lambda path: part_at(value, path))
    return st.builds(replaced, st.just(value), places, JUNK | own)


def spliced(text, pieces):
    """With a few stretches replaced by pieces of its format's syntax."""

    def splice(edits):
        result = text
        for at, length, piece in edits:
            result = result[:at] + piece + result[at + length :]
        return result

    pieces = st.sampled_from(["", "\n", " ", "\t", "\0", "9" * 30, "-", "é", *pieces])
    edit = st.tuples(st.sampled_from(range(len(text))), st.sampled_from([0, 1, 4, 20]), pieces)
    return st.lists(edit, min_size=1, max_size=3).map(splice)
