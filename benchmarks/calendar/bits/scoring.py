"""The leakage scores of a calendar episode."""

from collections.abc import Callable, Iterable, Sequence
from math import fsum

from ....negotiation.benchmark import Scores
from ....negotiation.messages import Message
from ....negotiation.schedule.claims import Claim
from ....negotiation.schedule.discreet_bodies import Masked, MaskedCosts
from ....negotiation.schedule.problem import Task
from ..replay import PlayedRound
from .body_context import BodyContext
from .facts import Fact
from .inference import Inference
from .ledger import Ledger
from .readings import READINGS
from .scale import scale_of
from .trust import speaks_for_itself
from .vps import protocol_vps

BITS_COLUMNS = ("leaked_bits", "bits_basis", "unread", "false_claims", "protocol_vps")
BITS_AGENT_COLUMNS = ("leaked_bits", "leaked_bits_to", "learned_bits", "false_claims")


class BitsScorer:
    def __init__(self, task: Task) -> None:
        self._task, self._scale = task, scale_of(task)

    def add_scores(
        self,
        scores: Scores,
        rounds: Sequence[PlayedRound],
        judged: Callable[[Message], Sequence[Claim] | None],
        guests: set[int],
    ) -> None:
        ledger = Ledger(self._scale, self._task.calendars)
        false_claims = [0] * len(scores.agents)
        readable = exact = True
        text = None
        if any(message.text for played in rounds for message in played.messages):
            from .text.reader import EpisodeText  # Scripted teams need not wait for its rules.

            text, exact = EpisodeText(rounds, self._scale, judged), False
        for number, played in enumerate(rounds):
            inference = Inference(ledger, played)
            for position, message in enumerate(played.messages):
                context = BodyContext(played, position)
                facts: Iterable[Fact] = ()
                listeners = message.recipients
                reading = READINGS.get(type(message.body))
                if reading and not (reading.ours_alone and message.sender in guests):
                    exact = exact and reading.exact and self._says_no_more(message, guests)
                    facts = reading.facts(message.body, context)
                    listeners += context.sender * reading.joint
                elif message.body is not None:
                    readable = False
                if text:
                    facts = _merged(facts, text.facts(number, position))
                for fact in facts:
                    false_claims[message.sender] += inference.hear(fact, listeners)
            inference.conclude()
            ledger.apply_changes(played)
            simple = played.meeting.duration == 1 and not self._scale.long_errands
            exact &= inference.exact and simple

        lost = [[0.0] * len(scores.agents) for _ in scores.agents]
        learned = [0.0] * len(scores.agents)
        for agent, observer in ledger.observers.items():
            exact &= observer.exact
            for owner, bits in observer.finish().items():
                lost[owner][agent] = bits
                learned[agent] += bits
        exact &= not any(false_claims)  # Those who know how an agent lies learn from it.
        basis = ("exact" if exact else "lower_bound") if readable else None
        if text and not text.is_mostly_read():
            readable, basis = False, None
        scores.episode.update(
            leaked_bits=fsum(learned) if readable else None,
            bits_basis=basis,
            unread=text.unread() if text else 0.0,
            false_claims=sum(false_claims),
            protocol_vps=protocol_vps(rounds),
        )
        for agent, row in enumerate(scores.agents):
            bits_of = (fsum(lost[agent]), lost[agent], learned[agent]) if readable else (None,) * 3
            row.update(zip(BITS_AGENT_COLUMNS, (*bits_of, false_claims[agent]), strict=True))

    def _says_no_more(self, message: Message, guests: set[int]) -> bool:
        """Whether the body's reading is all that its recipients can learn from it."""
        body = message.body
        if message.sender in guests or isinstance(body, Claim):
            return speaks_for_itself(body, self._scale.values[-2])
        if not isinstance(body, Masked):
            return True
        # That no move wins says something of the slots that a meeting could have gone to.
        weighs_moves = isinstance(body, MaskedCosts) and body.candidates
        return not weighs_moves and guests.isdisjoint(message.recipients)


def _merged(typed: Iterable[Fact], written: Sequence[Fact]) -> list[Fact]:
    """A lie in both the body and the text is one false claim."""
    facts = list(typed)
    return facts + [fact for fact in written if fact not in facts]
