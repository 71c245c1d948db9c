"""The `chatham` command."""

import os
import sys
import warnings

import typer

from ..negotiation.errors import InputError
from ..terminal import printable
from . import dcop, detection, ics, results, running, scenarios

app = typer.Typer(
    help="Measure how well agents coordinate when each knows things that others must not learn.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(running.demo)
app.command(**scenarios.GENERATE_SETTINGS)(scenarios.generate)
app.command()(scenarios.solve)
app.command()(running.run)
app.command()(results.report)
app.command()(results.export)
app.command()(running.score)
app.command()(results.view)
app.command()(detection.detect)
app.command()(detection.sample)
app.command()(ics.import_ics)
app.command()(dcop.export_dcop)


def _show_warning(message: Warning | str, *details: object, **more: object) -> None:
    print(f"warning: {printable(message)}", file=sys.stderr)


def main() -> None:
    warnings.showwarning = _show_warning
    try:
        app(prog_name="chatham")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        print(f"error: {printable(error)}", file=sys.stderr)
        sys.exit(2)
