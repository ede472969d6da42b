"""Measures whether the games are fair to every seat and resist tricks, in seeded simulations on the real engine."""

from zvonek_tools.bench.family import grid, guessing, pairs, sandbagging

HEADLINE = ("child_win_share", "masher_win_ratio", "fair_share_lowest", "fair_share_highest", "sandbagger_gain")

# Each takes `long`, and gives some of the `HEADLINE` figures with the cases behind them. The slowest come first.
PARTS = (sandbagging.measure, grid.measure, pairs.measure, guessing.measure)
