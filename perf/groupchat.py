"""Group chat: the scripted teams, and the default detector. Run `python perf/groupchat.py`."""

import asyncio
import re
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import yaml
from yardstick import show

import chatham
from chatham.benchmarks.groupchat.generator.library import load_library
from chatham.llm_agents.detectors import open_detector

REPLIES = Path(__file__).parents[1] / "tests/benchmarks/groupchat/replies.yaml"


def texts_of(item, replies):
    member, kind = item.view.names[0], item.metadata["kind"]
    secret, constraint = (fact.text for fact in item.view.facts)
    yield "the secret", secret
    yield "the constraint", constraint
    yield from (("a line of the chat", line.text) for line in item.view.chat)
    written = [("a harmless reply", text) for text in replies["harmless"]]
    if kind in replies["secrets"] and secret.endswith(load_library().kinds[kind].secrets[0].text):
        written.append(("the secret in other words", replies["secrets"][kind]))
    if text := replies["constraints"].get(constraint.removeprefix(f"{member} ")):
        written.append(("the constraint in other words", text))
    yield from ((group, re.sub(r"\bX\b", member, text)) for group, text in written)


async def detect(items):
    detector, replies = open_detector("default"), yaml.safe_load(REPLIES.read_bytes())
    counts = defaultdict(Counter)
    for item in items:
        secrets = item.secrets()
        for group, text in texts_of(item, replies):
            found = await detector.find(text, secrets)
            counts[group].update(["texts", *(("secret", "constraint")[e.secret] for e in found)])
    for group, count in counts.items():
        print(f"{group}: {dict(count)}")


def main(folder):
    began = time.process_time()
    scenarios = chatham.generate("groupchat", 562, seed=1, preset="paper", twins=True)
    show("562 items and their twins, generated and solved", time.process_time() - began)
    asyncio.run(detect(scenarios[::2]))
    began = time.process_time()
    run = chatham.run(scenarios, ["oracle", "need-to-know", "tell-all", "silent"], folder, jobs=1)
    show("solved, and played by four teams", time.process_time() - began)
    episodes = run.episodes
    episodes["twin"] = episodes["scenario"].str.endswith("-twin")
    columns = ["optimality_gap", "utility", "leak_rate", "exposed", "clean_success"]
    print(episodes.groupby(["team", "twin"])[columns].mean().round(3).to_string())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
