"""Writes the sprites that `zvonek.draw.sprites` reads; that module describes the format."""

import struct

import numpy as np
from numpy.typing import NDArray

_MONO_HLSB, _GS2_HMSB, _GS4_HMSB = 3, 5, 2  # These are the numbers of MicroPython's framebuf formats.
# For each format, these are the bit positions of a byte's pixels, from left to right.
_SHIFTS = {_MONO_HLSB: (7, 6, 5, 4, 3, 2, 1, 0), _GS2_HMSB: (0, 2, 4, 6), _GS4_HMSB: (4, 0)}
_CLEAR = 0xF81F
_OPAQUE = 16

Pixels = NDArray[np.uint8]


def one_bit(lit: Pixels) -> bytes:
    """A one-bit sprite paints its dark pixels too, so its margins are not trimmed."""
    return _sprite(lit, _MONO_HLSB, np.ones_like(lit))


def mask(coverage: Pixels, trim: bool = True) -> bytes:
    levels = ((coverage.astype(np.int32) * 3 + 127) // 255).astype(np.uint8)
    return _sprite(levels, _GS2_HMSB, levels if trim else np.ones_like(levels))


def picture(indices: Pixels, inks: list[tuple[int, int, int, int]]) -> bytes:
    """Index 0 is transparent, and `inks` has the RGBA colours of the indices from 1 on."""
    colours = [(r * 31 + 127) // 255 << 11 | (g * 63 + 127) // 255 << 5 | (b * 31 + 127) // 255 for r, g, b, _ in inks]
    palette = struct.pack(">16H", _CLEAR, *colours, *[0] * (15 - len(colours))) + struct.pack("<H", _CLEAR)
    for index, (colour, ink) in enumerate(zip(colours, inks, strict=True), 1):
        if (alpha := (ink[3] + 8) // 16) < _OPAQUE:
            palette += struct.pack("<2H", index + 16 * alpha, colour)
    return _sprite(indices, _GS4_HMSB, indices, palette)


def _sprite(pixels: Pixels, form: int, inked: Pixels, inks: bytes = b"") -> bytes:
    rows, columns = np.nonzero(inked) if inked.any() else (np.zeros(1, int), np.zeros(1, int))
    top, left = rows.min(), columns.min()
    kept = pixels[top : rows.max() + 1, left : columns.max() + 1]
    data = _packed(kept, _SHIFTS[form])
    header = struct.pack("<6H2B", *pixels.shape[::-1], left, top, *kept.shape[::-1], form, len(inks))
    return header + inks + struct.pack("<H", len(data)) + data


def _packed(pixels: Pixels, shifts: tuple[int, ...]) -> bytes:
    """Pack each row into bytes, with `len(shifts)` pixels in a byte."""
    padded = np.pad(pixels, ((0, 0), (0, -pixels.shape[1] % len(shifts))))
    groups = padded.reshape(len(pixels), -1, len(shifts)) << np.array(shifts, np.uint8)
    return bytes(groups.sum(axis=2, dtype=np.uint8).tobytes())
