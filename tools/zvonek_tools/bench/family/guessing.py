"""Does it pay to press without looking?"""

import itertools
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from zvonek_tools.bench.family import evenings
from zvonek_tools.bench.family.evenings import Variant
from zvonek_tools.bench.family.players import Guesser, Masher, Person, Player
from zvonek_tools.bench.family.simulation import Simulation

TRICKS: tuple[Player, ...] = (
    *(Masher(period) for period in (100, 400, 560, 1000, 1700)),
    *(Guesser(delay) for delay in (110, 350, 650, 1100, 1300)),
    Guesser(110, share=0.3),
    Guesser(110, careful=True),
    Guesser(350, careful=True),
)
RIVALS = (Person(500, blunders=0.01), Person(1100, blunders=0.02))
HEAD_STARTS = ("none", "the trickster's", "even us out")


@dataclass(frozen=True)
class Attack:
    variant: Variant
    players: int
    trick: Player
    rival: Person
    head_starts: str

    def win_ratio(self, games: int, sample: str) -> float:
        """The trickster's share of the wins, as a multiple of a fair one."""
        ages = [2 if self.head_starts == "the trickster's" else 0] + [0] * (self.players - 1)
        players = [self.trick] + [self.rival] * (self.players - 1)
        wins = []
        learnt: list[list[int]] = []
        for game in range(games):
            setup = self.variant.setup(ages, game, even=self.head_starts == "even us out")
            setup.learnt = learnt if game % evenings.GAMES_AN_EVENING else []
            simulation = Simulation(setup, players, f"{sample} {self} {game}")
            wins.append(simulation.wins(only_seat=0)[0])
            learnt = simulation.play.race.learnt()
        return self.players * fmean(wins)


def measure(long: bool) -> dict[str, Any]:
    """Try many attacks briefly, then measure the best again, since the best of many small samples is mostly luck."""
    stride, trial_games, finalists, final_games = (1, 12, 24, 500) if long else (11, 2, 3, 100)
    attacks = [
        Attack(*case)
        for case in itertools.product(evenings.variants(), range(2, 7), TRICKS, RIVALS, HEAD_STARTS)
        if case[0].has_races(case[1])
    ][::stride]
    attacks.sort(key=lambda attack: attack.win_ratio(trial_games, "trial"), reverse=True)
    cases: list[dict[str, Any]] = [
        {
            **vars(attack.variant),
            "players": attack.players,
            "trick": repr(attack.trick),
            "rival": attack.rival.median_ms,
            "head_starts": attack.head_starts,
            "games": final_games,
            "ratio": attack.win_ratio(final_games, "final"),
        }
        for attack in attacks[:finalists]
    ]
    return {
        "masher_win_ratio": max(case["ratio"] for case in cases),
        "masher_trials": {"attacks": len(attacks), "games_each": trial_games},
        "masher_cases": cases,
    }
