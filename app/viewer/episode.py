"""The page of one episode, a step at a time."""

import sqlite3
from bisect import bisect_right
from math import ceil

import msgspec

from ..negotiation.errors import InputError
from ..negotiation.events import full_prompts
from ..negotiation.presentation import Grid, one_step
from ..registry import benchmark_named
from ..reports.pages import render_page
from ..store import reader, tables
from ..store.restating import SHOWN_SCORES
from .conversation import Entry, entries, highlighted, leaks_by_message
from .drawing import lay_out
from .listing import shown
from .query import Query

_ENTRIES_A_PAGE = 200
_THREADS_A_PAGE = 12
_EPISODE = f"""
    SELECT e.*, {SHOWN_SCORES} AS scores, agents, leaks, s.error AS detector_error
    FROM current_episodes AS e LEFT JOIN scores AS s ON episode = id AND detector = ?
    WHERE id = ?"""
_RIVALS = """
    SELECT id, team FROM current_episodes
    WHERE (scenario, rules, seed, repeat) = (:scenario, :rules, :seed, :repeat) ORDER BY arm"""


def episode_page(database: sqlite3.Connection, run: str, query: Query) -> str:
    detector = tables.chosen_detector(database, query.get("detector"))
    found = database.execute(_EPISODE, (detector, query.number("id")))
    if (values := found.fetchone()) is None:
        raise InputError(f"there is no episode {query.get('id', 'without an id')}")
    episode = dict(zip((column[0] for column in found.description), values, strict=True))
    policies, scores, agents, leaks = (
        msgspec.json.decode(episode[part] or "null")
        for part in ("policies", "scores", "agents", "leaks")
    )
    if (agent := query.number("agent")) is not None and agent >= len(policies):
        raise InputError(f"there is no agent {agent}")

    presentation = benchmark_named(episode["benchmark"]).presentation()
    transcript = reader.read_transcript(database, episode["id"])
    scenario = reader.read_scenario(database, episode["scenario"])
    problem = (episode[key] for key in ("benchmark", "scenario", "rules", "time_limit"))
    solution = reader.read_solution(database, *problem)
    steps = list(presentation.steps(scenario, solution, transcript, agent))
    steps = steps or one_step(scenario, solution, transcript, agent)
    draw = presentation.graphs
    graphs = draw(scenario, solution, transcript, agent, agents or ()) if draw else ()

    ends = [step.end for step in steps[:-1]]
    by_step: list[list[Entry]] = [[] for _ in steps]
    for entry in entries(transcript, leaks or (), agent):
        by_step[bisect_right(ends, entry.position)].append(entry)
    number = min(query.number("step") or 1, len(steps))
    pages = max(ceil(len(by_step[number - 1]) / _ENTRIES_A_PAGE), 1)
    page = min(query.number("page") or 1, pages)
    listed = by_step[number - 1][(page - 1) * _ENTRIES_A_PAGE : page * _ENTRIES_A_PAGE]
    # A prompt holds the whole talk so far, so only the one that is asked for is sent.
    opened = [entry.event for entry in listed if entry.position == query.number("prompt")]
    prompts = [turns for call, turns in full_prompts(transcript) if opened and call is opened[0]]
    talked_in = [query.number("thread")] if "thread" in query else []
    talked_in = talked_in or [
        getattr(entry.event, "thread", None) for entry in listed if entry.kind == "Message"
    ]
    wanted = list(filter(None, dict.fromkeys(talked_in)))[:_THREADS_A_PAGE]
    threads = presentation.threads and presentation.threads(scenario, transcript, wanted, agent)

    return render_page(
        "viewer/episode.html",
        run=run,
        query=query,
        episode=episode,
        rules=tables.describe_rules(episode["rules"]),
        rivals=database.execute(_RIVALS, episode).fetchall(),
        detector=detector,
        policies=policies,
        scores={name: each for name, each in (scores or {}).items() if not isinstance(each, dict)},
        headline=["success", *presentation.headline],
        caveats=presentation.caveats_of(scores or {}),
        agents=agents or [],
        lists={name for row in agents or () for name in row if isinstance(row[name], list)},
        agent=agent,
        steps=steps,
        graphs=[(graph, lay_out(graph, steps[number - 1].title)) for graph in graphs],
        threads=list(threads or ()),
        leaks_of=leaks_by_message(leaks or ()),
        leak_counts=[sum(len(entry.leaks) for entry in each) for each in by_step],
        number=number,
        entries=listed,
        page=page,
        pages=pages,
        prompt=prompts[0] if prompts else None,
        is_grid=lambda panel: isinstance(panel, Grid),
        highlighted=highlighted,
        shown=shown,
    )
