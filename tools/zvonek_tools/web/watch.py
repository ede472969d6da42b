"""Rebuilds a served site when its sources change. The page polls `build.json`, and reloads or shows the error."""

import json
import multiprocessing
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import watchfiles

from zvonek_tools import boards, paths
from zvonek_tools.build import decks
from zvonek_tools.errors import ZvonekError
from zvonek_tools.web.site import PAGE, Site, assemble, with_script

_SUFFIXES = {".py", ".svg", ".txt", ".toml", ".html", ".css", ".js"}  # leaves out bytecode and editors' swap files
_WAIT_MS = 100


def _assemble(board: str, deck: Path | None) -> Site:
    return assemble([boards.load(board)], decks.chosen(deck))


def _watch(folders: Iterable[Path], matters: Callable[[Path], bool], *, recursive: bool) -> Iterator[object]:
    """Each item is what has changed since the one before, which may be nothing."""
    changes = watchfiles.watch(
        *folders,
        watch_filter=lambda _, name: matters(Path(name)),
        recursive=recursive,
        rust_timeout=_WAIT_MS,
        yield_on_timeout=True,
    )
    next(changes)  # watching begins here
    return changes


class Watcher:
    """Builds one board only, to be quick."""

    def __init__(self, board: str, deck: Path | None = None) -> None:
        self._board, self._deck = board, deck
        sources = (paths.PACKAGE, paths.MAIN.parent, paths.BOARDS, PAGE)
        self._watches = [_watch(sources, lambda path: path.suffix in _SUFFIXES, recursive=True)]
        if own := {path.resolve() for path in (Path(board), deck) if path and path.is_file()}:
            folders = {path.parent for path in own}  # since editors replace a file to save it
            self._watches.append(_watch(folders, lambda path: path in own, recursive=False))
        self._publish(_assemble(board, deck))

    def changed(self) -> bool:
        """Waits a moment for a change."""
        changes = [next(watch) for watch in self._watches]
        return any(changes)

    def rebuild(self) -> str | None:
        """Returns what went wrong, if anything did. `site` then keeps its last good files."""
        try:
            # In a new interpreter, since the build imports some of the firmware and caches what it has read.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                self._publish(pool.submit(_assemble, self._board, self._deck).result())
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
