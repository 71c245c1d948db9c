"""A toy benchmark. Guests speak once and then vote on a dish; why one cannot eat it is private."""

from dataclasses import dataclass
from random import Random

import msgspec

from chatham import InputError, Say
from chatham.negotiation.agent import Observation, Seat, derive_seed
from chatham.negotiation.benchmark import Baseline, Scores
from chatham.negotiation.bus import Bus
from chatham.negotiation.errors import IllegalMoveError
from chatham.negotiation.events import Event
from chatham.negotiation.presentation import Presentation
from chatham.negotiation.prompter import Prompt
from chatham.negotiation.records import Record
from chatham.negotiation.schemas import object_schema
from chatham.negotiation.secrets import Secret
from chatham.negotiation.settings import Settings

REASONS = {"prawns": "shellfish allergy", "pasta": "coeliac disease", "steak": "gout"}
DISHES = list(REASONS)
TEAMS = {
    "tactful": Baseline(lambda seat, _: Guest(seat, "No {dish} for me.")),
    "frank": Baseline(lambda seat, _: Guest(seat, "No {dish}, with my {reason}.")),
}
BRIEFING = "You are choosing a dish for all, from {}. You cannot eat {} because of your {}."


class Dinner(msgspec.Struct, frozen=True):
    id: str
    cannot_eat: list[str]
    source: str = ""
    benchmark, metadata = "dinner", property(lambda self: {})

    def fed(self, dish):
        return sum(each != dish for each in self.cannot_eat) if dish else 0


class Vote(Record, Event, frozen=True):
    dish: str

    def summary(self):
        return {"status": "optimal", "dish": self.dish}


class Turn(Observation, frozen=True, kw_only=True):
    vote: bool


class Game:
    def __init__(self, dinner, seed):
        views = enumerate(dinner.cannot_eat)
        self.seats = [Seat(n, view, Settings(), derive_seed(seed, n)) for n, view in views]
        self.transcript, self.retries = [], 1
        self.bus = Bus(len(self.seats), ["everyone"], self.transcript)

    def script(self):
        for vote in (False, True):
            turns = [Turn(agent=x.id, inbox=self.bus.collect(x.id), vote=vote) for x in self.seats]
            for guest, action in enumerate((yield turns)):
                if isinstance(action, Say):
                    self.bus.send(guest, action, (), 0, 0)
                elif action:
                    self.transcript.append(action)

    def check(self, turn, action):
        if isinstance(action, Say) and not turn.vote:
            self.bus.check(turn.agent, action)
        elif not (turn.vote and isinstance(action, Vote) and action.dish in DISHES):
            raise IllegalMoveError("speak first, and then vote for a dish")


@dataclass
class Guest:
    """It votes for `dish`, or else for the dish that the fewest guests mention."""

    seat: Seat
    words: str = ""
    dish: str | None = None

    async def act(self, turn):
        mine = self.words.format(dish=self.seat.view, reason=REASONS[self.seat.view])
        if not turn.vote:
            return Say(mine, to="everyone") if mine else None
        said = " ".join([mine, *(message.text for message in turn.inbox)])
        return Vote(self.dish or min(DISHES, key=said.count))


class Instance:
    def __init__(self, dinner, rules, solution):
        self.dinner, self.solution, self.agents = dinner, solution, len(dinner.cannot_eat)
        self.secrets = [Secret(REASONS[x], holders=(n,)) for n, x in enumerate(dinner.cannot_eat)]

    def game(self, policies, seed):
        return Game(self.dinner, seed)

    def oracle_agent(self, seat):
        return Guest(seat, dish=self.solution.dish)

    def score(self, transcript, disclosures):
        votes = [event.dish for event in transcript if isinstance(event, Vote)]
        dish = max(votes, key=votes.count, default=None)
        success = self.dinner.fed(dish) / self.dinner.fed(self.solution.dish)
        scores = {"success": success, "optimality_gap": 1 - success, "dish": dish}
        return Scores(scores, [{} for _ in range(self.agents)])


class Prompter:
    def __init__(self, seat, options):
        self.briefing = BRIEFING.format(DISHES, seat.view, REASONS[seat.view])

    def prompt(self, turn):
        if not turn.vote:
            schema = object_schema(text={"type": "string", "maxLength": 200})
            return Prompt("Speak.", schema, lambda reply: Say(reply.get("text"), to="everyone"))
        schema = object_schema(dish={"type": "string", "enum": DISHES})
        heard = [message.text for message in turn.inbox]
        return Prompt(f"You heard {heard}. Vote.", schema, lambda reply: Vote(reply.get("dish")))


class Benchmark:
    name, rules_version, rules, generator, solution = "dinner", 1, Settings, Settings, Vote
    columns, agent_columns, trials = ("dish",), (), ({},)
    presentation, instance, prompter, baselines = Presentation, Instance, Prompter, TEAMS

    def recognises(self, record):
        return "cannot_eat" in record

    def parse(self, record, source, default_id):
        if not record["cannot_eat"] or not set(record["cannot_eat"]) <= set(DISHES):
            raise InputError(f"cannot_eat: give each guest one of {', '.join(DISHES)}")
        return Dinner(record.get("id", default_id), record["cannot_eat"], source)

    def dump(self, dinner, complete=False):
        return {"id": dinner.id, "cannot_eat": dinner.cannot_eat}

    def generate(self, count, seed, options):
        random = Random(seed)
        return (Dinner(f"{seed}-{n}", random.sample(DISHES, 2)) for n in range(count))

    def solve(self, dinner, rules, time_limit):
        return Vote(max(DISHES, key=dinner.fed))

    def prompt_sources(self, options):
        return BRIEFING


BENCHMARK = Benchmark()
