"""Rebuilds a served site when its sources change. The page polls `build.json`, and reloads or shows the error."""

import json
import multiprocessing
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from zvonek_tools import boards, paths
from zvonek_tools.errors import ZvonekError
from zvonek_tools.web.site import PAGE, Site, assemble, with_script

_SUFFIXES = {".py", ".svg", ".txt", ".toml", ".html", ".css", ".js"}  # leaves out bytecode and editors' swap files


def _assemble(board: str) -> Site:
    return assemble([boards.load(board)])


class Watcher:
    """Builds one board only, to be quick."""

    def __init__(self, board: str) -> None:
        self._board = board
        self._seen = self._look()
        self._publish(_assemble(board))

    def changed(self) -> bool:
        before, self._seen = self._seen, self._look()
        return before != self._seen

    def rebuild(self) -> str | None:
        """Returns what went wrong, if anything did. `site` then keeps its last good files."""
        try:
            # In a new interpreter, since the build imports some of the firmware and caches what it has read.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                self._publish(pool.submit(_assemble, self._board).result())
        except Exception as error:  # half-edited sources fail in any way
            message = str(error) if isinstance(error, ZvonekError) else "".join(traceback.format_exception_only(error))
            self._report(message)
            return message
        return None

    def _publish(self, site: Site) -> None:
        self.site = with_script(site, "reload.js")
        self._version = time.time()
        self._report(None)

    def _report(self, error: str | None) -> None:
        self.site["build.json"] = json.dumps({"version": self._version, "error": error}).encode()

    def _look(self) -> dict[Path, int]:
        files = [paths.MAIN, Path(self._board)]
        for folder in (paths.PACKAGE, paths.ART, paths.TEXT, paths.BOARDS, PAGE):
            files += [path for path in folder.rglob("*") if path.suffix in _SUFFIXES]
        stamps = {}
        for path in files:
            with suppress(OSError):  # an editor may be replacing it
                stamps[path] = path.stat().st_mtime_ns
        return stamps
