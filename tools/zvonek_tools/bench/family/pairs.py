"""Compares players who differ in one thing only: in speed, which must not decide a game, or in care, which must."""

from dataclasses import asdict, replace
from statistics import fmean
from typing import Any

from zvonek_tools.bench.family import evenings
from zvonek_tools.bench.family.players import Person
from zvonek_tools.bench.family.sandbagging import dawdles_early

PAIRS = tuple(
    (Person(child_ms, age), Person(adult_ms))
    for child_ms, adult_ms, age in ((900, 500, 2), (750, 500, 1), (1100, 450, 2), (900, 600, 1))
)
# In each case the adult presses so many ms late, for so many races at the start of each game.
DAWDLES = ((150, 1), (150, 20), (400, 8), (1000, 1), (1000, 20))

CAREFUL = Person(600, blunders=0.003, overlooks=0.02)
CARELESS = {"errs": replace(CAREFUL, blunders=0.02), "overlooks": replace(CAREFUL, overlooks=0.2)}


def child_share(child: Person, adult: Person, count: int) -> float:
    """Return the child's share of wins over `count` evenings of the usual bell game, half with ages set."""
    usual = evenings.variants()[0]
    played = [each for ages in (False, True) for each in evenings.play(usual, (child, adult), ages, count // 2, "pair")]
    return evenings.share(played, 0).value


def measure(long: bool) -> dict[str, Any]:
    count = 250 if long else 26
    cases = [_case(child, adult, count) for child, adult in PAIRS]
    shares = [case["share"] for case in cases]
    if not long:  # The short run has too few games to tell the pairs apart, so it gives their mean.
        return {"child_win_share": fmean(shares), "child_cases": cases}
    dawdling = []
    # A loss of three percentage points is lost in one pair's noise, so the loss is averaged over all the pairs.
    for ms, rounds in DAWDLES:
        left = fmean(
            child_share(child, replace(adult, trick=dawdles_early(ms, rounds)), count) for child, adult in PAIRS
        )
        dawdling.append({"dawdle_ms": ms, "rounds": rounds, "loss": round(fmean(shares) - left, 4)})
    return {
        "child_win_share": max(shares, key=lambda share: abs(share - 0.5)),
        "child_cases": cases,
        "worst_dawdling_loss": max(case["loss"] for case in dawdling),
        "dawdling_cases": dawdling,
        "holding_back_cases": [
            _case(replace(child, gives_up=1), replace(adult, gives_up=1), count) for child, adult in PAIRS
        ],
        "careless_cases": _careless_cases(),
    }


def _case(child: Person, adult: Person, count: int) -> dict[str, Any]:
    return {
        "child_ms": child.median_ms,
        "adult_ms": adult.median_ms,
        "ages_set": "in half",
        "games": count * evenings.GAMES_AN_EVENING,
        "share": child_share(child, adult, count),
    }


def _careless_cases() -> list[dict[str, Any]]:
    cases = []
    for variant in evenings.variants():
        players = next(players for players in range(2, 7) if variant.has_races(players))
        for fault, person in CARELESS.items():
            played = evenings.play(variant, [person] + [CAREFUL] * (players - 1), False, 400, fault)
            cases.append(
                {"variant": str(variant), "players": players, "fault": fault, **asdict(evenings.share(played, 0))}
            )
    return cases
