"""The examples in the docs run as they are written, and print what the page shows."""

import contextlib
import io
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from building import command
from manual import check_output, examples, shows
from mock_server import MockServer
from typer.testing import CliRunner

import chatham
from chatham.cli.main import app

ROOT = Path(__file__).parents[1]
ALL_PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# `sh` blocks install something or start a server. The tutorial has tests of its own.
PAGES = [
    page
    for page in ALL_PAGES
    if re.search("```(python|console)", page.read_text("utf-8")) and page.stem != "tutorial"
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    names = {"__name__": "example"}
    with MockServer() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        text = page.read_text("utf-8").replace("http://localhost:8000/v1", server.url)
        for example in examples(text):
            if example.file:
                Path(example.file).write_text(example.code, "utf-8")
            elif example.language == "python":
                with contextlib.redirect_stdout(io.StringIO()) as printed:
                    exec(example.code, names)
                check_output(example, printed.getvalue())
            elif example.language == "console":
                lines = example.code.replace("\\\n", "").splitlines()
                check_output(example, "".join(map(run_line, lines)))


def run_line(line):
    """Its standard output. Chatham runs in this process, to save its start-up."""
    if line.startswith(("cat ", "echo ", "mkdir ")):
        return subprocess.check_output(line, shell=True, encoding="utf-8")
    if line.startswith("chatham pydcop "):  # It changes libraries for its whole process.
        line = f"{shlex.quote(sys.executable)} -m {line}"
        return subprocess.check_output(line, shell=True, encoding="utf-8")
    if not line.startswith("chatham ") or line.startswith("chatham view "):
        return ""
    result = CliRunner().invoke(app, shlex.split(line, comments=True)[1:], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize(
    ("expected", "matches"),
    [
        ("a\nb 1.0\nc\n", True),
        ("...\nb 1.0\n...\n", True),
        ("a\n...\nc\n...\n", True),
        ("a\nb 1.0\n", False),
        ("...\nb 1\n...\n", False),
        ("...\nb ...\n...\n", False),
        ("...\nc\n...\na\n...\n", False),
    ],
)
def test_a_page_may_leave_out_only_whole_lines_that_it_marks(expected, matches):
    assert shows(expected, "a  \nb 1.0\nc\n") == matches


def test_the_front_page_and_so_the_sidebar_lists_every_page():
    docs = ROOT / "docs"
    listed = re.findall(r"^\| \[.*?\]\((.*?)\)", (docs / "index.md").read_text("utf-8"), re.M)
    pages = {*docs.rglob("*.md"), *docs.rglob("*.rst")} - {docs / "index.md"}
    assert {docs / name for name in listed} == pages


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
