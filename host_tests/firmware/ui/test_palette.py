"""The palette under simulated colour blindness, as an RGB565 panel shows it."""

from itertools import combinations

import numpy as np
import pytest

from support.vision import VISIONS, contrast, distance, on_panel
from zvonek.draw import DARK, palette
from zvonek_tools.build import drawings

APART = 20  # In CIE 1976 units, this is about ten times a just noticeable difference.
WORDS_CONTRAST = 4.5  # This is WCAG's minimum for any text.
NUMBERS_CONTRAST = 3  # This is WCAG's minimum for large text and graphics. Only bold numerals lie on a seat's colour.
# When two fruits are laid on each other, at least this share of their area is covered by only one.
OTHER_OUTLINE = 0.25

DARK_TEXT, LIGHT_TEXT = (57, 36, 16), (255, 247, 231)  # These are the text colours of `zvonek.draw.colour_canvas`.
SEATS = dict(zip(["red", "blue", "yellow", "green", "white", "purple"], palette.SEATS, strict=True))
FRUITS = ["banana", "plum", "strawberry", "lemon"]


def named(*names):
    return {name: getattr(palette, name) for name in names}


def fruit(name):
    """Return a fruit's silhouette as a mask, and its commonest colour."""
    pixels = np.asarray(drawings.rendered(name, 46))
    colours, counts = np.unique(pixels[pixels[..., 3] == 255][:, :3], axis=0, return_counts=True)
    return pixels[..., 3] > 127, colours[counts.argmax()]


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize(
    "colours",
    [SEATS | named("SHADE"), named("RIGHT", "WRONG", "CARD", "FADED"), named("GOLD", "CARD", "SHADE")],
    ids=["seats, lit and dimmed", "cards after a ring", "chosen, taken and free"],
)
def test_colours_with_different_meanings_look_different(colours, vision):
    for one, other in combinations(colours, 2):
        assert distance(on_panel(colours[one]), on_panel(colours[other]), vision) >= APART, (one, other)


@pytest.mark.parametrize("vision", VISIONS)
def test_text_stands_out_from_every_ground(vision):
    grounds = named("BACKGROUND", "SHADE", "BLACK", "CARD", "GOLD", "SKY")
    for colours, least in ((grounds, WORDS_CONTRAST), (SEATS, NUMBERS_CONTRAST)):
        for name, colour in colours.items():
            assert contrast(LIGHT_TEXT if colour & DARK else DARK_TEXT, on_panel(colour), vision) >= least, name


@pytest.mark.parametrize(("one", "other"), list(combinations(FRUITS, 2)))
def test_fruits_differ_in_outline_and_in_colour_unless_both_are_yellow(one, other):
    (first, first_colour), (second, second_colour) = fruit(one), fruit(other)
    unshared = (first ^ second).sum() / (first | second).sum()
    if {one, other} == {"banana", "lemon"}:
        assert unshared >= 2 * OTHER_OUTLINE
    else:
        assert unshared >= OTHER_OUTLINE
        assert min(distance(first_colour, second_colour, vision) for vision in VISIONS) >= APART
