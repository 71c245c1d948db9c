"""The size of a message, on one scale for text and for every kind of typed body."""

from typing import Any

import msgspec

from .messages import Message
from .records import encode

_FIXED = {int: 8, float: 8, bool: 1, type(None): 1}


def message_bytes(message: Message) -> int:
    """Count a message's bytes, once for each recipient. What a community is sent counts once.

    Only content counts: not who it is from or for, nor the names of a body's type and fields.
    """
    size = _size(message.payload())
    return size if message.channel == "community" else size * len(message.recipients)


def _size(value: Any) -> int:
    if isinstance(value, str):
        return len(value.encode(errors="replace"))
    if isinstance(value, bytes):
        return len(value)
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    elif isinstance(value, dict):
        value = [*value, *value.values()]
    elif not isinstance(value, (tuple, list, set, frozenset)):
        return _FIXED.get(type(value)) or _size(msgspec.json.decode(encode(value)))
    size = 0
    for part in value:
        size += _FIXED[kind] if (kind := type(part)) in _FIXED else _size(part)
    return size
