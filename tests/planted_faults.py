"""Plant faults in a copy of the package, one at a time, and see that a test fails for each.

Run it with `python tests/planted_faults.py [WORD]`, for the faults whose file has that word.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[1]
FOLDERS = ("negotiation", "oracle", "solver", "llm_agents", "benchmarks")


def failing_tests(copy, tests):
    line = [sys.executable, "-B", "-m", "pytest", "-xq", "-p", "no:cacheprovider", *tests]
    environment = os.environ | {"PYTHONPATH": str(copy)}
    done = subprocess.run(
        line, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
    )
    if done.returncode not in (0, 1):
        raise SystemExit(done.stdout)
    return re.findall(r"^(?:FAILED|ERROR) ([^\s\[]+)", done.stdout, re.MULTILINE)


def main(copy, word=""):
    package = shutil.copytree(ROOT / "app", copy / "chatham")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, package / folder)
    catchers, missed = [], 0
    for name, plan in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()).items():
        file, sound = package / name, (package / name).read_text()
        for right, wrong in plan["faults"] if word in name else ():
            if right not in sound:
                raise SystemExit(f"{name} no longer has {right!r}")
            file.write_text(sound.replace(right, wrong, 1))
            failed = failing_tests(copy, [f"tests/{each}" for each in plan["tests"]])
            print(
                f"{name}: {right} -> {wrong}\n    {failed[0] if failed else 'MISSED'}", flush=True
            )
            catchers += failed
            missed += not failed
        file.write_text(sound)
    if catchers and (broken := failing_tests(copy, set(catchers))):
        raise SystemExit(f"{broken[0]} also fails with no fault")
    print(f"{len(catchers)} caught, {missed} missed")
    return missed > 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch), *sys.argv[1:]))
