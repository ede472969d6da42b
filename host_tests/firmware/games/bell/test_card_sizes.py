"""The size of cards and fruit, and what the screen tour cannot reach: that any number of fruits fits any card."""

import math
from itertools import product

import numpy as np
import pytest

from support.games import bell_game
from zvonek.rules.bell import MAX_FRUITS
from zvonek_tools.build import layouts

LAYOUTS = {layout.name: layout for layout in layouts.every()}
GRIDS = ("3x2", "2x2", "1x2", "3x1", "2x1")
BUFFERED_PIXELS = 8100  # A larger reveal window would take too much heap for its buffers.
MARGINS = 4  # This is from `zvonek.draw.card`, which CPython cannot import.


def room(count, size, card):
    """Return the width and height that this many pictures take on a card."""
    is_in_file = count * size + MARGINS <= max(card)
    along, across = (count, 1) if is_in_file else ((1, 1), (2, 1), (2, 2), (2, 2), (3, 2))[count - 1]
    return (along * size, across * size) if card[0] > card[1] else (across * size, along * size)


@pytest.mark.parametrize(("name", "grid"), list(product(LAYOUTS, GRIDS)))
def test_a_deck_with_one_to_five_fruits_fits_each_card(name, grid):
    layout = LAYOUTS[name]
    look = layout.sections[f"bell_{grid}"]
    card = look["card"]
    sizes = [max(look.get(f"fruit_{most}", 0) for most in range(count, MAX_FRUITS + 1)) for count in range(1, 6)]
    assert sizes[0] > sizes[2] or layout.mono, "fewer fruits are larger"
    rooms = [room(count, size, card) for count, size in enumerate(sizes, 1)] + [(look["animal"],) * 2]
    window = [max(sides) for sides in zip(*rooms, strict=True)]
    assert window[0] <= card[0] - 2 * layout.mono
    assert window[1] <= card[1] - 2 * layout.mono
    into_corner = [max(0, layout.corner - (side - part) // 2) for side, part in zip(card, window, strict=True)]
    assert math.hypot(*into_corner) <= layout.corner
    assert layout.mono or window[0] * window[1] <= BUFFERED_PIXELS


def fruit_heights(game, seat):
    """Measure each fruit of a card on the panel, from its first row that is not the card's cream to its last."""
    pixels = np.asarray(game.device.picture().convert("RGB")).astype(int)
    painted = [painted for kind, _, painted, _ in game.probe.items() if kind == "Card"][seat]
    for x, y, width, height in (rect for form, rect, _ in painted if form == "sprite"):
        rows = np.flatnonzero((abs(pixels[y : y + height, x : x + width] - (255, 246, 224)) > 24).any(axis=(1, 2)))
        yield rows[-1] - rows[0] + 1


@pytest.mark.parametrize(
    ("buttons", "least"),
    [([0, 3], 48), ([1, 4], 48), ([0, 2], 48), ([3, 4], 48), ([0, 1, 2], 44), (range(6), 33)],
    ids=str,
)
def test_the_boxs_fruit_is_large_and_the_cards_fill_the_screen(built, buttons, least):
    stacks = ["BPS PL", "PSL B", "", "", "", ""][: len(buttons)]
    with bell_game(built, *stacks, buttons=buttons) as game:
        game.deal(2)
        game.run(300)
        threes = [*fruit_heights(game, 0), *fruit_heights(game, 1)]
        assert len(threes) == 6
        assert min(threes) >= least
        game.deal(len(buttons))
        game.run(300)
        assert min(*fruit_heights(game, 0), *fruit_heights(game, 1)) >= max(threes) + 8
        assert sum(width * height for _, _, width, height in game.probe.card_rects) > 0.6 * 320 * 240
