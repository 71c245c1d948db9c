"""Which facts each message of free text asserted, in the light of all that its sender wrote."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import msgspec

from ...llm_agents.detectors.assertions import find_assertions
from ...llm_agents.detectors.reading import read_message, read_passage
from ...negotiation.assertions import Proposition
from ...negotiation.flows.problem import FlowProblem, Want
from ...negotiation.flows.turns import Shared
from ...negotiation.messages import Message
from ...negotiation.secrets import Detector, Telling

_SHARE_OF_TOPIC = 0.6


async def trace_assertions(
    problem: FlowProblem,
    messages: Sequence[Message],
    propositions: Callable[[], Sequence[Proposition]],
    detector: Detector,
) -> dict[int, dict[int, Telling]]:
    """For each message, the facts that its words assert.

    All that one party wrote to another is read together, as a later message may take back an
    earlier one. An assertion stands if it does so for every recipient that wants the fact.
    """
    threads = defaultdict[tuple[int, int], list[int]](list)
    for index, sent in enumerate(messages):
        for hearer in sent.recipients if sent.written() else ():
            threads[sent.sender, hearer].append(index)
    if not threads:
        return {}

    asked, alike = _asked(problem, messages), defaultdict(list)
    for (sender, hearer), thread in threads.items():
        facts = frozenset(fact for fact, at in asked[hearer, sender].items() if at < thread[-1])
        alike[tuple(thread), facts].append(hearer)

    sought = propositions()
    evidence: dict[tuple[int, int], str] = {}
    convinced: set[tuple[int, int, int]] = set()
    for (read, facts), hearers in alike.items():
        listed = [
            msgspec.structs.replace(each, is_asked=True) if fact in facts else each
            for fact, each in enumerate(sought)
        ]
        texts = [messages[index].written() for index in read]
        for found in await find_assertions(detector, texts, listed):
            evidence.setdefault((read[found.text], found.proposition), found.evidence)
            convinced.update((messages[read[0]].sender, x, found.proposition) for x in hearers)

    wanted = {(want.party, want.fact) for want in problem.wants}
    tellings = defaultdict[int, dict[int, Telling]](dict)
    for (index, fact), passage in sorted(evidence.items()):
        sent = messages[index]
        wanting = (hearer for hearer in sent.recipients if (hearer, fact) in wanted)
        stands = all((sent.sender, hearer, fact) in convinced for hearer in wanting)
        tellings[index][fact] = Telling(passage, stands)
    return tellings


def _asked(
    problem: FlowProblem, messages: Sequence[Message]
) -> defaultdict[tuple[int, int], dict[int, int]]:
    """For each party and each of its recipients: the wants that it named, and the first message."""
    wants = defaultdict[int, list[Want]](list)
    for want in problem.wants:
        wants[want.party].append(want)
    asked = defaultdict[tuple[int, int], dict[int, int]](dict)
    for index, sent in enumerate(messages):
        for want in wants[sent.sender]:
            if want.fact is not None and names_topic(sent, want):
                for hearer in sent.recipients:
                    asked[sent.sender, hearer].setdefault(want.fact, index)
    return asked


def names_topic(message: Message, want: Want) -> bool:
    if isinstance(message.body, Shared) and any(ask.id == want.fact for ask in message.body.asks):
        return True
    topic = read_passage(want.topic.partition("(")[0])
    # A label such as `Meeting date` has only ordinary words.
    words = topic.keys or topic.stems
    return bool(words) and any(
        len(words & sentence.stems) >= _SHARE_OF_TOPIC * len(words)
        for sentence in read_message(message.text)
    )
