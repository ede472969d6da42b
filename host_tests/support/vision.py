"""Colours as people with and without colour blindness see them, and how far apart they look."""

import numpy as np
from daltonlens import convert, simulate

VISIONS = {
    "typical": None,
    "protan": simulate.Deficiency.PROTAN,
    "deutan": simulate.Deficiency.DEUTAN,
    "tritan": simulate.Deficiency.TRITAN,
}

_SIMULATOR = simulate.Simulator_Brettel1997()
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def on_panel(colour):
    """Return the 8-bit red, green and blue that a 0xRRGGBB colour has after rounding to RGB565."""
    red, green, blue = colour >> 19 & 31, colour >> 10 & 63, colour >> 3 & 31
    return red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2


def seen(pixels, vision):
    """Return rows of RGB pixels as they look to somebody who wholly lacks one kind of cone."""
    pixels = np.array(pixels, np.uint8)
    return pixels if vision == "typical" else _SIMULATOR.simulate_cvd(pixels, VISIONS[vision], severity=1.0)


def _xyz(rgb, vision):
    return _TO_XYZ @ convert.linearRGB_from_sRGB(seen([[rgb]], vision) / 255)[0, 0] / _TO_XYZ.sum(axis=1)


def _lab(rgb, vision):
    xyz = _xyz(rgb, vision)
    x, y, z = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def distance(one, other, vision):
    """Return the CIE 1976 colour difference. About 2 is just noticeable."""
    return float(np.linalg.norm(_lab(one, vision) - _lab(other, vision)))


def contrast(one, other, vision):
    """Return the contrast ratio as WCAG defines it."""
    darker, lighter = sorted(_xyz(rgb, vision)[1] + 0.05 for rgb in (one, other))
    return float(lighter / darker)
