"""The edges that a real, bouncing button makes."""

from random import Random
from typing import NamedTuple

Button = int | str  # A button is named by its seat's index, or is "menu".

MOST_BOUNCES = 20
LONGEST_BOUNCE_US = 10_000
MOST_FALLS_IN_A_MS = 4


class Edge(NamedTuple):
    time_us: int  # Times count from power-on.
    button: Button
    level: int  # The level is 0 while the button is pressed.
    lost_irq: bool = False  # If True, the pin's level changes but no interrupt is raised.


def press_edges(button: Button, at_us: int, hold_us: int, chance: Random | None = None) -> list[Edge]:
    """Return the edges of a press that begins at `at_us` and of its release. With `chance`, both bounce."""
    if hold_us <= 0:
        raise ValueError("A press must last for some time.")
    falls = [at_us]
    press = _settle(at_us, 0, min(LONGEST_BOUNCE_US, hold_us - 1), falls, chance)
    release = _settle(at_us + hold_us, 1, LONGEST_BOUNCE_US, falls, chance)
    return [Edge(time_us, button, level) for time_us, level in press + release]


def _settle(start: int, level: int, span_us: int, falls: list[int], chance: Random | None) -> list[tuple[int, int]]:
    """Return the edges of a contact that moves to `level` at `start`, and then bounces for up to `span_us`.

    `falls` collects the times of the falling edges, so that no millisecond gets more than MOST_FALLS_IN_A_MS of them.
    """
    edges = [(start, level)]
    if chance is None:
        return edges
    span_us = chance.randint(0, span_us)
    bounces = min(chance.randint(0, MOST_BOUNCES), span_us // 2)
    times = sorted(chance.sample(range(start + 1, start + span_us + 1), 2 * bounces))
    for away, back in zip(times[::2], times[1::2], strict=True):
        fall = away if level else back
        if len(falls) < MOST_FALLS_IN_A_MS or fall - falls[-MOST_FALLS_IN_A_MS] > 1000:
            falls.append(fall)
            edges += [(away, 1 - level), (back, level)]
    return edges
