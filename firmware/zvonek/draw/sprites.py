"""A picture or a rendered text, as `zvonek build` stores it.

width, height      of the whole, two bytes each, low first
left, top, columns, rows    the part that has any ink, likewise; only that is stored and painted
format             one byte: framebuf's
inks' length       one byte; 0 for a mask, which is painted in shades of one colour, and for a one-bit picture
inks               16 big-endian RGB565 colours, then four bytes for each that is translucent:
                   its offset among those, its colour, and its alpha out of 16
pixels' length     two bytes
pixels
"""

from struct import unpack
from typing import BinaryIO


class Sprite:
    inks: bytearray | None = None

    def __init__(self, stream: BinaryIO) -> None:
        self.width: int
        self.height: int
        self.width, self.height, left, top, columns, rows, form, ink_bytes = unpack("<6H2B", stream.read(14))
        self.left: int = left
        self.top: int = top
        self.ground = -1  # the colour that the translucent inks are blended with
        if ink_bytes:
            self.inks = bytearray(stream.read(ink_bytes))
        pixels = stream.read(unpack("<H", stream.read(2))[0])
        self.source = (pixels, columns, rows, form)  # as framebuf's `blit` takes it
