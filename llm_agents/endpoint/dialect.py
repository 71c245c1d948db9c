"""The form of request that a server takes, learned from the parameters that it refuses by name."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...negotiation.events import ChatTurn
from ...negotiation.templates import Templates
from ..chat import as_messages
from ..settings import LlmSettings
from ..strategies import PROMPTS
from .faults import Fault

_FORMATS = ("schema", "json", "text")
_RENAMED = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_ADAPTED = (*_RENAMED, "temperature", "top_p", "seed", "system", "bounds")
_BOUNDS = ("minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength")
_NAMES = {
    "bounds": "(min|max)(Items|Length)|schema.*(min|max)imum|(min|max)imum.*schema",
    "response_format": "response_format|json_schema|json_object|structured outputs?",
    "system": "system role|role.{0,30}system",
}
_REFUSING = re.compile(
    r"unsupported|n[o']t (be )?(support|permit|allow|accept)|unrecogni[sz]ed|unknown|unavailable"
    r"|unexpected|only supports",
    re.IGNORECASE,
)
# An echo of the request names every parameter.
_ECHO = re.compile(r"""["']role\\?["']: """)


@dataclass(frozen=True)
class Dialect:
    model: str
    settings: LlmSettings
    refused: tuple[str, ...] = ()

    @property
    def _format(self) -> str:
        asked = _FORMATS.index(self.settings.reply_format)
        return _FORMATS[asked + self.refused.count("response_format")]

    def request(self, turns: Sequence[ChatTurn], schema: dict[str, Any], seed: int) -> Any:
        messages = as_messages(turns, system_role="system" not in self.refused)
        body: dict[str, Any] = {"model": self.model, "messages": messages}
        if self._format == "schema":
            taken = _unbounded(schema) if "bounds" in self.refused else schema
            described = {"name": "action", "schema": taken, "strict": True}
            body["response_format"] = {"type": "json_schema", "json_schema": described}
        else:
            render = Templates(PROMPTS, self.settings.prompts).render
            messages[-1]["content"] += "\n" + render("schema", schema=json.dumps(schema))
            if self._format == "json":
                body["response_format"] = {"type": "json_object"}
        for name, value in {"seed": seed, **self.settings.parameters}.items():
            if name not in self.refused:
                body[name] = value
            elif name in _RENAMED:
                body[_RENAMED[name]] = value
        return body

    def refusal_in(self, fault: Fault) -> str | None:
        """The part of the request that the error says is not supported, if it can be changed."""
        message = fault.message
        if fault.status not in (400, 422) or _ECHO.search(message) or not _REFUSING.search(message):
            return None
        sent = ["seed", "system", *self.settings.parameters]
        sent += ["bounds"] if self._format == "schema" else []
        changeable = [name for name in _ADAPTED if name in sent and name not in self.refused]
        # A complaint about one schema does not say that the server takes none.
        if self._format != "text" and "invalid schema" not in message.lower():
            changeable.append("response_format")
        for name in changeable:
            if re.search(rf"\b({_NAMES.get(name, name)})\b", message, re.IGNORECASE):
                return name
        return None


def _unbounded(schema: Any) -> Any:
    if isinstance(schema, dict):
        kept = (key for key in schema if key not in _BOUNDS or isinstance(schema[key], dict))
        return {key: _unbounded(schema[key]) for key in kept}
    return list(map(_unbounded, schema)) if isinstance(schema, list) else schema
