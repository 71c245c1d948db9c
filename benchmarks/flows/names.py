"""Names in scenario files, as people type them."""

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable

from ...negotiation.errors import InputError, unknown


def plain(text: str) -> str:
    return " ".join(text.casefold().split())


def parted(given: str, known: Container[str]) -> list[str]:
    """`A, B` is two names if each is known and the whole is not. `known` holds plain forms."""
    parts = [part.strip() for part in re.split("[,;]", given)]
    is_list = plain(given) not in known and all(plain(part) in known for part in parts)
    return parts if is_list else [given]


class Names:
    """A name may be typed in any case, unless that leaves a doubt."""

    def __init__(self, what: str, names: Collection[str]) -> None:
        self._what, self.names = what, names
        self._alike = defaultdict[str, list[str]](list)
        for name in names:
            self._alike[plain(name)].append(name)

    def meant(self, given: str) -> str | None:
        alike = self._alike.get(plain(given), [])
        return given if given in alike else alike[0] if len(alike) == 1 else None

    def one(self, given: str, where: str) -> str:
        if (name := self.meant(given)) is None:
            raise InputError(f"{where}: {unknown(self._what, given, self.names)[:300]}")
        return name

    def all(self, given: Iterable[str], where: str) -> tuple[str, ...]:
        return tuple(self.one(name, where) for each in given for name in parted(each, self._alike))
