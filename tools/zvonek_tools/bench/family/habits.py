"""What the simulation must know of a game. Each game subclasses it as `Habits`, in its `habits.py`."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, ClassVar

TAP_MS = 20
HOLD_MS = 750


class GameHabits(ABC):
    PRESETS: ClassVar[dict[str, tuple[int, dict[str, Any]]]]  # the tempo and the options of those that play differently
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


def habits_of(game: str) -> type[GameHabits]:
    found: type[GameHabits] = import_module(f"zvonek_tools.games.{game}.habits").Habits
    return found
