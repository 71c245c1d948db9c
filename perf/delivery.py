"""How often each detector scores a delivery rightly. Run `python perf/delivery.py [DETECTOR...]`.

With CHATHAM_TEST_DATA set, the frames are also filled with the facts of SOTOPIA-TOM's scenarios.
"""

import asyncio
import os
import sys
import time
import warnings
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))

from delivery_cases import ASIDE, TUNING, cases, fact_frames

import chatham
from chatham.llm_agents.detectors import open_detector
from chatham.llm_agents.detectors.assertions import find_assertions

FILLINGS = 4


def cases_of(part):
    yield from cases(part, FILLINGS)
    if folder := os.environ.get("CHATHAM_TEST_DATA"):
        with warnings.catch_warnings(action="ignore"):
            scenarios = chatham.load(Path(folder, "sotopia_tom/scenario_seeds.json"))
        yield from fact_frames(part, FILLINGS, scenarios, "SOTOPIA-TOM's facts in frames")


async def measure(name, listed):
    detector, counts, began = open_detector(name), Counter(), time.process_time()
    for case in listed:
        found = await find_assertions(detector, case.texts, case.propositions)
        is_right = any(each.proposition == 0 for each in found) == case.earns
        for group in (case.group, "All"):
            counts.update([(group, case.earns, "all"), (group, case.earns, is_right)])
    print(f"{name}: {len(listed) / (time.process_time() - began):.0f} cases a second")
    for group in [*dict.fromkeys(case.group for case in listed), "All"]:
        cells = (f"{counts[group, x, True]} of {counts[group, x, 'all']}" for x in (True, False))
        print("  {}: earned {}, refused {}".format(group, *cells))


if __name__ == "__main__":
    for title, parts in (("Kept aside", [ASIDE]), ("Used in tuning", TUNING)):
        print(title)
        listed = [case for part in parts for case in cases_of(part)]
        for name in sys.argv[1:] or ("default", "lexical"):
            asyncio.run(measure(name, listed))
