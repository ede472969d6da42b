"""Checks what the screen tour cannot reach: that the longest allowed text fits, and a reveal covers its picture."""

import pytest

from support.geometry import Rect
from zvonek_tools.build import layouts

LAYOUTS = {layout.name: layout for layout in layouts.every()}


def revealed(card, window, mono):
    """Return the rectangle of a card that `zvonek.draw.reveal` sends. On the OLED it is rounded to whole pages."""
    step = 8 if mono else 1
    width, height = window[0], -(-window[1] // step) * step
    y = (card.y + (card.height - height) // 2 + step // 2) // step * step
    return Rect(card.x + (card.width - width) // 2, y, width, height)


def middle(card, width, height):
    return Rect(card.x + (card.width - width) // 2, card.y + (card.height - height) // 2, width, height)


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_cottage_cards_window_covers_its_picture(name):
    look = LAYOUTS[name].sections["cottage"]
    card, size = Rect(*look["card"]), (look["face"], look["face"])
    assert revealed(card, size, LAYOUTS[name].mono).holds(middle(card, *size))


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_text_box_fits_the_place_that_shows_it(name):
    layout = LAYOUTS[name]
    poster, roster = layout.sections["poster"], layout.sections["roster"]
    places = [("title", poster["title"]), ("note", poster["note"]), ("word", poster["buttons"])]
    places += [("band", roster["caption"]), ("band", layout.sections["selftest"]["caption"])]
    for section, (_, _, width, height) in places:
        assert layout.text_boxes[section][1] <= width, section
        assert layout.text_boxes[section][2] <= height, section
    gap = poster["chip"][1]
    assert 6 * (poster["face"] + 3 * gap) - gap <= int(name.partition("x")[0]), "six who share the win"
