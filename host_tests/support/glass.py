"""Compares the glass, as decoded from the bus, with what the firmware believes it shows."""

import zlib

import numpy as np

# Runs in a peek, so in a forked copy: it paints the whole screen afresh into a panel that only takes checksums.
_REPAINT = """
from binascii import crc32
class Panel:
    def window(self, *rect):
        sums.append(list(rect) + [0])
    def write(self, strip):
        sums[-1][4] = crc32(strip, sums[-1][4])
display.panel = Panel()
display.invalidate(0, 0, display.width, display.height)
while display.pending:
    display.send_strip()
"""
_SUMS = f"(lambda sums: exec({_REPAINT!r}, {{'display': app.kit.display, 'sums': sums}}) or sums)([])"


def stale_strips(device):
    """The rectangles in which the glass differs from a fresh repaint. Waits for the drawing under way."""
    device.run_until("not app.scene.following and not app.kit.display.pending")
    pixels = np.asarray(device.picture()).astype(np.uint16)
    mono = device.board.glass["controller"] == "ssd1306"
    encode = _pages if mono else _rgb565
    strips = device.peek(_SUMS)
    assert sum(w * h for _, _, w, h, _ in strips) == pixels.shape[0] * pixels.shape[1]
    return [(x, y, w, h) for x, y, w, h, crc in strips if zlib.crc32(encode(pixels[y : y + h, x : x + w])) != crc]


def _rgb565(pixels):
    return (pixels[..., 0] >> 3 << 11 | pixels[..., 1] >> 2 << 5 | pixels[..., 2] >> 3).astype(">u2").tobytes()


def _pages(pixels):
    return np.packbits(pixels[..., 0] > 0, axis=0, bitorder="little").tobytes()


def share_of(picture, colour, rect=None):
    """How much of the picture, or of the rectangle (x, y, width, height), has this 0xRRGGBB colour."""
    pixels = np.asarray(picture.convert("RGB")).astype(int)
    if rect:
        x, y, width, height = rect
        pixels = pixels[y : y + height, x : x + width]
    wanted = [colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF]
    return (abs(pixels - wanted) <= 8).all(axis=-1).mean()
