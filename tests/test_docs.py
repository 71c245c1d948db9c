"""The examples in the docs run as they are written."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from building import command
from mock_server import MockServer

import chatham

ROOT = Path(__file__).parents[1]
ALL_PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# `sh` blocks install something or start a server. The tutorial has tests of its own.
BLOCK = re.compile(r"```(python|console)\n(.*?)```", re.DOTALL)
PAGES = [
    page for page in ALL_PAGES if BLOCK.search(page.read_text("utf-8")) and page.stem != "tutorial"
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    with MockServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        text = page.read_text("utf-8").replace("http://localhost:8000/v1", server.url)
        for language, code in BLOCK.findall(text):
            if language == "python":
                exec(code, {"__name__": "example"})
            else:
                for line in code.replace("\\\n", "").splitlines():
                    run_line(line)


def run_line(line):
    if line.startswith(("echo ", "mkdir ")):
        subprocess.run(line, shell=True, check=True)
    elif line.startswith("chatham ") and not line.startswith("chatham view "):
        result = command(*shlex.split(line, comments=True)[1:])
        assert result.returncode == 0, result.stderr


def test_the_example_experiment_runs(tmp_path):
    result = command("run", ROOT / "examples" / "experiment.yaml", "--limit", 2, "-o", tmp_path)
    assert result.returncode == 0, result.stderr


def test_every_link_leads_to_a_file_and_a_heading():
    for page in (*ALL_PAGES, ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"):
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {name}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {name}#{anchor}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8").lower(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("name", ["tom-study.yaml", "groupchat-study.yaml"])
def test_a_papers_design_runs(name, tmp_path, monkeypatch):
    with MockServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        run = chatham.run(ROOT / "examples" / name, out=tmp_path, limit=1, detector="lexical")
    assert server.requests
    assert set(run.episodes["status"]) == {"ok"}
