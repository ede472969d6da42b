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
    poster, tiles, band = (layout.sections[section] for section in ("poster", "tiles", "band"))
    caption = tiles["caption"] if tiles["caption"][2] else tiles["wide_caption"]
    places = [("title.bell", caption), ("note.on", caption), ("word.cards", poster["figure"])]
    places += [(key, band["caption"]) for key in ("title.bell", "note.not_saved", "band.paused")]
    places += [(f"title.{name}", poster["title"]) for name in ("winner", "winners", "new_record", "sorry", "asleep")]
    places += [("note.press_to_go_on", poster["note"]), ("band.selftest", layout.sections["selftest"]["caption"])]
    for key, (_, _, width, height) in places:
        assert layout.text_box(key)[1] <= width, key
        assert layout.text_box(key)[2] <= height, key
