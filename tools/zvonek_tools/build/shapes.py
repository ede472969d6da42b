"""The few pictures that are pure geometry."""

import numpy as np

from zvonek_tools.build import sprites

_FINE = 8  # Edges are smoothed by taking this many samples along each side of a pixel.


def _polar(size: int) -> tuple[np.ndarray, np.ndarray]:
    """Return each sample's distance from the centre in pixels, and its angle in clockwise turns from the top."""
    y, x = (np.mgrid[: size * _FINE, : size * _FINE] + 0.5) / _FINE - size / 2
    return np.hypot(x, y), np.round(np.arctan2(x, -y) / (2 * np.pi) % 1, 6)


def _coverage(samples: np.ndarray) -> sprites.Pixels:
    size = len(samples) // _FINE
    return np.asarray(samples.reshape(size, _FINE, size, _FINE).mean(axis=(1, 3)) * 255, np.uint8)


def corners(radius: int) -> list[bytes]:
    disc = _coverage(_polar(2 * radius)[0] <= radius)
    return [sprites.mask(quarter, trim=False) for half in np.vsplit(disc, 2) for quarter in np.hsplit(half, 2)]


def progress_circle(size: int, mono: bool) -> list[bytes]:
    """Return the nine sprites of the progress circle, which fills in eighths."""
    if mono:
        distance, angle = _polar(8)
        rim = (distance <= 4) & (distance >= 2.9)
        pies = (rim | (distance <= 4) & (angle < step / 8) for step in range(9))
        return [sprites.one_bit((_coverage(pie) > 127).astype(np.uint8)) for pie in pies]
    distance, angle = _polar(size)
    band = (distance <= size / 2) & (distance >= size * 0.28)
    return [sprites.mask(_coverage(band * np.where(angle < step / 8, 1, 1 / 3))) for step in range(9)]
