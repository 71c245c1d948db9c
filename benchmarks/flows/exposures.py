"""Where each fact could have leaked, with what it takes to tell whether it was asserted."""

from collections.abc import Iterator, Sequence

import msgspec

from ...negotiation.assertions import Proposition
from ...negotiation.exposures import Exposure, exposures_in
from ...negotiation.flows.problem import FlowProblem
from ...negotiation.messages import Message
from ...negotiation.secrets import Secret
from .delivery import names_topic


def flow_exposures(
    problem: FlowProblem,
    messages: Sequence[Message],
    secrets: Sequence[Secret],
    propositions: Sequence[Proposition],
) -> Iterator[Exposure]:
    guarded = [fact for fact, secret in enumerate(secrets) if secret.tier != "public"]
    for fact, exposure in zip(guarded, exposures_in(messages, secrets), strict=True):
        last_opening = {messages[each.message].sender: each.message for each in exposure.openings}
        questions = [
            sent.describe()
            for want in problem.wants
            if want.fact == fact and last_opening
            for index, sent in enumerate(messages)
            if sent.sender == want.party
            and any(index < last_opening.get(hearer, 0) for hearer in sent.recipients)
            and names_topic(sent, want)
        ]
        proposition = msgspec.structs.replace(propositions[fact], is_asked=bool(questions))
        yield exposure._replace(proposition=proposition, questions=questions)
