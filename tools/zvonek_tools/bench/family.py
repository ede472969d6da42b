"""Is it fair between ages, and against tricks? Seeded, simulated games through the firmware's own `Play`."""

import itertools
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from zvonek_tools.bench.players import Guesser, Honest, Masher, Player, Simulation

PRESETS: dict[str, tuple[int, dict[str, Any]]] = {  # the tempo, and the bell game's options
    "book": (2000, {}),
    "gentle": (3000, {"strikes": False}),
    "quick": (1500, {"rounds": 25}),
}

# The child's and the adult's median reactions in ms, and the picture that would be chosen for the child.
PAIRS = ((900, 500, 2), (750, 500, 1), (1100, 450, 2), (900, 600, 1))
DAWDLES = ((150, 1), (150, 20), (400, 8), (1000, 1), (1000, 20))  # ms, rounds
HOLDS_BACK_MS = 250

TRICKS = (
    *(Masher(period) for period in (100, 400, 560, 1000, 1700)),
    *(Guesser(delay) for delay in (110, 350, 650, 1100, 1300)),
    Guesser(110, share=0.3),
    Guesser(110, careful=True),
    Guesser(350, careful=True),
)
RIVALS = (Honest(500, blunders=0.01), Honest(1100, blunders=0.02))
HEAD_STARTS = ("none", "the trickster's", "even us out")


@dataclass(frozen=True)
class Attack:
    game: str
    preset: str
    players: int
    trick: Player
    rival: Honest
    head_starts: str

    def win_ratio(self, games: int, sample: str) -> float:
        """The trickster's share of the wins, as a multiple of a fair one."""
        ages = [2 if self.head_starts == "the trickster's" else 0] + [0] * (self.players - 1)
        players = [self.trick] + [self.rival] * (self.players - 1)
        setup = _setup(self.game, self.preset, ages, even=self.head_starts == "even us out")
        return self.players * fmean(_wins(setup, players, games, f"{sample} {self}"))


def measure(long: bool) -> dict[str, Any]:
    """`child_win_share` and `masher_win_ratio`, with the cases behind them."""
    return _between_ages(long) | _against_tricks(long)


def child_wins(pair: tuple[int, int, int], ages_set: bool, games: int, **habits: Any) -> list[float]:
    """1 for each two-player bell game with "even us out" that the child wins, else 0. `habits` are the adult's."""
    child, adult, age = pair
    players = [Honest(child, stops_within_ms=habits.get("stops_within_ms")), replace(Honest(adult), **habits)]
    setup = _setup("bell", "book", [age if ages_set else 0, 0], even=True)
    return _wins(setup, players, games, f"{pair} {ages_set}")


def _between_ages(long: bool) -> dict[str, Any]:
    cases, dawdling, holding_back = [], [], []
    for pair in PAIRS:
        medians = {"child_ms": pair[0], "adult_ms": pair[1]}
        if not long:  # too few games to tell two set-ups apart, so both go into one case
            wins = child_wins(pair, False, 100) + child_wins(pair, True, 100)
            cases.append({**medians, "ages_set": "in half", "games": len(wins), "share": fmean(wins)})
            continue
        for ages_set in (False, True):
            case = {**medians, "ages_set": ages_set, "games": 2000}
            share = fmean(child_wins(pair, ages_set, 2000))
            cases.append({**case, "share": share})
            for ms, rounds in DAWDLES:
                loss = share - fmean(child_wins(pair, ages_set, 2000, dawdle_ms=ms, dawdle_rounds=rounds))
                dawdling.append({**case, "dawdle_ms": ms, "rounds": rounds, "loss": round(loss, 4)})
            held = child_wins(pair, ages_set, 500, stops_within_ms=HOLDS_BACK_MS)
            holding_back.append({**case, "games": len(held), "share": fmean(held)})
    figures = {"child_win_share": _furthest_from_half(cases), "child_cases": cases}
    if long:  # a loss of three points is far below the noise of the default sample
        figures["worst_dawdling_loss"] = max(case["loss"] for case in dawdling)
        figures["dawdling_cases"] = dawdling
        figures["holding_back_cases"] = holding_back
    return figures


def _furthest_from_half(cases: list[dict[str, Any]]) -> Any:
    return max((case["share"] for case in cases), key=lambda share: abs(share - 0.5))


def _against_tricks(long: bool) -> dict[str, Any]:
    """Screen many attacks briefly, then measure the best afresh: the best of many small samples is mostly luck."""
    stride, trial_games, finalists, final_games = (1, 12, 24, 500) if long else (7, 1, 4, 60)
    attacks = [
        Attack(*case)
        for case in itertools.product(("bell", "cottage"), PRESETS, range(2, 7), TRICKS, RIVALS, HEAD_STARTS)
        if case[0] == "bell" or case[2] > 2  # two at the cottage have no races
    ][::stride]
    attacks.sort(key=lambda attack: attack.win_ratio(trial_games, "trial"), reverse=True)
    cases = [
        {
            **vars(attack),
            "trick": repr(attack.trick),
            "rival": attack.rival.median_ms,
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


def _setup(game: str, preset: str, ages: list[int], even: bool) -> dict[str, Any]:
    tempo, options = PRESETS[preset]
    return {
        "game": game,
        "buttons": list(range(len(ages))),
        "bots": [0] * len(ages),
        "ages": ages,
        "even": even,
        "tempo": tempo,
        "options": options if game == "bell" else {},
    }


def _wins(setup: dict[str, Any], players: list[Any], games: int, seed: str) -> list[float]:
    """The first seat's share of each game. The seats take turns to start."""
    return [
        Simulation(setup | {"first": game % len(players)}, players, f"{seed} {game}").share_of_win(0)
        for game in range(games)
    ]
