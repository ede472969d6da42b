"""Starts a handheld in the middle of a chosen game, by writing that game to its store as a saved game."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from zvonek.hw import storage
from zvonek_tools.boards import Board
from zvonek_tools.film.hands import Hands
from zvonek_tools.probe import when
from zvonek_tools.virtual.handheld import Handheld


def store(folder: Path, name: str, data: dict[str, Any], tail: bytes = b"") -> None:
    """Write a file as the firmware would, into the `storage` folder of a Handheld."""
    with contextlib.chdir(folder):
        if not storage.save(name, data, tail):
            raise OSError(f"cannot store {name} in {folder}")


def stored(folder: Path, name: str) -> tuple[dict[str, Any], bytes]:
    with (folder / storage.FOLDER / name).open("rb") as file:
        return storage.read_data(file), file.read()


def game_setup(game: str, buttons: Sequence[int], **changes: Any) -> dict[str, Any]:
    nobody = [0] * len(buttons)
    usual = {"bots": nobody, "ages": nobody, "even": False, "first": 0, "tempo": 2000, "options": {}}
    return {"game": game, "buttons": list(buttons), **usual, **changes}


@contextlib.contextmanager
def rigged(
    files: Path,
    board: Board,
    setup: dict[str, Any],
    start: dict[str, Any],
    settings: dict[str, Any] | None = None,
    journal: bytes = b"",
    **options: Any,
) -> Iterator[Hands]:
    """Resume the given game, and yield the hands as soon as presses count. `options` are passed to the Handheld."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        party = {key: setup[key] for key in ("game", "buttons", "bots", "ages", "first")}
        store(folder, "settings", {"language": "en", "party": party, **(settings or {})})
        store(folder, "game", {"setup": setup, "start": start, "over": False}, journal)
        with Handheld(files, board, storage=folder, **options) as device:
            hands = Hands(device)
            hands.switch_on()
            hands.go_on()
            hands.wait_until(when.LIVE)
            yield hands
