"""Tables and figures from a run."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..files.outputs import PathLike, replacing


def report(
    run: PathLike,
    format: str | None = None,
    out: PathLike | None = None,
    *,
    against: str | None = None,
    by: str | Sequence[str] = (),
    columns: str | Sequence[str] = (),
    detector: str | None = None,
    labels: PathLike | Iterable[Mapping[str, Any]] | None = None,
    figures: PathLike | None = None,
) -> str:
    """Compare a run's teams, with 95% intervals.

    Args:
        run: The run, or its folder.
        format: `text`, `markdown`, `latex` or `html`. The default is what the name of `out`
            suggests, or else text.
        out: A file to write the report to, if any.
        against: The team that the others are compared with. The default is the first that is
            neither `oracle` nor `silent`.
        by: Scenario fields to break the results down by.
        columns: The measures to show beside success, in place of the usual tables.
        detector: Whose scores to use, if the run has those of several.
        labels: The lines of `sample` with your labels, or their file. They add a table of leak
            rates that are corrected for the detector's error.
        figures: A folder to write each plot to, as SVG and PDF.

    Returns:
        The report.
    """
    from ..store.folder import input_files
    from .building import build_report
    from .formats import renderer

    render = renderer(format, out)
    document = build_report(Path(run), against, by, columns, detector, labels)
    text = render(document)
    if figures is not None:
        from .plots import save_all

        save_all(document, Path(figures))
    if out is not None:
        labelled = [labels] if isinstance(labels, str | os.PathLike) else []
        with replacing(out, inputs=[*input_files(Path(run)), *labelled]) as draft:
            draft.write_text(text, encoding="utf-8")
    return text
