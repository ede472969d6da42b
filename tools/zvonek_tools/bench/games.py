"""Whole games from power-on to the winner, to see what a flip costs."""

from pathlib import Path
from typing import Any

from zvonek_tools.bench import seating, timeline
from zvonek_tools.boards import Board
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld


def flips(files: Path, board: Board, game: str, players: int, rounds: int, seed: int) -> dict[str, Any]:
    options: dict[str, Any] = {"seed": seed, "pictures": False, "trace": True, "timed": True}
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
