"""The command line, without the cost of a new process."""

import io
import warnings
from contextlib import redirect_stderr
from unittest.mock import patch

import pytest

from chatham.cli.main import main


def command_here(*words):
    """The exit status and the standard error of `chatham`."""
    with (
        patch("sys.argv", ["chatham", *map(str, words)]),
        patch("sys.unraisablehook"),
        warnings.catch_warnings(),
        redirect_stderr(io.StringIO()) as complaints,
        pytest.raises(SystemExit) as ending,
    ):
        main()
    return ending.value.code, complaints.getvalue()
