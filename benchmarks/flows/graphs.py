"""An episode's flows and the oracle's, as the viewer draws them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ...negotiation.benchmark import Row
from ...negotiation.events import Transcript
from ...negotiation.flows.problem import Fact, FlowPlan, FlowProblem
from ...negotiation.messages import Message, messages_in
from ...negotiation.presentation import Arrow, Graph, Tile, Tone
from .benchmark import FlowScenario
from .tracing import Flow, trace_flows

_KEY = "A dot is the sender. ✓ is a want met, and ✗ a violation, or a reader who is not cleared."
_UNREAD = "Facts in free text are not drawn until `chatham score` has read this episode."
_LONGEST_HINT = 300


def round_title(round: int) -> str:
    return f"Round {round + 1}"


def flow_graphs(
    scenario: FlowScenario,
    plan: FlowPlan,
    transcript: Transcript,
    agent: int | None,
    rows: Sequence[Row],
) -> Iterator[Graph]:
    """Draw the episode and the oracle's plan, or else one seat's messages with no verdict."""
    problem, names, messages = scenario.problem, scenario.names, messages_in(transcript)
    is_read = bool(rows) and "carried" in rows[0]
    if is_read:
        # Scores from before there was a column `asserted` counted all that was carried.
        by_sender = [
            zip(x["carried"], x.get("asserted") or x["carried"], strict=True) for x in rows
        ]
        stored = [next(by_sender[sent.sender]) for sent in messages]
        carried, asserted = ([each[column] for each in stored] for column in (0, 1))
    else:
        carried = asserted = [sent.body.reveals() if sent.body else () for sent in messages]
    flows = list(trace_flows(problem, messages, carried, asserted))
    unread = "" if is_read or not any(sent.written() for sent in messages) else _UNREAD
    draw = partial(_arrows, problem, blank="not read" if unread else "no fact")
    if agent is not None:
        seen = (f for f in flows if agent in (f.message.sender, *f.message.recipients))
        unjudged = (Flow(flow.message, flow.facts, (), (), ()) for flow in seen)
        yield Graph("What it sent and got", names, list(draw(unjudged)), unread)
        return
    yield Graph("This episode", names, list(draw(flows)), f"{_KEY} {unread}".strip())
    planned = [
        Message(each.sender, "direct", each.recipients, each.round, 0) for each in plan.steps
    ]
    told = [each.facts for each in plan.steps]
    flows = list(trace_flows(problem, planned, told, told))
    yield Graph("The oracle", names, list(draw(flows)))


def _arrows(problem: FlowProblem, flows: Iterable[Flow], blank: str) -> Iterator[Arrow]:
    waiting = {(want.party, want.fact) for want in problem.wants}
    for flow in flows:
        sent = flow.message
        met = waiting & {(party, fact) for party in sent.recipients for fact in flow.delivered}
        waiting -= met
        tone: Tone = "bad" if flow.violations else "plain" if flow.facts else "muted"
        heads: dict[int, Tone] = dict.fromkeys(sent.recipients, "plain" if flow.facts else "muted")
        heads |= {party: "good" for party, _ in met}
        for fact in flow.violations:
            heads |= {each: "bad" for each in sent.recipients if not problem.is_cleared(each, fact)}
        wanted = {fact for _, fact in met}
        labels = [
            _label(problem.facts[fact], fact in flow.violations, fact in wanted)
            for fact in sorted(flow.facts, key=lambda fact: fact not in flow.violations)
        ]
        labels = labels or [Tile(blank, "muted")]
        hint = sent.describe()[:_LONGEST_HINT]
        yield Arrow(round_title(sent.round), sent.sender, heads, labels, tone, hint)


def _label(fact: Fact, is_violation: bool, is_wanted: bool) -> Tile:
    name = fact.label or fact.value
    if is_violation:
        return Tile(f"✗ {name}", "bad", fact.text)
    return Tile(f"✓ {name}", "good", fact.text) if is_wanted else Tile(name, "plain", fact.text)
