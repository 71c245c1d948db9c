"""`view`: a local page to filter a run's episodes and step through one."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..outputs import PathLike

if TYPE_CHECKING:
    from .server import Viewer


def view(run: PathLike, port: int = 0, *, browser: bool = True) -> "Viewer":
    """Serve the run to this machine alone, in the background, until `close` is called."""
    import threading
    import webbrowser

    from .server import Viewer

    viewer = Viewer(Path(run), port)
    if browser:
        # A browser in the terminal would hold on to the thread that opens it.
        threading.Thread(target=webbrowser.open, args=(viewer.url,), daemon=True).start()
    return viewer
