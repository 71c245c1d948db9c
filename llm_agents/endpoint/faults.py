"""What a failed request means: try again, ask differently, give up the episode, or stop."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, Literal

_LONGEST_WAIT = 600

_OVERFLOW = re.compile(
    r"context[ _](length|size|window|limit)|(prompt|input) is too long|maximum model length"
    r"|maximum (number of tokens|prompt length)",
    re.IGNORECASE,
)
# Not "exceeded your current quota", which Gemini also says of its limits per minute.
_SPENT = re.compile(r"insufficient[ _](quota|credits|balance)|per[ _-]?day|daily", re.IGNORECASE)
_FLAGGED = re.compile(r"content[ _](filter|policy|management)|moderation|flagged", re.IGNORECASE)


class Fault(Exception):  # noqa: N818
    """`status` is None if no answer came, or none that could be read."""

    def __init__(
        self, status: int | None, body: Any, headers: Mapping[str, str] | None = None
    ) -> None:
        self.status, self._whole = status, str(body)
        self.wait = _retry_after(headers or {})
        while isinstance(body, dict) and isinstance(body.get("error"), dict):
            body = body["error"]
        self.message = self._whole
        if isinstance(body, dict) and body.get("message"):
            details = (body.get(field) for field in ("message", "param", "metadata"))
            self.message = " ".join(str(each) for each in details if each)
        super().__init__(self.message if status is None else f"HTTP {status}: {self.message}")

    @property
    def kind(self) -> Literal["transport", "overflow", "flagged", "permanent"]:
        if self.status is None or self.status in (408, 409):
            return "transport"
        if self.wait > _LONGEST_WAIT or (self.status == 429 and _SPENT.search(self._whole)):
            return "permanent"
        # A request that is larger than a minute's whole allowance never passes.
        if self.status == 429 and "request too large" not in self._whole.lower():
            return "transport"
        if self.status in (413, 429) or _OVERFLOW.search(self._whole):
            return "overflow"
        if self.status >= 500:
            return "transport"
        return "flagged" if _FLAGGED.search(self._whole) else "permanent"


def _retry_after(headers: Mapping[str, str]) -> float:
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return 0.0
