"""The round corners of boxes, which are pure geometry."""

import numpy as np

from zvonek_tools.build import sprites

_FINE = 8  # Edges are smoothed by taking this many samples along each side of a pixel.


def corners(radius: int) -> list[bytes]:
    size = 2 * radius
    y, x = (np.mgrid[: size * _FINE, : size * _FINE] + 0.5) / _FINE - radius
    samples = np.hypot(x, y) <= radius
    disc = np.asarray(samples.reshape(size, _FINE, size, _FINE).mean(axis=(1, 3)) * 255, np.uint8)
    return [sprites.mask(quarter, trim=False) for half in np.vsplit(disc, 2) for quarter in np.hsplit(half, 2)]
