"""Reads the pictures, texts and numbers off a screen, by what the firmware paints."""

import functools
import io
import re
import zlib
from collections import defaultdict

from support.geometry import name_of
from support.glass import stale_strips
from zvonek.draw.sprites import read_sprite
from zvonek_tools.build import art, layouts, texts
from zvonek_tools.probe import Probe

_GLYPHS = [*"0123456789+", "ms", "-"]


@functools.cache
def _meanings(width, height):
    """Map each sprite's checksum to its glyph, or to a set of names, since two texts may look the same."""
    layout, meanings = layouts.load(width, height), defaultdict(set)
    for path, content in (texts.drawn(layout) | art.drawn(layout)).items():
        name = name_of(path)
        meanings[zlib.crc32(name.encode())].add(name)  # A large picture has its name for pixels.
        stream, glyphs = io.BytesIO(content), iter(_GLYPHS)
        while stream.tell() < len(content) and name not in ("plural", "corner"):
            meanings[zlib.crc32(read_sprite(stream).source[0])].add(next(glyphs) if name == "digit" else name)
    return meanings


def _items(tree):
    for _, _, painted, children in tree:
        yield [(rect, checksum) for form, rect, checksum in painted if form == "sprite"]
        yield from _items(children)


def _read(device):
    """Return, for each item on the screen, the meanings of its sprites from left to right."""
    assert stale_strips(device) == []
    probe = Probe(device)
    meanings = _meanings(*probe.screen_size)
    return [[meanings[checksum] for _, checksum in sorted(sprites)] for sprites in _items(probe.items())]


def pictures_by_item(device):
    """Return each item's class, with the names of the pictures and texts that it paints."""
    probe = Probe(device)
    meanings = _meanings(*probe.screen_size)

    def walk(tree):
        for kind, _, painted, children in tree:
            yield kind, {name for form, _, checksum in painted if form == "sprite" for name in meanings[checksum]}
            yield from walk(children)

    return list(walk(probe.items()))


def names_on(device):
    """Return the names of the pictures and texts on the screen, such as "title.winner" and "crown"."""
    return {name for item in _read(device) for names in item for name in names} - set(_GLYPHS)


def numbers_on(device):
    """Return the numbers on the screen as they are written, such as "12" and "+45ms"."""
    written = ["".join(glyph for names in item for glyph in names.intersection(_GLYPHS)) for item in _read(device)]
    return [number for number in written if number]


def times_on(device):
    """Return the times on the screen, which are the numbers that have "ms"."""
    return [int(found[1]) for number in numbers_on(device) if (found := re.search(r"(\d+)ms", number))]
