"""A picture or a rendered text, as `zvonek build` stores it. Numbers of two bytes have the low one first.

width, height               of the whole, two bytes each
left, top, columns, rows    the part that has any ink, likewise; only that is stored and painted
format                      one byte: framebuf's
inks' length                one byte; 0 for a mask, which is painted in shades of one colour, and for one bit
inks                        two bytes each: 16 colours as the panel takes them, the ground that they are blended
                            with, and two for each that is translucent: its number + 16 * its alpha, and its RGB565
pixels' length              two bytes
pixels
"""

from array import array
from collections import namedtuple
from struct import unpack
from typing import BinaryIO

# `source` is what framebuf's `blit` takes. A game holds sixty sprites, and a tuple takes half the heap of an object.
Sprite = namedtuple("Sprite", ("source", "left", "top", "width", "height", "inks"))


def read_sprite(stream: BinaryIO) -> Sprite:
    width, height, left, top, columns, rows, form, ink_bytes = unpack("<6H2B", stream.read(14))
    inks = array("H", stream.read(ink_bytes)) if ink_bytes else None
    pixels = stream.read(unpack("<H", stream.read(2))[0])
    return Sprite((pixels, columns, rows, form), left, top, width, height, inks)
