"""Whole games from power-on to the winner: what a flip costs, and the smallest heap."""

import bisect
from pathlib import Path
from typing import Any

from zvonek_tools.bench import seating, timeline
from zvonek_tools.boards import Board
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import FirmwareError, Handheld

_LEAST_FREE = 4000  # with less, a game may crawl on, collecting at every call: that is not fitting
_LEAST_HEAP, _MOST_HEAP = 150_000, 278_000


def flips(files: Path, board: Board, game: str, players: int, rounds: int, seed: int) -> dict[str, Any]:
    options: dict[str, Any] = {"seed": seed, "pictures": False, "trace": True, "timed": True, "areas": True}
    with (
        seating.used_store(board, game, players, rounds) as storage,
        Handheld(files, board, storage=storage, **options) as device,
    ):
        hands = Hands(device)
        hands.switch_on()
        timeline.follow(device, game)
        seating.play_again(hands, game)
        Family(hands, seed).play_to_the_winner()
        longest_write_us = device.counters().longest_bus_write_us
        return {"players": players, "timeline": timeline.read(device), "longest_write_us": longest_write_us}


def smallest_heap(files: Path, board: Board, game: str, rounds: int, step: int) -> int:
    """By bisection, on the 64-bit interpreter: the whole game runs in this many bytes, and not in `step` fewer."""
    sizes = range(_LEAST_HEAP, _MOST_HEAP, step)
    fitting = bisect.bisect_left(sizes, True, key=lambda heap: _fits(files, board, game, rounds, heap))
    return _LEAST_HEAP + fitting * step


def _fits(files: Path, board: Board, game: str, rounds: int, heap: int) -> bool:
    with (
        seating.used_store(board, game, seating.MOST_PLAYERS, rounds) as storage,
        Handheld(files, board, storage=storage, pictures=False, heap=heap) as device,
    ):
        hands = Hands(device)
        try:
            hands.switch_on()
            seating.play_again(hands, game)
            if hands.probe.free_heap() < _LEAST_FREE:
                return False
            Family(hands).play_to_the_winner()
        except FirmwareError as error:
            if "MemoryError" not in str(error):
                raise
            return False
    return True
