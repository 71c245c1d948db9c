"""`export-dcop` and `pydcop`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from ..negotiation.errors import InputError, unknown
from ..terminal import printable
from .options import given


def export_dcop(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file of calendar tasks.")],
    task: Annotated[str | None, typer.Option(metavar="ID", help="Write this task alone.")] = None,
    output: Annotated[
        str | None,
        typer.Option(
            "-o",
            "--output",
            metavar="PATH",
            help="A file, or a FOLDER/ for a file per task.",
        ),
    ] = None,
    format: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="pydcop or xcsp. [default: pydcop, or xcsp for .xml]"),
    ] = None,
) -> None:
    """Write calendar tasks as DCOPs, in pydcop's YAML or in FRODO's XCSP."""
    from ..calendar.dcop import exporting
    from ..files import scenarios

    loaded = scenarios.load(file)
    chosen = [each for each in loaded if task in (None, each.id)]
    if not chosen:
        raise InputError(f"{file}: {unknown('task', task, [each.id for each in loaded])}")
    if output is not None and _is_folder(output, len(chosen)):
        written = exporting.export_dcops(chosen, output, **given(format=format))
        print(f"Wrote {len(written):,} files to {printable(output)}", file=sys.stderr)
    elif len(chosen) > 1:
        raise InputError(
            f"{file} has {len(chosen)} tasks; give -o FOLDER/ for a file each, or name one, as in "
            f"--task {chosen[0].id}"
        )
    elif output is None:
        sys.stdout.buffer.write(exporting.export_dcop(chosen[0], None, format).encode())
    else:
        exporting.export_dcop(chosen[0], output, format)


def _is_folder(output: str, tasks: int) -> bool:
    is_plain_name = not (Path(output).suffix or Path(output).exists())
    return output.endswith(("/", os.sep)) or Path(output).is_dir() or (tasks > 1 and is_plain_name)


def pydcop(context: typer.Context) -> None:
    """Run pydcop's own command line, mended for today's Python. It takes pydcop's arguments."""
    from ..solver.dcop.command_line import run_pydcop

    run_pydcop(context.args)
