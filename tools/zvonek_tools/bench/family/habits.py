"""What the simulation must know about a game. Each game's `habits.py` subclasses `GameHabits` as `Habits`."""

from abc import ABC, abstractmethod
from importlib import import_module
from importlib.util import find_spec
from typing import Any, ClassVar

from zvonek_tools import game_list as games

TAP_MS = 20


class GameHabits(ABC):
    PRESETS: ClassVar[tuple[str, ...]]  # These are the game's presets that differ in how it plays.
    FEWEST_TO_RACE: ClassVar = 2

    def __init__(self, play: Any) -> None:
        self.play = play

    @abstractmethod
    def races_left(self, seat: int) -> int:
        """Return how many races are left in the game, as the player at that seat would estimate it."""

    @abstractmethod
    def guess_is_cheap(self, seat: int, new_card: bool) -> bool:
        """Tell whether a wrong press would cost this seat little now, so that a careful guesser tries one."""

    def on_turn(self) -> int | None:
        """Return the seat whose button makes the moves now and so cannot race, or None if there is no such seat."""
        return None

    def presses_to_move(self) -> bool:
        """Tell whether the seat on turn makes its next move with a press, and not by waiting."""
        return False

    def has_lost(self, seat: int) -> bool:
        return False


def simulated_games() -> list[str]:
    """List the games that have a `habits.py`. A game with no races to even out needs none."""
    return [game for game in games.NAMES if find_spec(f"zvonek_tools.games.{game}.habits")]


def habits_of(game: str) -> type[GameHabits]:
    found: type[GameHabits] = import_module(f"zvonek_tools.games.{game}.habits").Habits
    return found
