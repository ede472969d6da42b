"""Measures whether the games are fair to every seat and resist tricks, in seeded simulations on the real engine."""

from typing import Any

from zvonek_tools.bench.family import grid, guessing, pairs, sandbagging

HEADLINE = ("child_win_share", "masher_win_ratio", "fair_share_lowest", "fair_share_highest", "sandbagger_gain")


def measure(long: bool) -> dict[str, Any]:
    """The `HEADLINE` figures, with the cases behind them."""
    return grid.measure(long) | sandbagging.measure(long) | guessing.measure(long) | pairs.measure(long)
