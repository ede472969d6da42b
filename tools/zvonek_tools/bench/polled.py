"""The baseline referee: a debouncer that reads the buttons at a fixed interval.

The comparison is generous to it: nothing ever delays its poll, and it is told which seats are void.
"""

from collections import Counter

from zvonek_tools.bench import tally
from zvonek_tools.bench.contacts import Race

PERIODS_MS = (50, 5)


def judge(race: Race, period_ms: int) -> tally.Tally:
    """Judge a race by polling. A press is a low reading after a high one, and within a poll the lowest seat wins."""
    levels: dict[int, dict[int, int]] = {}  # For each seat, this maps a poll's number to the level that it reads.
    for time_us, seat, level, _ in sorted(race.edges):
        levels.setdefault(int(seat), {})[-(-time_us // (period_ms * 1000))] = level
    presses = []
    for seat, readings in levels.items():
        before = 1
        for poll, level in readings.items():
            if level < before:
                presses.append((poll, seat))
            before = level
    _, winner = min((press for press in presses if press[1] not in race.faults), default=(0, -1))
    return tally.errors(race, winner, Counter(seat for _, seat in presses))
