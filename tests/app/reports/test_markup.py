"""Markup in an id, a field, a team's name or an error stays text in every format."""

import html
import re
import shutil
import subprocess

import pytest
from browsing import chromium_page
from markdown_it import MarkdownIt
from showing import MARKUP, VISIBLE, hostile_run

import chatham
from chatham.reports.formats.latex import escape

pytestmark = pytest.mark.filterwarnings("ignore:Glyph")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return hostile_run(tmp_path_factory.mktemp("hostile"))


def test_the_terminal_gets_no_control_character_and_loses_no_bracket(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "1000")
    text = chatham.report(run, by="scenario")
    assert not re.search("[\x00-\x09\x0b-\x1f]", text)
    assert f"{VISIBLE}1" in text
    assert f"[{VISIBLE}" in text


def test_markdown_renders_it_as_text(run):
    page = MarkdownIt().enable("table").render(chatham.report(run, "markdown", by="kind"))
    tags = {"h1", "h2", "h3", "p", "ul", "li", "table", "thead", "tbody", "tr", "th", "td"}
    assert set(re.findall(r"<(\w+)", page)) == tags
    cells = map(html.unescape, re.findall("<td[^>]*>(.*)</td>", page))
    assert {f"{VISIBLE}1", f"[{VISIBLE}"} <= set(cells)


def test_latex_holds_no_command_of_the_users(run):
    text = chatham.report(run, "latex", by="scenario")
    assert r"\textbackslash{}input\{x\} \$\textbackslash{}frac\$ 5\% a\_b \#1 \&" in text
    assert not re.search(r"\\input|\\frac|[^\n -~]", text)


def test_latex_spells_accents_and_names_what_it_cannot_set():
    assert escape("é e\u0301 č 日 --") == r"\'{e} \'{e} \v{c} {[}U+65E5{]} -{}-"


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="there is no pdflatex on PATH")
def test_the_latex_and_its_figure_compile(run, tmp_path):
    chatham.report(run, out=tmp_path / "tables.tex", by="scenario", figures=tmp_path)
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}\input{tables}"
        r"\includegraphics[width=\linewidth]{regret-leaked_bits}"
        + escape("".join(map(chr, [*range(0x250), *range(0x2010, 0x2030)])))
        + r"\end{document}",
        encoding="utf-8",
    )
    line = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper"]
    ended = subprocess.run(line, cwd=tmp_path, capture_output=True, check=False)
    assert ended.returncode == 0, ended.stdout[-2000:]


def test_chromium_shows_the_page_as_text_with_its_plots_and_fetches_nothing(run, tmp_path):
    chatham.report(run, out=tmp_path / "report.html", by="scenario")
    with chromium_page() as page:
        page.goto((tmp_path / "report.html").as_uri())
        assert {f"{MARKUP}1", f"[{MARKUP}"} <= set(page.locator("td").all_text_contents())
        assert page.locator("img, script").count() == 0
        # Its text is unread, so the team has no bits, and is only in the plot of messages.
        plot = page.locator("figure svg").last
        assert plot.bounding_box()["height"] > 100
        assert "Pareto front" in plot.text_content()
        assert VISIBLE[:50] in plot.text_content()
        assert (page.complaints, page.addresses) == ([], [page.url])
