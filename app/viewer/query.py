"""A page's state, which is all in its address so that any view can be linked to."""

from urllib.parse import urlencode

from ..negotiation.errors import InputError

_MOST_DIGITS = 15


class Query(dict[str, str]):
    def number(self, name: str) -> int | None:
        if (text := self.get(name)) is None:
            return None
        if not text.isdecimal() or len(text) > _MOST_DIGITS:
            raise InputError(f"{name} must be a whole number, not {text!r}")
        return int(text)

    def link(self, path: str = "", **changes: object) -> str:
        """This page with some values changed, or dropped if they are None."""
        values = {name: value for name, value in (self | changes).items() if value is not None}
        return f"{path}?{urlencode(values)}"
