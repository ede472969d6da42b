"""Tells the page "Make it yours" which pictures each panel needs. The page draws them, and no Python code does."""

import json
from collections.abc import Iterable
from typing import Any

from zvonek.draw.sprites import SLICE_ROWS
from zvonek.engine.setup import PEOPLE
from zvonek_tools.build import drawings, layouts, pixel_font
from zvonek_tools.web.parts import Site

# Names are set in the site's fonts as far as these letters go, and beyond them in whatever font the browser has.
LETTERS = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA1, 0x180)))) + "„“‚‘’–…"


def parts(panels: Iterable[layouts.Layout]) -> Site:
    rules = {"faces": PEOPLE, "sliceRows": SLICE_ROWS, "panels": {layout.name: _needs_of(layout) for layout in panels}}
    return {
        "family/rules.json": json.dumps(rules, separators=(",", ":")).encode(),
        **{f"art/{face}.svg": drawings.colour_files()[face].read_bytes() for face in PEOPLE},
    }


def _needs_of(layout: layouts.Layout) -> dict[str, Any]:
    """The OLED gets no photos, since nobody could tell them apart at 9 to 30 pixels of one bit."""
    photos = sorted((size, sliced) for name, size, sliced in layout.pictures({}) if name == PEOPLE[0])
    boxes = layout.text_boxes
    return {
        "size": layout.size,
        "photos": [] if layout.mono else [{"size": size, "isSliced": sliced} for size, sliced in photos],
        "boxes": {"title": boxes["name"], "caption": boxes["title"], "greeting": boxes["greeting"]},
        "pixelFont": _pixel_font() if layout.mono else None,
    }


def _pixel_font() -> dict[str, list[int]]:
    """Each letter's columns from left to right, with the top row in the lowest bit."""
    return {
        letter: [sum(int(dot) << row for row, dot in enumerate(column)) for column in pixel_font.line(letter).T]
        for letter in LETTERS
        if pixel_font.has(letter)
    }
