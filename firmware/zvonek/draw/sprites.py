"""Reads a picture or a rendered text, as `zvonek build` stores it. Two-byte numbers are little-endian.

width, height               Two bytes each. This is the size of the whole sprite.
left, top, columns, rows    Two bytes each. Only this part is stored and painted, and the rest is transparent.
format                      One byte. This is the framebuf format of the pixels.
length of inks              One byte. It is 0 for a one-bit sprite, and for a mask, which has shades of one colour.
inks                        Two bytes each. First comes the palette of 16 colours, in the panel's byte order, and then
                            the background colour that it was blended with. Each translucent colour adds two more
                            entries: its palette index + 16 * its alpha, and its RGB565 value before blending.
length of pixels            Two bytes.
pixels
"""

from array import array
from collections import namedtuple
from struct import unpack
from typing import IO

SLICE_ROWS = 14  # A large picture is stored as slices of this height. Slice N of the picture NAME is called NAME.N.
IN_FLASH = -1  # This is the format of a large picture. Its `source` has its name in place of its pixels.

# `source` is what framebuf's `blit` takes. A game holds sixty sprites, and a tuple takes half the heap of an object.
Sprite = namedtuple("Sprite", ("source", "left", "top", "width", "height", "inks"))


def read_sprite(stream: IO[bytes]) -> Sprite:
    width, height, left, top, columns, rows, form, ink_bytes = unpack("<6H2B", stream.read(14))
    inks = array("H", stream.read(ink_bytes)) if ink_bytes else None
    pixels = stream.read(unpack("<H", stream.read(2))[0])
    return Sprite((pixels, columns, rows, form), left, top, width, height, inks)
