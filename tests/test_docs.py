"""The examples in the docs run as they are written."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from building import command
from mock_server import MockServer

import chatham

ROOT = Path(__file__).parents[1]
PAGES = [
    "docs/baselines.md",
    "docs/leaked-bits.md",
    "README.md",
    "docs/agents.md",
    "docs/fairness.md",
    "docs/feed.md",
    "docs/groupchat.md",
    "docs/cluster.md",
    "docs/oracle.md",
    "docs/pettingzoo.md",
    "docs/real-calendars.md",
    "docs/runs.md",
    "docs/tom.md",
]


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(
        r"```(python|console)\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL
    )
    assert blocks
    for language, code in blocks:
        if language == "python":
            exec(code, {"__name__": "example"})
            continue
        for words in (
            shlex.split(line) for line in code.splitlines() if line.startswith("chatham ")
        ):
            result = command(*words[1:])
            assert result.returncode == 0, result.stderr


def test_the_example_experiment_runs(tmp_path):
    result = command("run", ROOT / "examples" / "experiment.yaml", "--limit", 2, "-o", tmp_path)
    assert result.returncode == 0, result.stderr


def test_every_link_leads_to_a_file():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


@pytest.mark.parametrize("name", ["tom-study.yaml", "groupchat-study.yaml"])
def test_a_papers_design_runs(name, tmp_path, monkeypatch):
    with MockServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        run = chatham.run(ROOT / "examples" / name, out=tmp_path, limit=1, detector="lexical")
    assert server.requests
    assert set(run.episodes["status"]) == {"ok"}
