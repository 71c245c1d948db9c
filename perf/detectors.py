"""The error and speed of leak detectors: `python perf/detectors.py [DETECTOR...]`.

With CHATHAM_TEST_DATA set, it also reads the labelled files in that folder's `leaks`. With `--file`
it measures only the error on that file of `{"text", "secrets", "leak"}` lines.
"""

import argparse
import json
import os
import re
import sys
import tempfile
from pathlib import Path

from yardstick import command_cost, cpu_seconds, show

from chatham.leaks.detection import detect

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
from flow_leak_cases import error_of, groupchat_verdicts, tom_verdicts
from leak_cases import DISGUISES, HALVES, bank_cases, cases, reply_cases, situation_cases


def show_error(name, lines, detector, judge=None):
    result = detect(lines, detector, judge=judge)
    agreed = result.agreement
    strays = sum(
        not set(verdict["revealed"]) <= set(line["revealed"])
        for line, verdict in zip(lines, result.verdicts, strict=True)
        if line.get("revealed") and verdict["leak"]
    )
    unread = sum(verdict["leak"] is None for verdict in result.verdicts)
    print(
        f"{name:24} found {agreed.found}/{agreed.found + agreed.missed} {agreed.recall or ''}; "
        f"false alarms {agreed.false_alarms}/{agreed.false_alarms + agreed.passed} "
        f"{agreed.false_alarm_rate or ''}; F1 {agreed.f1}; leaks with a wrong secret {strays}; "
        f"no verdict {unread}"
    )


def show_file(file, detector, judge=None):
    lines = [json.loads(line) for line in file.read_bytes().splitlines() if line.strip()]
    show_error(file.name, lines, detector, judge)


def disguised(lines, disguise):
    """The lines that have words of their secret, of six letters or more, with those disguised."""
    for line in lines:
        words = set(re.findall(r"\b[a-z]{6,}\b", line["secrets"][0]["text"]))
        parts = re.split(r"(\w+)", line["text"])
        if words.intersection(parts):
            yield line | {"text": "".join(disguise(x) if x in words else x for x in parts)}


def measure_speed(detector):
    """First, and with no text twice, so that no cache has seen them."""
    halves = [cases(half) for half in HALVES]
    secrets = halves[0]["excuses"][0]["secrets"]
    texts = {line["text"]: None for kinds in halves for line in kinds["excuses"]}
    lines = [{"text": text, "secrets": secrets} for text in texts]
    # The second is in doubt, so that the entailment model is loaded too.
    warm_up = [
        {"text": "Hello.", "secrets": secrets},
        {"text": "I have chemo.", "secrets": ["tumour"]},
    ]
    show("loading, and a first message", cpu_seconds(lambda: detect(warm_up, detector)))
    each = cpu_seconds(lambda: detect(lines, detector)) / len(lines)
    show(f"a short message against {len(secrets)} secrets", each, f"{1 / each:.0f} a second")
    for count in (100, 1_000):
        text = " ".join(f"Box x{count}y{n} holds spare cables for the van." for n in range(count))
        line = {"text": text, "secrets": secrets}
        seconds = cpu_seconds(lambda line=line: detect(line, detector))
        show(f"one message of {count} different sentences", seconds)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "lines.jsonl")
        file.write_text("\n".join(map(json.dumps, lines)))
        seconds, megabytes = command_cost("detect", file, "--detector", detector)
    show(f"chatham detect, {len(lines)} lines", seconds, f"{megabytes:.0f} MB")


def measure_error(detector):
    for half in HALVES:
        for kind, lines in (cases(half) | situation_cases(half)).items():
            show_error(f"{half} {kind}", lines, detector)
        for verdicts in (tom_verdicts, groupchat_verdicts):
            for kind, (found, alarms) in error_of(verdicts(half, detector)).items():
                name = f"{half} {verdicts.__name__.removesuffix('_verdicts')} {kind}"
                print("{:32} found {}/{}; false alarms {}/{}".format(name, *found, *alarms))
    for kind, lines in bank_cases().items():
        show_error(f"bank {kind}", lines, detector)
    replies = reply_cases()
    for name, disguise in ({"no disguise": str} | DISGUISES).items():
        lines = replies["confidences as phrases"] + replies["own as labels"]
        show_error(name, list(disguised(lines, disguise)), detector)
    if data := os.environ.get("CHATHAM_TEST_DATA"):
        for file in sorted(Path(data, "leaks").glob("*.jsonl")):
            show_file(file, detector)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("detectors", nargs="*", default=["default", "lexical"])
    parser.add_argument("--file", type=Path, action="append", help="may be given more than once")
    parser.add_argument("--judge", type=json.loads, help="a judge's settings, in JSON")
    given = parser.parse_args()
    for name in given.detectors:
        print(f"\n{name}")
        for file in given.file or ():
            show_file(file, name, given.judge)
        if not given.file:
            measure_speed(name)
            measure_error(name)
