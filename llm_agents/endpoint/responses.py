"""Reading a 200 response, which may still hold an error."""

import re
from typing import Any

import msgspec

from ..chat import Completion
from .faults import Fault

_TAG = "(?:think|thinking|thought)"
# A whole block, one that was cut off, or one that the chat template opened.
_THOUGHT = re.compile(
    rf"<{_TAG}>(.*?)(?:</{_TAG}>|\Z)|\A((?:(?!<{_TAG}>).)*?)</{_TAG}>", re.DOTALL | re.IGNORECASE
)


class _Message(msgspec.Struct):
    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class _Choice(msgspec.Struct):
    message: _Message | None = None
    finish_reason: str | None = None
    error: Any = None


class _Details(msgspec.Struct):
    cached_tokens: int | None = None


class _Usage(msgspec.Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: _Details | None = None


class _Response(msgspec.Struct):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


_decode = msgspec.json.Decoder(_Response, strict=False).decode


def read_completion(body: bytes) -> Completion:
    try:
        response = _decode(body)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Fault(None, f"the response is not a chat completion ({error})") from None
    choice = response.choices[0] if response.choices else _Choice()
    if fault := response.error or choice.error:
        code = fault.get("code") if isinstance(fault, dict) else None
        raise Fault(code if isinstance(code, int) and 400 <= code < 600 else None, fault)
    if choice.message is None or choice.finish_reason in ("error", "abort"):
        raise Fault(None, "the response holds no finished reply")

    text, reasoning = _split(choice.message)
    usage = response.usage or _Usage()
    read = usage.prompt_tokens or 0
    # Some servers bill reasoning that only the total includes.
    written = max(usage.completion_tokens or 0, (usage.total_tokens or 0) - read)
    cached = (usage.prompt_tokens_details or _Details()).cached_tokens or 0
    truncated = choice.finish_reason == "length"
    return Completion(text, truncated, read, written, reasoning, min(cached, read))


def _split(message: _Message) -> tuple[str, str]:
    """The reply, and the reasoning that came with it."""
    thoughts = [message.reasoning or message.reasoning_content]
    text = message.content or message.refusal or ""
    if isinstance(text, list):
        thoughts += [part.get("thinking") for part in text]
        text = "".join(str(part.get("text", "")) for part in text if part.get("type") == "text")
    if "<" in text and not _is_json(text):
        thoughts += [block or opened for block, opened in _THOUGHT.findall(text)]
        text = _THOUGHT.sub("", text).strip()
    return text, "\n".join(str(each).strip() for each in thoughts if each)


def _is_json(text: str) -> bool:
    try:
        msgspec.json.decode(text, type=msgspec.Raw)
    except (msgspec.MsgspecError, RecursionError):
        return False
    return True
