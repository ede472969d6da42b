"""Compares the "glass", the panel's picture as decoded from the bus, with what the firmware believes it shows."""

import zlib

import numpy as np

from zvonek_tools.boards.model import I2cDisplay
from zvonek_tools.probe import Probe, when


def stale_strips(device):
    """Wait for any drawing to finish, and return the rectangles in which the glass differs from a fresh repaint."""
    probe = Probe(device)
    probe.wait_until(when.SETTLED)
    pixels = np.asarray(device.picture()).astype(np.uint16)
    mono = isinstance(device.board.display, I2cDisplay)
    encode = _pages if mono else _rgb565
    strips = probe.repaint()
    assert sum(w * h for (_, _, w, h), _ in strips) == pixels.shape[0] * pixels.shape[1]
    return [(x, y, w, h) for (x, y, w, h), crc in strips if zlib.crc32(encode(pixels[y : y + h, x : x + w])) != crc]


def _rgb565(pixels):
    return (pixels[..., 0] >> 3 << 11 | pixels[..., 1] >> 2 << 5 | pixels[..., 2] >> 3).astype(">u2").tobytes()


def _pages(pixels):
    return np.packbits(pixels[..., 0] > 0, axis=0, bitorder="little").tobytes()


def share_of(picture, colour, rect=None):
    """Return the share of the picture, or of its rectangle (x, y, width, height), that has this 0xRRGGBB colour."""
    pixels = np.asarray(picture.convert("RGB")).astype(int)
    if rect:
        x, y, width, height = rect
        pixels = pixels[y : y + height, x : x + width]
    wanted = [colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF]
    return (abs(pixels - wanted) <= 8).all(axis=-1).mean()
