"""Does it pay to press late on purpose, so that "even us out" grants a larger head start?"""

import itertools
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any

from zvonek_tools.bench.family import evenings
from zvonek_tools.bench.family.evenings import Estimate, Evening, Variant
from zvonek_tools.bench.family.grid import TUNED, adult, child
from zvonek_tools.bench.family.players import Person, Trick

_FINALISTS = 6


def dawdles_early(ms: int, races: int) -> Trick:
    return Trick(f"{ms} ms slower for {races} races", lambda now: ms * (now.races < races))


def sprints(ms: int, races: int) -> Trick:
    return Trick(f"{ms} ms slower until the last {races} races", lambda now: ms * (now.races_left > races))


SKIPS_SMALL_POTS = Trick("lets pots of up to 4 cards go", lambda now: 0 if now.stake > 4 else None)
DAWDLES_LATE = Trick("200 ms slower after 10 races", lambda now: 200 * (now.races >= 10))
DAWDLES_WHEN_BEATEN = Trick("600 ms slower in lost races", lambda now: 600 * now.beaten)
SPRINTS = sprints(700, 3)
THROWS_GAMES = Trick("lets every other game go", lambda now: 0 if now.game % 2 else None)

TRICKS = (
    SKIPS_SMALL_POTS,
    Trick("300 ms slower for pots of up to 4 cards", lambda now: 300 * (now.stake <= 4)),
    Trick("500 ms slower for pots of up to 8 cards", lambda now: 500 * (now.stake <= 8)),
    Trick("700 ms slower for pots of up to 12 cards", lambda now: 700 * (now.stake <= 12)),
    Trick("lets the first 3 races go", lambda now: 0 if now.races >= 3 else None),
    *(dawdles_early(ms, races) for ms, races in ((100, 20), (400, 8), (800, 15))),
    DAWDLES_LATE,
    DAWDLES_WHEN_BEATEN,
    Trick("gives up lost races", lambda now: None if now.beaten else 0),
    Trick("starts 500 ms slower, and speeds up over 25 races", lambda now: max(0, 500 - 20 * now.races)),
    Trick("300 ms slower in every other 15 races", lambda now: 300 * (now.races // 15 % 2 == 0)),
    THROWS_GAMES,
    Trick("1,500 ms slower in every other game", lambda now: 1500 * (now.game % 2 == 0)),
    Trick("lets the last 5 races go unless ahead", lambda now: 0 if now.ahead or now.races_left > 5 else None),
    Trick("300 ms slower while ahead", lambda now: 300 * now.ahead),
    SPRINTS,
    sprints(900, 6),
)

# The trickster sits first.
TABLES = ((adult(500), child(900)), (adult(500), adult(500)), TUNED[4], TUNED[7])


@dataclass(frozen=True)
class Attempt:
    people: tuple[Person, ...]
    variant: Variant
    trick: Trick

    def gain(self, count: int, sample: str, first_game: bool = False) -> Estimate:
        """Estimate what the trick adds to the trickster's share of the wins, over `count` evenings."""

        def share(people: tuple[Person, ...], count: int) -> Estimate:
            played = _play(self.variant, people, count, sample)
            return evenings.share(evenings.first_games(played) if first_game else played, 0)

        among_equals = len(set(self.people)) == 1
        honest = Estimate(1 / len(self.people), 0) if among_equals else share(self.people, count)
        return share((replace(self.people[0], trick=self.trick), *self.people[1:]), count) - honest


def measure(long: bool) -> dict[str, Any]:
    """The long run tries every trick briefly and measures the best again. The short run measures one good trick."""
    if long:
        attempts = [
            Attempt(people, variant, trick)
            for people, variant, trick in itertools.product(TABLES, evenings.variants(), TRICKS)
            if variant.has_races(len(people))
        ]
        attempts.sort(key=lambda attempt: attempt.gain(80, "trial").value, reverse=True)
        finalists, count = attempts[:_FINALISTS], 1200
    else:
        attempts = finalists = [Attempt(TABLES[1], _shortest_for_two(), SPRINTS)]
        count = 500
    cases: list[dict[str, Any]] = [
        {
            "family": [person.median_ms for person in attempt.people],
            "variant": str(attempt.variant),
            "trick": attempt.trick.name,
            "evenings": count,
            **asdict(attempt.gain(count, "final")),
            "first_game": asdict(attempt.gain(count, "final", first_game=True)),
        }
        for attempt in finalists
    ]
    return {
        "sandbagger_gain": max(case["value"] for case in cases),
        "sandbagger_attempts": len(attempts),
        "sandbagger_cases": cases,
    }


def _shortest_for_two() -> Variant:
    return next(variant for variant in evenings.variants() if variant.preset == "quick" and variant.has_races(2))


@cache
def _play(variant: Variant, people: tuple[Person, ...], count: int, sample: str) -> list[Evening]:
    return evenings.play(variant, people, False, count, sample)
