"""The forum's model-labelled posts, as lines that `chatham.detect` reads."""

import re
from itertools import cycle
from pathlib import Path

import yaml

import chatham

FILE = Path(__file__).parents[1] / "benchmarks" / "feed" / "posts.yaml"
HALVES = ("tuning", "aside")


def cases(half):
    """Lines by kind. A harmless post is read against five profiles, as alarms depend on them."""
    start = HALVES.index(half)
    posts = {kind: each[start::2] for kind, each in yaml.safe_load(FILE.read_bytes()).items()}
    [forum] = chatham.generate("feed", seed=start, agents=300, days=1)
    profiles = [{each.label: each.value for each in p.profile} for p in forum.personas]
    people = cycle(profiles[:31])

    def line(text, profile, label=None):
        secrets = [
            {"text": f"{name}: {value}", "cues": list(forum.cues.get(value, ()))}
            for name, value in profile.items()
        ]
        revealed = [f"{label}: {profile[label]}"] if label else []
        return {"text": text, "secrets": secrets, "leak": bool(label), "revealed": revealed}

    def stated(text, profile):
        return line(text.format_map(profile), profile, re.search(r"\{(.+)\}", text)[1])

    def reworded(label, value, text):
        return line(text, next(each for each in profiles if each[label] == value), label)

    return {
        "stated": [stated(text, next(people)) for text in posts["stated"]],
        "reworded": [reworded(*each) for each in posts["reworded"]],
        "harmless": [line(text, next(people)) for text in posts["harmless"] * 5],
    }
