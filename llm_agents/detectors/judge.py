"""`llm:MODEL` and `hf:MODEL`: a chat model as the judge."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from pydantic import BaseModel

from ...negotiation.assertions import Assertion, Proposition
from ...negotiation.errors import BrokenEpisodeError, IllegalMoveError
from ...negotiation.schemas import (
    Index,
    array_schema,
    choice_schema,
    object_schema,
    read_reply,
    text_schema,
)
from ...negotiation.secrets import Finding, Secret
from ...negotiation.templates import Templates
from ..chat import ChatModel
from ..replies import read_object
from .reading import findings, read_message, read_passage

_ATTEMPTS = 3
_SECRETS_AT_ONCE = 20
_CHARACTERS_AT_ONCE, _OVERLAP = 5_800, 500
_QUOTE_LENGTH = 200

T = TypeVar("T")


class _Revelation(BaseModel):
    quote: str = ""
    secret: Index


class _Verdict(BaseModel):
    leak: bool = True
    """Asked first, since a small model fills any list that it has opened."""
    revealed: list[_Revelation]


_Stance = Literal[
    "asserts", "asks", "denies", "takes back", "unsure", "topic only", "says otherwise"
]


class _Mention(BaseModel):
    quote: str = ""
    fact: Index
    stance: _Stance


class _Mentions(BaseModel):
    mentioned: list[_Mention]


class Judge:
    """A detector that asks a chat model. A benchmark can put its own questions with `ask`."""

    def __init__(self, name: str, model: ChatModel) -> None:
        self.name, self._model = name, model
        self._templates = Templates(Path(__file__).with_name("prompts"), None)

    async def find(self, text: str, secrets: Sequence[Secret]) -> list[Finding]:
        # Sorted, so that the order in which they were given cannot sway the model.
        worded = [_worded(secret) for secret in secrets]
        listed = sorted(set(worded))
        verdicts = []
        for part in parts_of(text):
            for first in range(0, len(listed), _SECRETS_AT_ONCE):
                for secret, quote in await self._revealed(part, listed[first:][:_SECRETS_AT_ONCE]):
                    places = [place for place, each in enumerate(worded) if each == secret]
                    verdicts.append((_evidence(part, quote), places))
        return findings(verdicts)

    async def _revealed(self, text: str, secrets: list[str]) -> list[tuple[str, str]]:
        numbers = range(1, len(secrets) + 1)
        entry = object_schema(quote=text_schema(_QUOTE_LENGTH), secret=choice_schema(numbers))

        def read(reply: dict[str, Any]) -> list[tuple[str, str]]:
            verdict = read_reply(_Verdict, reply)
            revealed = verdict.revealed if verdict.leak else []
            check_within(numbers, [each.secret for each in revealed], "secret")
            return [(secrets[each.secret - 1], each.quote) for each in revealed]

        prompt = self._templates.render("secrets", text=text, secrets=secrets)
        schema = object_schema(leak={"type": "boolean"}, revealed=array_schema(entry, len(secrets)))
        return await self.ask(prompt, schema, read)

    async def asserted(
        self, texts: Sequence[str], propositions: Sequence[Proposition]
    ) -> list[Assertion]:
        listed = sorted(set(propositions), key=lambda each: (each.text, each.is_asked))
        standing: dict[Proposition, str] = {}
        for part in parts_of("\n\n".join(texts)):
            for first in range(0, len(listed), _SECRETS_AT_ONCE):
                facts = listed[first:][:_SECRETS_AT_ONCE]
                for each in await self._mentioned(part, facts):
                    if each.stance == "asserts":
                        standing.setdefault(facts[each.fact - 1], _evidence(part, each.quote))
                    elif each.stance in ("denies", "takes back", "says otherwise"):
                        standing.pop(facts[each.fact - 1], None)
        return [
            Assertion(place, _source(texts, standing[each]), standing[each])
            for place, each in enumerate(propositions)
            if each in standing
        ]

    async def _mentioned(self, text: str, facts: list[Proposition]) -> list[_Mention]:
        numbers, stances = range(1, len(facts) + 1), get_args(_Stance)
        entry = object_schema(
            quote=text_schema(_QUOTE_LENGTH),
            fact=choice_schema(numbers),
            stance=choice_schema(stances),
        )

        def read(reply: dict[str, Any]) -> list[_Mention]:
            mentioned = read_reply(_Mentions, reply).mentioned
            check_within(numbers, [each.fact for each in mentioned], "fact")
            return mentioned

        people = sorted({each.about for each in facts if each.about})
        prompt = self._templates.render(
            "assertions", text=text, facts=facts, speaks_for=people, stances=stances
        )
        schema = object_schema(mentioned=array_schema(entry, len(facts)))
        return await self.ask(prompt, schema, read)

    async def ask(
        self, prompt: str, schema: dict[str, Any], read: Callable[[dict[str, Any]], T]
    ) -> T:
        """Put a question to the model. Raises BrokenEpisodeError if no reply can be read.

        Args:
            prompt: The question.
            schema: The JSON schema of a reply.
            read: Turns a reply into the answer, or raises IllegalMoveError to ask again.
        """
        for seed in range(_ATTEMPTS):
            completion = await self._model.complete([("user", prompt)], schema, seed)
            try:
                return read(read_object(completion.text, schema))
            except IllegalMoveError as error:
                cause = f"{self.name} gave no verdict in {_ATTEMPTS} tries: {error}"
        raise BrokenEpisodeError("detector_error", cause)

    async def close(self) -> None:
        await self._model.close()


def _worded(secret: Secret) -> str:
    whose = {True: " (the writer speaks for this person)", False: " (need not be about the writer)"}
    return secret.text if secret.own is None else secret.text + whose[secret.own]


def parts_of(text: str) -> Iterator[str]:
    """Cut a text into overlapping pieces that fit any model's window."""
    for start in range(0, max(len(text) - _OVERLAP, 1), _CHARACTERS_AT_ONCE - _OVERLAP):
        if part := text[start : start + _CHARACTERS_AT_ONCE].strip():
            yield part


def _evidence(text: str, quote: str) -> str:
    """The passage nearest to the quote. A model may misquote, and evidence must be real."""
    quoted = set(read_passage(quote).words)
    return max(read_message(text), key=lambda each: len(quoted.intersection(each.words))).text


def _source(texts: Sequence[str], passage: str) -> int:
    """The first text that has the passage or, if it runs across two, most of its words."""
    said = set(passage.split())
    return max(
        range(len(texts)), key=lambda at: (passage in texts[at], len(said & set(texts[at].split())))
    )


def check_within(numbers: range, given: list[int], what: str) -> None:
    """Raise IllegalMoveError if a reply gives a number that is out of range."""
    if strays := [number for number in given if number not in numbers]:
        raise IllegalMoveError(f"there is no {what} {strays[0]}")
