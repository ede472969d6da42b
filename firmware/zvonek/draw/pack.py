"""Reads the packs of pictures and rendered texts that `zvonek build` writes.

A pack is a count, a sorted index of (name, offset, length), and streams. A stream's first byte says whether the
rest is deflated; a short one is not, as the inflater needs 2 KB that a nearly full heap may not have. A sprite's
stream is its width, height, framebuf format and data length, then its pixels, then its inks
(RGB565 and an alpha of 0 to 16, three bytes each, the last ink first), then the count of inks.
Touch no pack while a race can be on: flash access holds interrupts back.
"""

import json
from io import BytesIO
from struct import unpack

from deflate import RAW, DeflateIO
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Sprite = tuple[bytearray, int, int, int]  # as framebuf's blit takes it

_NAME = const(26)
_ENTRY = const(32)
_WINDOW_BITS = const(9)


class Pack:
    def __init__(self, path: str) -> None:
        self._path = path

    def sprite(self, name: str, size: int = 0) -> "Sprite":
        stream = self._open("%s@%d" % (name, size) if size else name)
        width, height, form, length = unpack("<HHBH", stream.read(7))
        data = bytearray(length)
        stream.readinto(data)
        return data, width, height, form

    def series(self, name: str, size: int, count: int) -> "list[Sprite]":
        return [self.sprite(name + str(index), size) for index in range(count)]

    def table(self, name: str) -> "Any":
        return json.loads(self._open(name).read())

    def _open(self, name: str) -> "Any":
        wanted = name.encode()
        with open(self._path, "rb") as file:
            low, high = 0, unpack("<H", file.read(2))[0]
            while low < high:
                middle = (low + high) // 2
                file.seek(2 + middle * _ENTRY)
                entry = file.read(_ENTRY)
                found = entry[:_NAME].rstrip()
                if found == wanted:
                    offset, length = unpack("<IH", entry[_NAME:])
                    file.seek(offset)
                    stream = BytesIO(file.read(length))
                    return DeflateIO(stream, RAW, _WINDOW_BITS) if stream.read(1)[0] else stream
                if found < wanted:
                    low = middle + 1
                else:
                    high = middle
        raise KeyError("%s has no %s" % (self._path, name))
