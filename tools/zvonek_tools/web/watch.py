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
from zvonek_tools.build import decks, notes
from zvonek_tools.errors import ZvonekError
from zvonek_tools.web.site import PAGE, Site, assemble, with_script

# Only files of these kinds start a rebuild, so that bytecode and editors' swap files do not.
_SUFFIXES = {".py", ".svg", ".txt", ".toml", ".html", ".css", ".js"}
_WAIT_MS = 100


def _assemble(board: str, deck: Path | None) -> tuple[Site, list[str]]:
    """Return the site, and the build's notes on what it left out or replaced."""
    choice = [boards.load(board)]
    return assemble(choice, decks.chosen(deck)), notes(choice)


def _watch(folders: Iterable[Path], matters: Callable[[Path], bool], *, recursive: bool) -> Iterator[object]:
    """Return an endless iterator. Each item is the set of changes since the previous item, and may be empty."""
    changes = watchfiles.watch(
        *folders,
        watch_filter=lambda _, name: matters(Path(name)),
        recursive=recursive,
        rust_timeout=_WAIT_MS,
        yield_on_timeout=True,
    )
    next(changes)  # The generator starts to watch only when its first item is asked for.
    return changes


class Watcher:
    """Keeps `site` up to date. It builds only one board, so that a rebuild is quick."""

    def __init__(self, board: str, deck: Path | None = None) -> None:
        self._board, self._deck = board, deck
        sources = (paths.PACKAGE, paths.MAIN.parent, paths.BOARDS, PAGE)
        self._watches = [_watch(sources, lambda path: path.suffix in _SUFFIXES, recursive=True)]
        if own := {path.resolve() for path in (Path(board), deck) if path and path.is_file()}:
            # An editor may save a file by replacing it, which would end a watch on the file itself.
            folders = {path.parent for path in own}
            self._watches.append(_watch(folders, lambda path: path in own, recursive=False))
        self._publish(*_assemble(board, deck))

    def changed(self) -> bool:
        """Wait a moment, and return whether a source has changed since the last call."""
        changes = [next(watch) for watch in self._watches]
        return any(changes)

    def rebuild(self) -> str | None:
        """Return the error message if the build fails. `site` then keeps the files of the last good build."""
        try:
            # The build needs a new interpreter, since it imports some of the firmware and caches what it has read.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                self._publish(*pool.submit(_assemble, self._board, self._deck).result())
        except Exception as error:  # Half-edited sources can raise any exception.
            message = str(error) if isinstance(error, ZvonekError) else "".join(traceback.format_exception_only(error))
            self._report(message)
            return message
        return None

    def _publish(self, site: Site, build_notes: list[str]) -> None:
        self.notes = build_notes
        self.site = with_script(site, "reload.js")
        self._version = time.time()
        self._report(None)

    def _report(self, error: str | None) -> None:
        self.site["build.json"] = json.dumps({"version": self._version, "error": error}).encode()
