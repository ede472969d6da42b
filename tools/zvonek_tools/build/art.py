"""One panel's pictures and layout tables, as a pack."""

import json
from functools import cache

from zvonek_tools.build import drawings, lettering, packs, shapes
from zvonek_tools.build.layouts import Layout
from zvonek_tools.errors import ZvonekError


def _series(name: str, sprites: list[bytes], suffix: str = "") -> dict[str, bytes]:
    return {f"{name}{index}{suffix}": sprite for index, sprite in enumerate(sprites)}


def pack(layout: Layout, languages: list[str]) -> bytes:
    tables = {**layout.tables, "languages": languages}
    entries = {name: json.dumps(table).encode() for name, table in tables.items()}
    if not layout.mono:
        entries |= _series("corner", shapes.corners(layout.corner))
    one_bit = cache(drawings.one_bit)
    chosen = layout.tables["poster"]["picture"][2]
    for name, size in layout.pictures():
        if name == "ring":
            entries |= _series(name, shapes.ring(size, layout.mono), f"@{size}")
        elif name == "digit":
            drawn = [packs.one_bit(digit) for digit in one_bit(size).values()] if layout.mono else []
            entries |= _series(name, drawn or lettering.numerals(size, layout.mono), f"@{size}")
        elif not layout.mono:
            entries[f"{name}@{size}"] = drawings.colour(name, size)
        elif name in one_bit(size):
            entries[f"{name}@{size}"] = packs.one_bit(one_bit(size)[name])
        elif size == layout.tables["poster"]["neighbour"] and name in one_bit(chosen):
            entries[f"{name}@{size}"] = packs.one_bit(drawings.reduced(one_bit(chosen)[name], size))
        else:
            raise ZvonekError(f"firmware/art/mono/{size}.txt has no drawing named {name}")
    return packs.pack(entries)
