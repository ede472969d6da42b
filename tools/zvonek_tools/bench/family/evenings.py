"""Simulates evenings, in which a family plays a few games in a row.

"Even us out" knows nothing of the family when an evening begins, and carries what it learns from game to game.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from zvonek.catalogue import named
from zvonek.engine.setup import Setup
from zvonek_tools.bench.family.habits import habits_of, simulated_games
from zvonek_tools.bench.family.players import Person
from zvonek_tools.bench.family.simulation import Simulation

GAMES_AN_EVENING = 4

Evening = list[list[float]]  # An evening lists, for each of its games, each seat's share of the win.


@dataclass(frozen=True)
class Variant:
    game: str
    preset: str

    def __str__(self) -> str:
        return f"{self.game} {self.preset}"

    def has_races(self, players: int) -> bool:
        return players >= habits_of(self.game).FEWEST_TO_RACE

    def setup(self, ages: list[int], first: int, even: bool = True) -> Setup:
        seats = len(ages)
        setup = Setup(self.game, list(range(seats)), [0] * seats, ages, first % seats, even=even)
        spec = named(self.game)
        spec.configure(setup, {option.key: option.presets.get(self.preset, option.default) for option in spec.options})
        return setup


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: float  # This is half the width of the 95% confidence interval.

    @classmethod
    def of(cls, samples: Iterable[float]) -> "Estimate":
        """The mean of independent samples."""
        values = list(samples)
        return cls(round(fmean(values), 4), round(1.96 * stdev(values) / math.sqrt(len(values)), 4))

    def __sub__(self, other: "Estimate") -> "Estimate":
        return Estimate(round(self.value - other.value, 4), round(math.hypot(self.interval, other.interval), 4))


def variants() -> list[Variant]:
    return [Variant(game, preset) for game in simulated_games() for preset in habits_of(game).PRESETS]


def play(
    variant: Variant, people: Sequence[Person], ages_set: bool, count: int, seed: str, length: int = GAMES_AN_EVENING
) -> list[Evening]:
    """Play `count` evenings of `length` games. The seats take turns to start, since the order affects who wins."""
    ages = [person.age * ages_set for person in people]
    evenings = []
    for index in range(count):
        evening: Evening = []
        learnt: list[list[int]] = []
        for number in range(length):
            setup = variant.setup(ages, index + number)
            setup.learnt = learnt
            game = Simulation(setup, people, f"{seed} {variant} {ages} {index} {number}", number)
            evening.append(game.wins())
            learnt = game.play.race.learnt()
        evenings.append(evening)
    return evenings


def share(evenings: Iterable[Evening], seat: int, fair: bool = False) -> Estimate:
    """Estimate the seat's share of the wins. With `fair`, give it as a multiple of an equal share.

    Each evening is one sample, because the games within an evening depend on each other.
    """
    return Estimate.of(fmean(wins[seat] * (len(wins) if fair else 1) for wins in evening) for evening in evenings)


def first_games(evenings: Iterable[Evening]) -> list[Evening]:
    return [evening[:1] for evening in evenings]
