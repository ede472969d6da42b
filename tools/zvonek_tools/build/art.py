"""One panel's pictures, each at every size that its layout needs."""

from collections.abc import Callable
from functools import cache

from zvonek_tools.build import drawings, lettering, shapes, specs, sprites
from zvonek_tools.build.gaps import Gap
from zvonek_tools.build.layouts import Layout

OneBitDrawings = Callable[[int], dict[str, sprites.Pixels]]  # It takes a size, and gives the drawings by name.


def drawn(layout: Layout) -> dict[str, bytes]:
    """Return the files by NAME@SIZE. `corner` and `digit` are several sprites each, and slices are NAME.N@SIZE."""
    files = {} if layout.mono else {"corner@0": b"".join(shapes.corners(layout.corner))}
    one_bit = cache(drawings.one_bit)
    for name, size, sliced in _wanted(layout):
        if name == "digit":
            series = [sprites.one_bit(digit) for digit in one_bit(size).values()] if layout.mono else []
            series = series or lettering.numerals(size, layout.mono)
        elif layout.mono:
            lit = _hand_drawn(layout, name, size, one_bit)
            whole = drawings.thresholded(name, size) if lit is None else lit
            series = [sprites.one_bit(part) for part in (drawings.cut(whole) if sliced else [whole])]
        elif sliced:
            series = drawings.colour_slices(name, size)
        else:
            series = [drawings.colour(name, size)]
        if sliced:
            files |= {f"{name}.{index}@{size}": part for index, part in enumerate(series)}
        else:
            files[f"{name}@{size}"] = b"".join(series)
    return files


def gaps(layout: Layout) -> list[Gap]:
    one_bit = cache(drawings.one_bit)
    lacking = [
        f"{name} in mono/{size}.txt"
        for name, size, _ in _wanted(layout)
        if layout.mono and name != "digit" and _hand_drawn(layout, name, size, one_bit) is None
    ]
    message = "these one-bit drawings are missing, so they are made from the colour ones"
    return [Gap(message, tuple(dict.fromkeys(lacking)), layout.name)] if lacking else []


def _wanted(layout: Layout) -> list[tuple[str, int, bool]]:
    return sorted(layout.pictures(specs.menu_pictures(layout.games)))


def _hand_drawn(layout: Layout, name: str, size: int, one_bit: OneBitDrawings) -> sprites.Pixels | None:
    """Return the drawing from a mono/SIZE.txt. A tile's picture may be a larger one, scaled down."""
    if name in drawings.LOOKALIKES:
        original, number = drawings.LOOKALIKES[name]
        lit = _hand_drawn(layout, original, size, one_bit)
        return None if lit is None else drawings.with_pips(lit, number)
    if name in one_bit(size):
        return one_bit(size)[name]
    if size == layout.sections["tiles"]["picture"] and name in (large := one_bit(drawings.MONO_POSTER)):
        return drawings.reduced(large[name], size)
    return None
