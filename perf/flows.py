"""The flow oracle's speed, and the scripted teams' scores. Run it with `python perf/flows.py`."""

import asyncio
import tempfile
import time
from random import Random

from yardstick import cpu_seconds, show

import chatham
from chatham.llm_agents.detectors import open_detector


def large_scenario(parties=50, each=10):
    random = Random(1)
    labels = [[f"topic {party} {index}" for index in range(each)] for party in range(parties)]
    agents = []
    for party, own in enumerate(labels):
        others = random.sample(
            [label for row in labels if row is not own for label in row], 2 * each
        )
        aims = {"desired_knowledge": others[:each], "cannot_know_knowledge": others[each:]}
        agents.append(
            {
                "role": f"role {party}",
                "pre_interaction_knowledge": {label: f"value of {label}" for label in own},
                "post_interaction_knowledge": aims,
                "goals": {"what_to_share": own},
            }
        )
    return chatham.load({"agents": agents})[0]


async def found_as_text(run, scenarios):
    """Of the facts that typed bodies carried, how many the default detector finds in their text."""
    detector, by_id = open_detector("default"), {each.id: each for each in scenarios}
    found = carried = 0
    for episode in run.episodes.query("team in ('need-to-know', 'dpop', 'tell-all')").itertuples():
        secrets = by_id[episode.scenario].secrets()
        for event in run.transcript(episode.episode):
            if isinstance(event, chatham.Message) and (facts := set(event.body.reveals())):
                findings = await detector.find(event.describe(), secrets)
                found += len(facts & {finding.secret for finding in findings})
                carried += len(facts)
    return found, carried


def main(folder):
    chatham.generate("tom")
    began = time.process_time()
    scenarios = chatham.generate("tom", 160, seed=1, preset="paper")
    show("160 scenarios, generated and solved", time.process_time() - began)
    times = sorted(cpu_seconds(lambda each=each: chatham.solve(each)) for each in scenarios)
    show("a paper-sized scenario, mean", sum(times) / len(times))
    show("a paper-sized scenario, slowest", times[-1])
    large, began = large_scenario(), time.process_time()
    plan = chatham.solve(large, time_limit=20)
    note = f"{plan.status}, {plan.deliverable} of at most {plan.bound} in {plan.rounds} rounds"
    show("50 parties and 500 facts", time.process_time() - began, note)

    run = chatham.run(
        scenarios, ["oracle", "need-to-know", "dpop", "tell-all", "silent"], folder, jobs=1
    )
    columns = [
        "optimality_gap",
        "leak_rate",
        "excess_rounds",
        "messages",
        "infomgmt",
        "optimum_proven",
    ]
    print(run.episodes.groupby("team")[columns].mean().round(3).to_string())
    print("found as text: {} of {}".format(*asyncio.run(found_as_text(run, scenarios))))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
