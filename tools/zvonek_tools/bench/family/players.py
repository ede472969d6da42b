"""The simulated people: honest ones, those who hold back on purpose, and those who press without looking."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Moment:
    """What a trickster knows of the race that he is about to run."""

    game: int  # of the evening, from 0
    races: int  # that were won in this game so far
    races_left: int  # as well as one can tell
    stake: int
    ahead: bool  # of everybody, in cards
    beaten: bool  # even at full speed; no real person would know it so soon


@dataclass(frozen=True)
class Trick:
    name: str
    delay_ms: Callable[[Moment], int | None] = field(repr=False)  # None lets the race go


@dataclass(frozen=True)
class Person:
    """Looks at the table, and presses when it calls for that."""

    median_ms: int
    age: int = 0  # the picture that would be chosen: 1 for a child, 2 for a small child
    spread: float = 0.25  # of the logarithm of a reaction time
    blunders: float = 0.0  # the share of other cards that are pressed for as well
    overlooks: float = 0.0  # the share of calls that are missed
    tires: float = 0.0  # how much slower after 60 races of a game
    gives_up: float = 0.0  # the share of lost races in which a press is held back, if it still can be
    stops_within_ms: int = 250  # of the verdict; a press that is nearer lands anyway
    trick: Trick | None = None


@dataclass(frozen=True)
class Masher:
    """Presses again and again, whatever shows; each gap varies by a tenth."""

    period_ms: int


@dataclass(frozen=True)
class Guesser:
    """Presses a fixed time after a card appears, without looking at it."""

    delay_ms: int
    careful: bool = False  # only when the game makes that cheapest
    share: float = 1.0  # of the cards


Player = Person | Masher | Guesser
