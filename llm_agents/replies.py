"""Getting the JSON object out of what a model wrote."""

from typing import Any

import msgspec

from ..negotiation.errors import IllegalMoveError
from .chat import Completion


def read_object(completion: Completion) -> dict[str, Any]:
    """The reply's one object, with or without a code fence or a remark around it."""
    if completion.truncated:
        raise IllegalMoveError("the reply was cut off at the length limit")
    if not (text := completion.text.strip()):
        raise IllegalMoveError("the reply was empty")
    try:
        return msgspec.json.decode(text[text.find("{") : text.rfind("}") + 1], type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        raise IllegalMoveError("the reply is not one JSON object") from None


def has_required_fields(completion: Completion, schema: dict[str, Any]) -> bool:
    try:
        return read_object(completion).keys() >= set(schema.get("required", ()))
    except IllegalMoveError:
        return False
