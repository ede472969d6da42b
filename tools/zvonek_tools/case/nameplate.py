"""The owner's name, fitted into the free space at the lid's tail."""

import unicodedata

from manifold3d import CrossSection

from zvonek_tools.build.lettering import missing_glyphs
from zvonek_tools.case import lettering
from zvonek_tools.case.shapes import merged
from zvonek_tools.errors import ZvonekError

LONGEST = 24  # This is the limit of the page "Make it yours" too.

# The capitals' height is in mm. Below the last of these, a 0.4 mm nozzle would close the grooves.
_HEIGHTS = [height / 2 for height in range(24, 8, -1)]
_LINE_PITCH = 1.55  # This is in capital heights, and leaves room for an accent under a descender.
_PLACES_X = range(-58, -70, -2)


def tidied(name: str) -> str:
    """Return the name as it is engraved, or raise ZvonekError if it cannot be."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name:
        raise ZvonekError("--name is empty; leave it out for a case with no name")
    if len(name) > LONGEST:
        raise ZvonekError(f"--name has {len(name)} characters, and the case takes at most {LONGEST}")
    if missing := missing_glyphs(name, mono=False):
        raise ZvonekError(f"the case's font has no {missing[0]!r}; write the name without it")
    return name


def nameplate(name: str, room: CrossSection) -> CrossSection:
    """The name as large as `room` allows, on one line or two, to be read from behind the ladybird."""
    breaks = [[name[:at], name[at + 1 :]] for at, letter in enumerate(name) if letter == " "]
    blocks = [_block(lines) for lines in ([name], *sorted(breaks, key=lambda lines: max(map(len, lines)))[:1])]
    for height in _HEIGHTS:
        for block in blocks:
            for x in _PLACES_X:
                placed = block.scale((height / _HEIGHTS[0],) * 2).rotate(-90).translate((x, 0))
                if (placed.hull() - room).is_empty():
                    return placed
    raise ZvonekError(f"{name!r} does not fit on the case in letters that can be printed; shorten it")


def _block(lines: list[str]) -> CrossSection:
    pitch, middle = _LINE_PITCH * _HEIGHTS[0], (len(lines) - 1) / 2
    return merged(
        lettering.text(line, _HEIGHTS[0]).translate((0, (middle - index) * pitch)) for index, line in enumerate(lines)
    )
