"""The simulated people: honest ones, those who hold back on purpose, and those who press without looking."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Moment:
    """What a trickster knows when deciding how to run the coming race."""

    game: int  # This is the game's number in its evening, counted from 0.
    races: int  # This many races have been won in this game so far.
    races_left: int  # The player can only estimate how many races are left.
    stake: int
    ahead: bool  # True if the trickster has more cards than anybody else.
    # True if the trickster would lose this race even at full speed. No real person could know that so soon.
    beaten: bool


@dataclass(frozen=True)
class Trick:
    name: str
    # This gives the delay to add to a reaction, or None for not pressing at all.
    delay_ms: Callable[[Moment], int | None] = field(repr=False)


@dataclass(frozen=True)
class Person:
    """A player who looks at the table, and presses when it calls for a press."""

    median_ms: int
    age: int = 0  # The set-up would give this person 0 as an adult, 1 as a child, or 2 as a small child.
    spread: float = 0.25  # This is the standard deviation of the logarithm of the reaction time.
    blunders: float = 0.0  # The person presses wrongly for this share of the cards that call for no press.
    overlooks: float = 0.0  # The person misses this share of the tables that call for a press.
    tires: float = 0.0  # Reactions grow slower by this fraction over the first 60 races of a game.
    gives_up: float = 0.0  # In this share of lost races, the person sees the verdict and holds the press back.
    stops_within_ms: int = 250  # A press that is due within this time of the verdict can no longer be held back.
    trick: Trick | None = None


@dataclass(frozen=True)
class Masher:
    """A player who presses again and again, whatever shows. Each gap varies by up to a tenth of the period."""

    period_ms: int


@dataclass(frozen=True)
class Guesser:
    """A player who presses a fixed time after a card appears, without looking at it."""

    delay_ms: int
    careful: bool = False  # A careful guesser presses only when a wrong press would cost least.
    share: float = 1.0  # The guesser presses for this share of the cards.


Player = Person | Masher | Guesser
