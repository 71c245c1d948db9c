"""Tables and figures from a run."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from ..negotiation.errors import InputError, unknown
from ..outputs import PathLike, replacing
from ..results import Run

_FORMATS = {
    "text": (".txt",),
    "markdown": (".md", ".markdown"),
    "latex": (".tex",),
    "html": (".html", ".htm"),
}


def report(
    run: PathLike,
    format: str | None = None,
    out: PathLike | None = None,
    *,
    against: str | None = None,
    by: str | Sequence[str] = (),
    columns: str | Sequence[str] = (),
    detector: str | None = None,
    figures: PathLike | None = None,
) -> str:
    """Compare a run's teams. Returns the report, and writes it to `out` if that is given.

    `format` is text, markdown, latex or html; by default, what the name of `out` suggests, or text.
    `against` is the team that the others are compared with, `by` the scenario fields to break the
    results down by, and `columns` the measures to show. `figures` is a folder to write each plot
    to, as SVG and PDF.
    """
    from .gathering import gather

    render = import_module(f".{_format(format, out)}", __name__).render
    document = gather(Path(run), against, by, columns, detector)
    text: str = render(document)
    if figures is not None:
        from .plots import save_all

        save_all(document, Path(figures))
    if out is not None:
        with replacing(out, inputs=Run(run).inputs()) as draft:
            draft.write_text(text, encoding="utf-8")
    return text


def _format(asked: str | None, out: PathLike | None) -> str:
    suffix = Path(out or "").suffix.lower()
    if suffix in (".pdf", ".svg", ".png"):
        raise InputError(f"{out}: a report is not a picture; --figures FOLDER writes its plots")
    for name, suffixes in _FORMATS.items():
        if (
            asked.lower() == name or f".{asked.lower()}" in suffixes
            if asked
            else suffix in suffixes
        ):
            return name
    if asked:
        raise InputError(unknown("format", asked, _FORMATS))
    return "text"
