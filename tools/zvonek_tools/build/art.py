"""One panel's pictures, each at every size that its layout needs."""

from collections.abc import Callable
from functools import cache

from zvonek_tools.build import drawings, lettering, shapes, specs, sprites
from zvonek_tools.build.layouts import Layout
from zvonek_tools.errors import ZvonekError


def drawn(layout: Layout) -> dict[str, bytes]:
    """By NAME@SIZE. The corners, the ring, the digits and NAME_slices are several sprites each."""
    files = {} if layout.mono else {"corner@0": b"".join(shapes.corners(layout.corner))}
    one_bit = cache(drawings.one_bit)
    for name, size, sliced in sorted(layout.pictures({"poster.picture|poster.neighbour": specs.menu_pictures()})):
        if name == "ring":
            series = shapes.ring(size, layout.mono)
        elif name == "digit":
            series = [sprites.one_bit(digit) for digit in one_bit(size).values()] if layout.mono else []
            series = series or lettering.numerals(size, layout.mono)
        else:
            series = _drawing(layout, name, size, one_bit, layout.tables["poster"]["slices"] if sliced else 1)
        files[f"{name}{'_slices' * sliced}@{size}"] = b"".join(series)
    return files


def _drawing(
    layout: Layout, name: str, size: int, one_bit: Callable[[int], dict[str, sprites.Pixels]], slices: int
) -> list[bytes]:
    poster = layout.tables["poster"]
    if not layout.mono:
        return drawings.colour(name, size, slices)
    if name in one_bit(size):
        return [sprites.one_bit(one_bit(size)[name])]
    if size == poster["neighbour"] and name in (large := one_bit(poster["picture"][2])):
        return [sprites.one_bit(drawings.reduced(large[name], size))]
    raise ZvonekError(f"no art/mono/{size}.txt has a drawing named {name}")
