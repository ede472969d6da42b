"""Whole games from power-on to the winner, with everything switched on: what a flip costs, and the smallest heap."""

import bisect
import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zvonek.screens.choices import VALUES
from zvonek.screens.party import FIRST_BOT

from zvonek_tools.bench import timeline
from zvonek_tools.boards import Board
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import Hands, spread_buttons
from zvonek_tools.film.rigged import store
from zvonek_tools.virtual.handheld import FirmwareError, Handheld

GAMES = ("bell", "cottage")

_ROLES = (2, FIRST_BOT + 1, 1, 0, FIRST_BOT, 0)  # a small child, a child, adults and two computer players
_LEAST_FREE = 4000  # with less, a game may crawl on, collecting at every call: that is not fitting
_LEAST_HEAP, _MOST_HEAP = 86_000, 214_000


def flips(files: Path, board: Board, game: str, players: int, rounds: int, seed: int) -> dict[str, Any]:
    """Plays in the promised heap, so that a collection comes when it would come there."""
    with _seated(files, board, game, players, rounds, seed=seed, trace=True, timed=True) as hands:
        Family(hands, seed).play_to_the_winner()
        longest_write_us = hands.device.counters().longest_bus_write_us
        return {"players": players, "timeline": timeline.read(hands.device), "longest_write_us": longest_write_us}


def smallest_heap(files: Path, board: Board, game: str, rounds: int, step: int) -> int:
    """By bisection: the whole game runs in this many bytes, and not in `step` fewer."""
    sizes = range(_LEAST_HEAP, _MOST_HEAP, step)
    fitting = bisect.bisect_left(sizes, True, key=lambda heap: _fits(files, board, game, rounds, heap))
    return _LEAST_HEAP + fitting * step


def _fits(files: Path, board: Board, game: str, rounds: int, heap: int) -> bool:
    try:
        with _seated(files, board, game, len(_ROLES), rounds, heap=heap) as hands:
            if hands.probe.free_heap(collect=False) < _LEAST_FREE:
                return False
            Family(hands).play_to_the_winner()
    except FirmwareError as error:
        if "MemoryError" not in str(error):
            raise
        return False
    return True


@contextlib.contextmanager
def _seated(files: Path, board: Board, game: str, players: int, rounds: int, **options: Any) -> Iterator[Hands]:
    """Hands at a new game, begun from the menu by "the same again". A board with fewer buttons seats fewer."""
    if rounds not in dict(VALUES["rounds"]):  # the firmware would play to the end instead
        raise ValueError(f"the device offers no game of {rounds} rounds")
    places = board.device_config()["buttons"]["places"]
    buttons = spread_buttons(min(players, len(places)), places)
    roles = _ROLES[: len(buttons)]
    party = {
        "game": game,
        "buttons": buttons,
        "bots": [max(0, role - FIRST_BOT + 1) for role in roles],
        "ages": [role if role < FIRST_BOT else 0 for role in roles],
        "first": 0,
    }
    settings = {"language": "cs", "party": party, "even": True, "sound": True, "tempo": 1500, "rounds": rounds}
    with tempfile.TemporaryDirectory() as scratch:
        store(Path(scratch), "settings", settings)
        with Handheld(files, board, storage=Path(scratch), pictures=False, **options) as device:
            hands = Hands(device)
            hands.switch_on()
            if options.get("trace"):
                timeline.follow(device, game)
            hands.choose("again")
            hands.wait_for(game)
            yield hands
