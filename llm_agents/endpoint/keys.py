"""Keeping keys out of errors, logs and transcripts. Servers echo them."""

import base64
import logging
from urllib.parse import SplitResult, parse_qsl, quote, unquote


def basic_credentials(url: SplitResult) -> str:
    """The address's `user:password` as an Authorization header holds it, if it has one."""
    if url.username is None:
        return ""
    return base64.b64encode(unquote(f"{url.username}:{url.password or ''}").encode()).decode()


class KeyFilter(logging.Filter):
    """Knows the key, and every part of the address that could be one."""

    def __init__(self, key: str, url: SplitResult) -> None:
        super().__init__()
        parts = [key, url.username or "", url.password or "", basic_credentials(url)]
        parts += [value for _, value in parse_qsl(url.query)]
        parts += [step for step in url.path.split("/") if len(step) >= 12]
        forms = {form for each in parts for form in (each, unquote(each), quote(each, safe=""))}
        self._keys = sorted((each for each in forms if len(each) >= 4), key=len, reverse=True)
        # A placeholder such as "anything" is also a word, which a model must be free to say.
        self._no_words = [each for each in self._keys if len(each) >= 12 and not each.isalpha()]

    def from_error(self, text: str) -> str:
        return _hidden(text, self._keys)

    def from_reply(self, text: str) -> str:
        return _hidden(text, self._no_words)

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = self.from_error(record.getMessage()), None
        return True


def _hidden(text: str, keys: list[str]) -> str:
    for key in keys:
        text = text.replace(key, "[key]")
    return text
