"""Sets up the players for the benchmark's whole games, with sound, head starts and "even us out" all switched on."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from zvonek.catalogue import named
from zvonek_tools.boards import Board
from zvonek_tools.film.hands import Hands, spread_buttons
from zvonek_tools.film.rigged import store

MOST_PLAYERS = 6
TEMPO_MS = 1500

# The six seats hold a small child, a child, two adults and two computer players.
_AGES = (2, 0, 1, 0, 0, 0)
_BOTS = (0, 2, 0, 0, 1, 0)


@contextlib.contextmanager
def used_store(board: Board, game: str, players: int, rounds: int = 0) -> Iterator[Path]:
    """Yield a Handheld's `storage` folder in which this party played last. A board with few buttons seats fewer."""
    for option in named(game).options:
        # The firmware would ignore a number of rounds that it does not offer, and play to the end instead.
        if option.key == "rounds" and rounds not in dict(option.values):
            raise ValueError(f"the device offers no game of {rounds} rounds")
    places = board.device_config()["buttons"]["places"]
    buttons = spread_buttons(min(players, len(places)), places)
    party = {"game": game, "buttons": buttons, "bots": _BOTS[: len(buttons)], "ages": _AGES[: len(buttons)], "first": 0}
    settings = {"language": "cs", "party": party, "even": True, "sound": True, "tempo": TEMPO_MS, "rounds": rounds}
    settings["wired"] = board.device_config()["buttons"]["optional"]
    with tempfile.TemporaryDirectory() as scratch:
        store(Path(scratch), "settings", settings)
        yield Path(scratch)


def play_again(hands: Hands, game: str) -> None:
    """Start the stored party's game from the menu, and wait until its table shows."""
    hands.choose("again")
    hands.wait_for(game)
