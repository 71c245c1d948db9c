"""The size of a message, on one scale for text and for every kind of typed body."""

from typing import Any

import msgspec

from .messages import Message
from .records import encode

_NUMBER = 8
_SCALARS = {int, float, type(None)}


def message_bytes(message: Message) -> int:
    """Count a message's bytes, once for each recipient. What a community is sent counts once.

    Only content counts: not who it is from or for, nor the names of a body's type and fields.
    """
    size = sum(map(_size, message.payload()))
    return size if message.channel == "community" else size * len(message.recipients)


def _size(value: Any) -> int:
    if isinstance(value, str):
        return len(value.encode(errors="replace"))
    if isinstance(value, msgspec.Struct):
        return sum(map(_size, msgspec.structs.astuple(value)))
    if value is None or isinstance(value, bool):
        return 1
    if isinstance(value, int | float):
        return _NUMBER
    if isinstance(value, tuple) and _SCALARS.issuperset(map(type, value)):
        return _NUMBER * len(value) - (_NUMBER - 1) * value.count(None)
    if isinstance(value, bytes):
        return len(value)
    if isinstance(value, dict):
        return sum(map(_size, value)) + sum(map(_size, value.values()))
    if isinstance(value, list | tuple | set | frozenset):
        return sum(map(_size, value))
    return _size(msgspec.json.decode(encode(value)))
