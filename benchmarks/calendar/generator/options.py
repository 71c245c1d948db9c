"""The settings of the calendar generator, and its presets."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from ....negotiation.errors import InputError
from ....negotiation.schedule.problem import MAX_COST
from ....negotiation.settings import Settings, Several
from ..records import MAX_AGENTS, MAX_MEETINGS, MAX_SLOTS

MAX_SIZE = 10_000_000

_Count = Annotated[int, Field(ge=0)]
_Positive = Annotated[int, Field(ge=1)]
_Cost = Annotated[int, Field(ge=0, le=MAX_COST)]
_Share = Annotated[float, Field(ge=0, le=1)]

Grade = Literal["easy", "medium", "hard"]

_FULL = [
    {"agents": agents, "participants": size, "density": density, "shuffle_speakers": False}
    for agents, size in ((2, 2), (5, 3), (5, 5))
    for density in (0.6, 0.8, 1.0)
]
_BLOCKED = {"density": (0.6, 0.8, 1.0), "blocked": (2, 4, 6), "draw": True}
_PRESETS: dict[str, list[dict[str, Any]]] = {
    "uniform-full": [shape | {"costs": 1} for shape in _FULL],
    "varied-full": [shape | {"costs": (1, 100, 1000)} for shape in _FULL],
    "uniform-blocked": [_BLOCKED | {"costs": 1}],
    "varied-blocked": [_BLOCKED | {"costs": (1, 10, 100)}],
}


class GeneratorOptions(Settings):
    preset: Literal["uniform-full", "varied-full", "uniform-blocked", "varied-blocked"] | None = (
        None
    )
    """The shape of one of CalBench's suites. Other options override it."""
    agents: int = Field(5, ge=1, le=MAX_AGENTS)
    """Agents in each task."""
    slots: int = Field(16, ge=1, le=MAX_SLOTS)
    """Slots in each calendar."""
    meetings: int = Field(5, ge=1, le=MAX_MEETINGS)
    """Meetings to schedule."""
    participants: Several[_Positive] = Field((3,), min_length=1)
    """Sizes of meetings, drawn for each. If not given, it is capped at the number of agents."""
    density: Several[_Share] = Field((0.8,), min_length=1)
    """Shares of slots that errands fill, dealt to the agents in turn. Room for meetings is kept."""
    blocked: Several[_Count] = Field((0,), min_length=1)
    """Counts of errands that cannot move, dealt to the agents in turn."""
    draw: bool = False
    """Draw each agent's density and blocked count from the lists, and do not deal them."""
    costs: Several[_Cost] = Field((1, 10, 100), min_length=1)
    """Costs of moving an errand, used equally often in each calendar."""
    meeting_costs: Several[_Cost] = Field((1,), min_length=1)
    """Costs of moving a meeting, drawn for each."""
    durations: Several[_Positive] = Field((1,), min_length=1)
    """Lengths of meetings in slots, drawn for each."""
    errand_durations: Several[Annotated[_Positive, Field(le=MAX_SLOTS)]] = Field((1,), min_length=1)
    """Lengths of errands in slots, drawn for each. One that does not fit takes one slot."""
    window: _Positive | None = None
    """Give each meeting a window of this many successive start slots."""
    prior_meetings: int = Field(0, ge=0, le=MAX_MEETINGS)
    """Meetings that are in the calendars from the start."""
    day_length: _Positive | None = None
    """Slots in a day. No item spans two days."""
    shuffle_speakers: bool = True
    """Give each meeting a speaker order, so that agents open the talk about equally often."""
    labels: bool = False
    """Write the labels in the file. Otherwise the same ones are dealt when it is read."""
    oversubscribed: bool = False
    """Leave too little room, so that not every meeting can be scheduled."""
    difficulty: Grade | None = None
    """Keep only this third of a suite three times as large."""
    time_limit: float = Field(10.0, gt=0)
    """The oracle's limit for each task, in CP-SAT's deterministic seconds."""

    def shapes(self) -> list["GeneratorOptions"]:
        """The options of successive tasks, which a preset may vary."""
        given = self.model_dump(exclude_unset=True)
        shapes = []
        for shape in _PRESETS[self.preset] if self.preset else [{}]:
            options = GeneratorOptions.model_validate(shape | given)
            if "participants" not in given:
                capped = min(options.participants[0], options.agents)
                options = options.model_copy(update={"participants": (capped,)})
            options._check()
            shapes.append(options)
        return shapes

    def size(self) -> int:
        """Roughly the values that are drawn for one task."""
        drawn = max(shape._values() for shape in self.shapes())
        return drawn * len(get_args(Grade)) if self.difficulty else drawn

    def no_room(self) -> InputError:
        return InputError(
            f"meetings: found no way to fit them in {self.slots} slots; "
            "ask for fewer, for more slots or agents, or for oversubscribed tasks"
        )

    def _values(self) -> int:
        for_a_meeting = self.slots + max(self.participants)
        return self.agents * self.slots + (self.meetings + self.prior_meetings) * for_a_meeting

    def _check(self) -> None:
        if max(self.participants) > self.agents:
            raise InputError(f"participants: there are only {self.agents} agents")
        if max(self.durations) > (day := min(self.day_length or self.slots, self.slots)):
            raise InputError(f"durations: a day has only {day} slots")
        if self._values() > MAX_SIZE:
            raise InputError(
                f"slots * (agents + meetings) + meetings * participants may be at most {MAX_SIZE:,}"
            )
        must_fit = self.prior_meetings + (0 if self.oversubscribed else self.meetings)
        if must_fit * min(self.participants) * min(self.durations) > self.agents * self.slots:
            raise self.no_room()
        for name, listed in (("density", self.density), ("blocked", self.blocked)):
            if len(listed) > self.agents and not self.draw:
                raise InputError(
                    f"{name}: {len(listed)} values cannot be dealt to {self.agents} agents; "
                    "give fewer, or set draw"
                )
