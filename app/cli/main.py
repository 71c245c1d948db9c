"""The `chatham` command."""

import os
import sys
import warnings
from typing import Any

import typer

from ..negotiation.errors import InputError
from ..terminal import printable
from . import dcop, ics, leaks, plans, reports, runs, scenarios

_INTERRUPTED = 130
_PASSES_OPTIONS_ON: dict[str, Any] = {
    "context_settings": {"allow_extra_args": True, "ignore_unknown_options": True},
    "add_help_option": False,
}

app = typer.Typer(
    help="Measure how well agents coordinate when each knows things that others must not learn.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(runs.demo)
app.command(**_PASSES_OPTIONS_ON)(scenarios.generate)
app.command()(scenarios.solve)
app.command()(plans.check)
app.command()(runs.run)
app.command()(reports.report)
app.command()(reports.export)
app.command()(runs.score)
app.command()(reports.view)
app.command()(leaks.detect)
app.command()(leaks.sample)
app.command()(ics.import_ics)
app.command()(dcop.export_dcop)
app.command(**_PASSES_OPTIONS_ON)(dcop.pydcop)


def _show_warning(message: Warning | str, *details: object, **more: object) -> None:
    print(f"warning: {printable(message)}", file=sys.stderr)


def _show_unraisable(details: "sys.UnraisableHookArgs") -> None:
    if details.exc_type is not KeyboardInterrupt:  # A second Ctrl-C may land in a finaliser.
        sys.__unraisablehook__(details)


def _explained(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "out of memory"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)


def _run() -> int | str | None:
    try:
        app(prog_name="chatham")
    except SystemExit as ending:
        sys.stdout.flush()
        # Typer gives status 1 if whatever reads the output has had enough, as `head` does.
        return 0 if isinstance(ending.__context__, BrokenPipeError) else ending.code
    return 0


def main() -> None:
    warnings.showwarning, sys.unraisablehook = _show_warning, _show_unraisable
    try:
        status = _run()
    except BrokenPipeError:
        status = 0
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except (InputError, OSError, MemoryError) as error:
        print(f"error: {printable(_explained(error))}", file=sys.stderr)
        status = 2
    if status == _INTERRUPTED:
        resumes = sys.argv[1:2] == ["run"]
        advice = " Finished episodes are kept; run it again to resume." if resumes else ""
        print(f"Interrupted.{advice}", file=sys.stderr)
    try:
        sys.stdout.flush()
    except OSError:  # Python would try once more as it exits, and print the failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)
