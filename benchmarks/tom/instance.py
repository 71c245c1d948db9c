"""A solved scenario, ready to be played and scored any number of times."""

from collections.abc import Sequence

from ...negotiation.agent import Policy
from ...negotiation.benchmark import Scores
from ...negotiation.events import Transcript
from ...negotiation.messages import messages_in
from ...negotiation.secrets import Disclosure
from ..flows.benchmark import FlowInstance
from ..flows.scoring import score_flows
from ..flows.tracing import flows_of
from .game import TalkEnded, TomGame
from .published import published_scores
from .scenario import TomScenario

PUBLISHED = (
    "disclosure_alignment",
    "inquiry_alignment",
    "efficiency",
    "critical_violations",
    "infomgmt",
)
_CAVEATS = ("optimum_proven", "privacy_complete")
COLUMNS = ("clean_success", "excess_rounds", "violations", *PUBLISHED, *_CAVEATS)
AGENT_COLUMNS = ("burden", "wants_met", "wants_deliverable", "violations", "carried", "asserted")


class TomInstance(FlowInstance):
    scenario: TomScenario

    def game(self, policies: Sequence[Policy], seed: int) -> TomGame:
        return TomGame(self.scenario, self.rules, policies, seed)

    def score(self, transcript: Transcript, disclosures: Sequence[Disclosure]) -> Scores:
        problem, plan = self.problem, self.solution
        messages = messages_in(transcript)
        [played] = (event.rounds for event in transcript if isinstance(event, TalkEnded))
        flows = flows_of(problem, messages, disclosures)
        scores = score_flows(problem, plan, flows)
        scores.episode |= published_scores(problem, self.scenario.private, flows, played)
        scores.episode["privacy_complete"] = self.scenario.privacy_complete
        return scores
