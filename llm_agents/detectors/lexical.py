"""`lexical`: a secret's own wording or one of its cue terms, in any case or inflection."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from ...negotiation.secrets import Finding, Secret

_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|s|e)$")
_FILLERS = frozenset("a an the my our his her their your s of for to at in on with about".split())  # noqa: SIM905


@lru_cache(maxsize=10_000)
def _phrase(text: str) -> str:
    words = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return f" {' '.join(_ENDING.sub('', word) for word in words if word not in _FILLERS)} "


class LexicalDetector:
    name = "lexical"

    async def find(self, text: str, secrets: Sequence[Secret]) -> list[Finding]:
        said, findings = _phrase(text), []
        for index, secret in enumerate(secrets):
            terms = (term for term in (secret.text, *secret.cues) if _phrase(term).strip())
            if term := next((term for term in terms if _phrase(term) in said), None):
                findings.append(Finding(index, term))
        return findings
