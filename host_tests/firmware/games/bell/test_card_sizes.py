"""Checks what the screen tour cannot reach: that every number of fruits fits every card of every panel."""

import math
from itertools import product

import pytest

from zvonek.rules.bell import MAX_FRUITS
from zvonek_tools.build import layouts

LAYOUTS = {layout.name: layout for layout in layouts.every()}
GRIDS = ("3x2", "2x2", "1x2", "3x1", "2x1")
BUFFERED_PIXELS = 4700  # A larger reveal window would take too much heap for its buffers.


def lines(count, size, card):
    """Return how many pictures lie along a card, and how many across it."""
    return (count, 1) if min(card) < 2 * size else ((1, 1), (2, 1), (2, 2), (2, 2), (3, 2))[count - 1]


@pytest.mark.parametrize(("name", "grid"), list(product(LAYOUTS, GRIDS)))
def test_one_to_five_fruits_fit_each_card(name, grid):
    layout = LAYOUTS[name]
    look = layout.sections[f"bell_{grid}"]
    width, height = card = look["card"]
    assert f"fruit_{MAX_FRUITS}" in look
    for count in range(2, MAX_FRUITS + 1):
        size = max(look.get(f"fruit_{most}", 0) for most in range(count, MAX_FRUITS + 1))
        along, across = (pictures * size for pictures in lines(count, size, card))
        window = [max(side, look["animal"]) for side in ((along, across) if width > height else (across, along))]
        assert window[0] <= width - 2 * layout.mono
        assert window[1] <= height - 2 * layout.mono
        into_corner = [max(0, layout.corner - (side - part) // 2) for side, part in zip(card, window, strict=True)]
        assert math.hypot(*into_corner) <= layout.corner
        assert layout.mono or window[0] * window[1] <= BUFFERED_PIXELS
