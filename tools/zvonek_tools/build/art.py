"""One panel's pictures and layout tables, as a pack."""

import json
from collections.abc import Callable
from functools import cache

from zvonek_tools.build import drawings, lettering, packs, shapes
from zvonek_tools.build.layouts import Layout
from zvonek_tools.errors import ZvonekError

_SLICED = "poster.picture"


def _series(name: str, sprites: list[bytes], suffix: str = "") -> dict[str, bytes]:
    return {f"{name}{index}{suffix}": sprite for index, sprite in enumerate(sprites)}


def _drawing(layout: Layout, name: str, size: int, one_bit: Callable[[int], dict[str, packs.Pixels]]) -> bytes:
    poster = layout.tables["poster"]
    if not layout.mono:
        return drawings.colour(name, size)
    if name in one_bit(size):
        return packs.one_bit(one_bit(size)[name])
    if size == poster["neighbour"] and name in (large := one_bit(poster["picture"][2])):
        return packs.one_bit(drawings.reduced(large[name], size))
    raise ZvonekError(f"firmware/art/mono/{size}.txt has no drawing named {name}")


def pack(layout: Layout, languages: list[str]) -> bytes:
    tables = {**layout.tables, "languages": languages}
    entries = {name: json.dumps(table).encode() for name, table in tables.items()}
    if not layout.mono:
        entries |= _series("corner", shapes.corners(layout.corner))
    one_bit = cache(drawings.one_bit)
    for (name, size), slots in sorted(layout.pictures().items()):
        if name == "ring":
            entries |= _series(name, shapes.ring(size, layout.mono), f"@{size}")
        elif name == "digit":
            drawn = [packs.one_bit(digit) for digit in one_bit(size).values()] if layout.mono else []
            entries |= _series(name, drawn or lettering.numerals(size, layout.mono), f"@{size}")
        else:
            sprite = _drawing(layout, name, size, one_bit)
            if _SLICED in slots:
                entries |= _series(name, packs.slices(sprite, layout.tables["poster"]["slices"]), f"@{size}")
            if slots != {_SLICED}:
                entries[f"{name}@{size}"] = sprite
    return packs.pack(entries)
