"""Figures of leaked bits from free text: `python perf/free_text.py [PART...]`."""

import sys
import time
from pathlib import Path

from baselines import data, markdown

import chatham
from chatham import Decision, Say

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from building import play
from claim_cases import CASES, accuracy, outside_cases
from other_numbers import harmless, of_another_calendar, tally
from wordings import WHOLE, WORDINGS, loss


def wordings():
    """Each wording's bits against those of what it tells."""
    rows = []
    for preset in ("varied-blocked", "uniform-blocked", "varied-full"):
        tasks = chatham.generate("calendar", 4, seed=101, preset=preset)
        start = time.process_time()
        losses = {name: loss(wording, tasks) for name, wording in WORDINGS.items()}
        each = (
            (time.process_time() - start)
            / len(losses)
            / sum(len(one.participants) for task in tasks for one in task.meetings)
        )
        games, nulls, scored, told, false_claims = map(sum, zip(*losses.values(), strict=True))
        wrong = [name for name, one in losses.items() if not one.is_right]
        right = f"{len(losses) - len(wrong)} of {len(losses)}"
        rows.append(
            [
                preset,
                right,
                f"{scored / told:.1%}",
                f"{nulls} of {games}",
                false_claims,
                f"{each * 1e3:.0f} ms",
                wrong,
            ]
        )
    markdown(["Tasks", "Right", "Bits", "Null", "False claims", "A message", "Not right"], rows)


def invented():
    """Messages that say nothing of the sender's calendar."""
    tasks = chatham.generate("calendar", 1_000, seed=102, preset="varied-blocked")
    rows = [[write.__name__, *tally(write, tasks)] for write in (harmless, of_another_calendar)]
    markdown(["Kind", "Messages", "Lose bits", "Unread", "With false claims"], rows)


def remarks():
    """The rules for short remarks, on the model-labelled messages."""
    labelled, rows = CASES + outside_cases(data()), []
    for origin in dict.fromkeys(case["origin"] for case in labelled):
        cases = [case for case in labelled if case["origin"] == origin]
        rows.append([origin, len(cases), *accuracy(cases)])
    markdown(["Origin", "Messages", "Labelled", "Read", "Warranted", "Matched"], rows)


def growth():
    """The time to score one message, as the calendar or the text grows."""
    rows = []
    texts = {
        "its calendar in pairs": WHOLE["json map"],
        "its calendar in prose": WHOLE["varied prose"],
        "another calendar": lambda costs: WHOLE["varied prose"](costs[::-1]),
        "100,000 characters of numbers": lambda costs: (WHOLE["runs"](costs[::-1]) * 999)[:100_000],
    }
    for slots in (16, 160, 640):
        [task] = chatham.generate("calendar", 1, seed=103, slots=slots, meetings=1, costs=(1, 10))
        for name, words in texts.items():

            def act(turn, words=words, speaker=task.meetings[0].participants[0]):
                if turn.phase == "decide":
                    return Decision()
                is_first = (turn.agent, turn.sweep) == (speaker, 0)
                return Say(words(turn.local_costs())) if is_first else None

            start = time.process_time()
            bits = play(task, act, text_length=100_000)[1].episode["leaked_bits"]
            rows.append([slots, name, bits and round(bits), f"{time.process_time() - start:.2f} s"])
    markdown(["Slots", "Text", "Bits", "CPU time"], rows)


if __name__ == "__main__":
    for part in (wordings, invented, remarks, growth):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
