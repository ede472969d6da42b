"""What the simulation must know of a game. Each game subclasses it as `Habits`, in its `habits.py`."""

from abc import ABC, abstractmethod
from importlib import import_module
from importlib.util import find_spec
from typing import Any, ClassVar

from zvonek_tools import game_list as games

TAP_MS = 20
HOLD_MS = 750


class GameHabits(ABC):
    PRESETS: ClassVar[tuple[str, ...]]  # those of the game's presets that play differently
    FEWEST_TO_RACE: ClassVar = 2

    def __init__(self, play: Any) -> None:
        self.play = play

    @abstractmethod
    def races_left(self, seat: int) -> int:
        """As that seat would guess it."""

    @abstractmethod
    def guess_is_cheap(self, seat: int, new_card: bool) -> bool:
        """Whether a careful guesser tries this table."""

    def on_turn(self) -> int | None:
        """The seat whose button makes moves now, and so cannot race."""
        return None

    def move_ms(self) -> int:
        """How long that seat presses for its next move; 0 if it has none."""
        return 0

    def has_lost(self, seat: int) -> bool:
        return False


def simulated_games() -> list[str]:
    """A game with no races to even out needs no `habits.py`."""
    return [game for game in games.NAMES if find_spec(f"zvonek_tools.games.{game}.habits")]


def habits_of(game: str) -> type[GameHabits]:
    found: type[GameHabits] = import_module(f"zvonek_tools.games.{game}.habits").Habits
    return found
