"""Does every seat of every family get a fair share of the wins?"""

import itertools
from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from typing import Any

from zvonek_tools.bench.family import evenings
from zvonek_tools.bench.family.evenings import Evening, Variant
from zvonek_tools.bench.family.players import Person

_FINALISTS = 4  # The long run measures this many of the lowest seats again, and as many of the highest.
_SAMPLE = 130  # The short run plays about this many evenings of each variant.


def adult(median_ms: int) -> Person:
    return Person(median_ms, blunders=0.003, overlooks=0.02)


def child(median_ms: int, **habits: Any) -> Person:
    return replace(Person(median_ms, age=1 if median_ms < 900 else 2, blunders=0.004, overlooks=0.04), **habits)


# In each family the quickest sits first and the slowest last. The constants in engine/evener.py were tuned on these.
TUNED = (
    (adult(500), child(900)),
    (adult(450), child(1100, gives_up=1)),
    (adult(500), child(750, spread=0.33, tires=0.25, gives_up=0.5, stops_within_ms=150)),
    (adult(500), adult(500), child(900)),
    (adult(450), child(800), child(1100, gives_up=1)),
    (*[adult(450)] * 5, child(1100, gives_up=1)),
    (adult(450), *[child(1000)] * 3, *[child(1000, gives_up=1)] * 2),
    (adult(450), adult(550), adult(650), child(750), child(900, gives_up=1), child(1100)),
    (*[adult(500)] * 3, child(900)),
)
# These families are held out, to check that the tuning works for others too. Do not tune on them.
HELD_OUT = (
    (adult(550), adult(620)),
    (child(700, gives_up=0.5), child(1050, tires=0.15, gives_up=1)),
    (adult(600), child(850, gives_up=0.7), replace(adult(950), spread=0.18, tires=0.2)),
    (adult(470), adult(580), child(780, spread=0.3, tires=0.2), child(1000, gives_up=1, stops_within_ms=200)),
    (adult(520), child(650), child(800, gives_up=0.3), child(950, tires=0.15), child(1100, spread=0.3, gives_up=1)),
)


@dataclass(frozen=True)
class Cell:
    people: tuple[Person, ...]
    variant: Variant
    ages_set: bool

    def play(self, count: int, sample: str) -> list[Evening]:
        return evenings.play(self.variant, self.people, self.ages_set, count, f"{sample} {_medians(self.people)}")


def cells() -> list[Cell]:
    return [
        Cell(people, variant, ages_set)
        for people, variant, ages_set in itertools.product(TUNED + HELD_OUT, evenings.variants(), (False, True))
        if variant.has_races(len(people))
    ]


def measure(long: bool) -> dict[str, Any]:
    figures = _seat_by_seat() if long else _pooled()
    shares = [case["value"] for case in figures["fair_share_cases"]]
    return {"fair_share_lowest": min(shares), "fair_share_highest": max(shares), **figures}


def _pooled() -> dict[str, Any]:
    """Pool a variant's quickest seats, and its slowest, since the short run has too few games to judge one family."""
    cases = []
    for variant in evenings.variants():
        its_cells = [cell for cell in cells() if cell.variant == variant]
        played = [evening for cell in its_cells for evening in cell.play(_SAMPLE // len(its_cells), "sample")]
        for name, seat in (("quickest", 0), ("slowest", -1)):
            fair_share = asdict(evenings.share(played, seat, fair=True))
            cases.append({"variant": str(variant), "seat": name, "evenings": len(played), **fair_share})
    return {"fair_share_cases": cases}


def _seat_by_seat() -> dict[str, Any]:
    """Measure every seat, then measure the extremes again over more games, since an extreme is partly luck."""
    played = {cell: cell.play(40 * len(cell.people), "trial") for cell in cells()}
    seats = [(cell, seat) for cell in played for seat in range(len(cell.people))]
    seats.sort(key=lambda each: evenings.share(played[each[0]], each[1], fair=True).value)
    cases = []
    for cell, seat in seats[:_FINALISTS] + seats[-_FINALISTS:]:
        count = 300 * (len(cell.people) - 1)
        where = {"family": _medians(cell.people), "variant": str(cell.variant), "ages_set": cell.ages_set}
        fair_share = asdict(evenings.share(cell.play(count, "final"), seat, fair=True))
        cases.append({**where, "seat": seat + 1, "evenings": count, **fair_share})
    return {"fair_share_cases": cases, "fair_share_grid": [_row(people, played) for people in TUNED + HELD_OUT]}


def _row(people: tuple[Person, ...], played: dict[Cell, list[Evening]]) -> dict[str, Any]:
    """Return a family's shares by seat, for each variant and for first games, pooled over both settings of ages."""
    columns: dict[str, list[Evening]] = defaultdict(list)
    for cell, some in played.items():
        if cell.people == people:
            columns[str(cell.variant)] += some
            columns["first game"] += evenings.first_games(some)
    shares = {
        name: [asdict(evenings.share(some, seat, fair=True)) for seat in range(len(people))]
        for name, some in columns.items()
    }
    return {"family": _medians(people), "held_out": people in HELD_OUT, **shares}


def _medians(people: tuple[Person, ...]) -> list[int]:
    return [person.median_ms for person in people]
