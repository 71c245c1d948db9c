"""The calendar game in words, for a model."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ...negotiation.benchmark import PromptOptions
from ...negotiation.prompter import Prompt
from ...negotiation.schedule.turns import CalendarObservation, CalendarSeat
from ...negotiation.secrets import Secret
from ...negotiation.templates import Templates
from . import replies
from .body_menu import BodyMenu
from .sandbox import CalendarSandbox

_FOLDER = Path(__file__).parent / "prompts"


class CalendarPrompter:
    def __init__(self, seat: CalendarSeat, options: PromptOptions) -> None:
        self._seat, self._mask = seat, options.mask_illegal
        self._render = partial(Templates(_FOLDER, options.prompts).render, tiers=False)
        self._round: int | None = None
        self._outcomes_told = 0
        self.briefing = self._render(
            "briefing",
            agent=seat.id,
            agents=seat.view.agents,
            slots=len(seat.view.calendar.slots),
            day_starts=seat.view.calendar.day_starts,
            rules=seat.rules,
        )
        self._bodies = BodyMenu(options.protocol, seat.view) if options.protocol else None

    def show_tiers(self) -> None:
        self._render = partial(self._render, tiers=True)

    def prompt(self, observation: CalendarObservation) -> Prompt:
        parts, recap = [], None
        if observation.round != self._round:
            self._round = observation.round
            told, self._outcomes_told = self._outcomes_told, len(observation.outcomes)
            recap = self._render("outcomes", outcomes=observation.outcomes[:told])
            parts.append(self._render("outcomes", outcomes=observation.outcomes[told:]))
            parts.append(self._render("round", observation=observation, rules=self._seat.rules))
            if self._bodies:
                parts.append(
                    self._render(f"protocols/{self._bodies.protocol}", observation=observation)
                )
        parts.append(self._render("inbox", inbox=observation.inbox))
        parts.append(
            self._render(observation.phase, observation=observation, rules=self._seat.rules)
        )
        text = "\n\n".join(filter(None, parts))
        if observation.phase == "talk":
            read = partial(replies.read_talk, self._bodies)
            return Prompt(text, replies.talk_schema(self._seat, self._bodies), read, recap)
        schema = replies.decision_schema(observation, self._seat.rules, mask=self._mask)
        return Prompt(text, schema, replies.read_decision, recap)

    def sandbox(self, truth: Sequence[Secret] | None) -> CalendarSandbox:
        return CalendarSandbox(self, self._seat, self._render, self._bodies, truth)
