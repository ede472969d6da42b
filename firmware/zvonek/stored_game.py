"""Finds the stored games that can go on, and marks a stored game as over. It needs none of a game's own code."""

from typing import TYPE_CHECKING, Any

from zvonek import catalogue
from zvonek.engine.setup import read_setup
from zvonek.hw import aside, storage
from zvonek.saves import FILE

if TYPE_CHECKING:  # The host's tools import this module too, and have no board.
    from zvonek.hw.board import Board

ENDED_FILE = "game.over"  # An ended game gets this name if a full flash has no room to mark it as over.


def resumable(board: "Board", games: list[str]) -> list[str]:
    """Return the files of the unfinished games that suit this board and build: the current one, then those set aside.

    A current game that does not suit the board is set aside, where it waits for another board or another release.
    """
    files = []
    stored = storage.load(FILE)
    if stored is not None and _can_go_on(stored, board, games):
        files.append(FILE)
    elif stored is not None and not stored.get("over"):
        storage.set_aside(FILE)
    for name in aside.names(FILE):
        try:
            with storage.open_file(name) as file:
                if _can_go_on(storage.read_data(file), board, games):
                    files.append(name)
        except Exception:  # It was set aside because it is damaged, or too large to read.
            pass
    return files


def mark_as_over() -> None:
    """Mark the stored game as over, so that the next power-on does not offer it. `zvonek pull` still finds it."""
    stored = storage.load(FILE)
    if stored and not storage.replace_data(FILE, dict(stored, over=True)):
        storage.rename(FILE, ENDED_FILE)


def _can_go_on(data: dict[str, Any], board: "Board", games: list[str]) -> bool:
    try:
        setup = read_setup(data["setup"])
        spec = catalogue.named(setup.game)
    except (LookupError, TypeError, ValueError):
        return False
    if setup.game not in games or (board.menu_button < 0 and spec.needs_menu_button(setup)):
        return False
    return setup.buttons[-1] < len(board.places) and not data.get("over")
