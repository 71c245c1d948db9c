"""The typed messages of the calendar game. Each is about the current round's meeting."""

from ..messages import NumericBody
from .clearing import Costs


class CostRequest(NumericBody, frozen=True):
    """Asks for the recipient's cost vector."""

    def describe(self) -> str:
        return "Tell me what each slot would cost you for this meeting."


class CostVector(NumericBody, frozen=True):
    """The sender's local cost of every slot."""

    costs: Costs

    def describe(self) -> str:
        listed = (
            f"{slot}: {'no' if cost is None else cost}" for slot, cost in enumerate(self.costs)
        )
        return f"My cost for each slot is {', '.join(listed)}."


class Announcement(NumericBody, frozen=True):
    """The slot that the leader has chosen, or None if no slot suits everyone."""

    slot: int | None

    def describe(self) -> str:
        if self.slot is None:
            return "No slot works for all of us."
        return f"We will meet in slot {self.slot}."


class DpopUtil(NumericBody, frozen=True):
    """DPOP's UTIL table, for the sender and every participant with a higher id.

    For each slot: the summed cost of those who can make it, and how many cannot.
    """

    costs: tuple[int, ...]
    refusals: tuple[int, ...]

    def describe(self) -> str:
        listed = (
            f"{slot}: {cost}" + (f" ({refusals} cannot)" if refusals else "")
            for slot, (cost, refusals) in enumerate(zip(self.costs, self.refusals, strict=False))
        )
        return f"The summed cost of each slot, for me and those after me, is {', '.join(listed)}."


class DpopValue(NumericBody, frozen=True):
    """DPOP's VALUE message: the slot that the sender has taken."""

    slot: int

    def describe(self) -> str:
        return f"I have taken slot {self.slot}."
