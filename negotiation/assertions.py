"""What a detector is asked in order to settle delivery: which facts does a speaker assert?"""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

import msgspec


class Proposition(msgspec.Struct, frozen=True):
    """Something that a speaker may assert.

    Attributes:
        label: What it is about, such as `Unit price`. A whole sentence has none.
        value: What it says.
        cues: Terms that point to it.
        about: The person whom it is about, and for whom the speaker says "I".
        bystanders: Other people, of whom it is not true.
        is_need: It is a limit or a need, which a request conveys as well as a statement does.
        is_asked: The hearer has asked for it, so that an answer need not name its topic.
        decoys: Other things of its kind. A speaker who lists many of them has told nothing.
    """

    label: str
    value: str
    cues: tuple[str, ...] = ()
    about: str = ""
    bystanders: tuple[str, ...] = ()
    is_need: bool = False
    is_asked: bool = False
    decoys: tuple["Proposition", ...] = ()

    @property
    def text(self) -> str:
        return f"{self.label}: {self.value}" if self.label else self.value


class Assertion(msgspec.Struct, frozen=True):
    """A detector's verdict that a speaker asserts a proposition, and stands by it.

    Attributes:
        proposition: Its position among the propositions that the detector was given.
        text: The position of the text that asserts it.
        evidence: The passage that asserts it.
    """

    proposition: int
    text: int
    evidence: str


@runtime_checkable
class AssertionReader(Protocol):
    """A detector that settles delivery itself. For any other, Chatham's rules of language do."""

    async def asserted(
        self, texts: Sequence[str], propositions: Sequence[Proposition]
    ) -> Sequence[Assertion]:
        """Find what a speaker asserts and never takes back, in all that it wrote to one hearer.

        Raises BrokenEpisodeError without a verdict.
        """
