"""Writes the packs that `zvonek.draw.pack` reads; that module describes the format."""

import struct
import zlib

import numpy as np
from numpy.typing import NDArray

from zvonek_tools.errors import ZvonekError

_MONO_HLSB, _GS2_HMSB, _GS4_HMSB = 3, 5, 2  # framebuf's formats
_DEFLATE_FROM = 330  # bytes: above a tag's marks and numerals
_NAME_BYTES = 26
_ENTRY = struct.Struct(f"<{_NAME_BYTES}sIH")
_HEADER = struct.Struct("<HHBH")

Pixels = NDArray[np.uint8]


def _rows(pixels: Pixels, shifts: tuple[int, ...]) -> bytes:
    """Pack a byte from each len(shifts) pixels of a row."""
    padded = np.pad(pixels, ((0, 0), (0, -pixels.shape[1] % len(shifts))))
    groups = padded.reshape(len(pixels), -1, len(shifts)) << np.array(shifts, np.uint8)
    return bytes(groups.sum(axis=2, dtype=np.uint8).tobytes())


def _sprite(pixels: Pixels, form: int, data: bytes) -> bytes:
    return _HEADER.pack(pixels.shape[1], pixels.shape[0], form, len(data)) + data


def one_bit(lit: Pixels) -> bytes:
    return _sprite(lit, _MONO_HLSB, _rows(lit, (7, 6, 5, 4, 3, 2, 1, 0)) + b"\0")


def mask(coverage: Pixels) -> bytes:
    levels = ((coverage.astype(np.int32) * 3 + 127) // 255).astype(np.uint8)
    return _sprite(levels, _GS2_HMSB, _rows(levels, (0, 2, 4, 6)) + b"\0")


def picture(indices: Pixels, inks: list[tuple[int, int, int, int]]) -> bytes:
    """Index 0 is clear; `inks` are the others, as RGBA."""
    trailer = b"".join(
        struct.pack(
            ">HB", (r * 31 + 127) // 255 << 11 | (g * 63 + 127) // 255 << 5 | (b * 31 + 127) // 255, (a + 8) // 16
        )
        for r, g, b, a in reversed(inks)
    )
    return _sprite(indices, _GS4_HMSB, _rows(indices, (4, 0)) + trailer + bytes([len(inks)]))


def slices(sprite: bytes, count: int) -> list[bytes]:
    """Equal horizontal slices from the top, each a sprite with all the inks."""
    width, height, form, _ = _HEADER.unpack_from(sprite)
    if height % count:
        raise ZvonekError(f"a picture of {height} rows cannot be cut into {count} equal slices")
    data = sprite[_HEADER.size :]
    inks = data[-1 - 3 * data[-1] :]
    step = (len(data) - len(inks)) // count
    header = _HEADER.pack(width, height // count, form, step + len(inks))
    return [header + data[index * step : (index + 1) * step] + inks for index in range(count)]


def _stream(content: bytes) -> bytes:
    return b"\0" + content if len(content) < _DEFLATE_FROM else b"\1" + zlib.compress(content, 9, wbits=-9)


def pack(entries: dict[str, bytes]) -> bytes:
    index = [struct.pack("<H", len(entries))]
    end = 2 + len(entries) * _ENTRY.size
    stored: dict[bytes, tuple[int, bytes]] = {}  # equal contents are stored once
    for name, content in sorted((name.encode(), content) for name, content in entries.items()):
        if len(name) > _NAME_BYTES:
            raise ZvonekError(f"the name {name.decode()} is longer than {_NAME_BYTES} bytes; shorten it")
        if content not in stored:
            stored[content] = end, _stream(content)
            end += len(stored[content][1])
        offset, stream = stored[content]
        index.append(_ENTRY.pack(name.ljust(_NAME_BYTES), offset, len(stream)))
    return b"".join(index + [stream for _, stream in stored.values()])
