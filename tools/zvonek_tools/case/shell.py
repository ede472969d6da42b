"""The ladybird's hollow body, and the joint between its halves."""

import math
from functools import cache

import numpy as np
from manifold3d import CrossSection, Manifold

from zvonek_tools.case.layout import BODY, SEAM, WALL
from zvonek_tools.case.shapes import grown, loft, merged, prism, rectangle, union
from zvonek_tools.case.sizes import Pair

_TOP_RADIUS, _BOTTOM_RADIUS = 12, 6
_LIP, _LIP_PLAY = 3, 0.15


def _oval(radii: Pair, x: float, squareness: float) -> CrossSection:
    angles = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    unit = np.column_stack([np.cos(angles), np.sin(angles)])
    unit /= np.linalg.norm(unit, ord=squareness, axis=1, keepdims=True)
    return CrossSection([unit * radii + (x, 0)])


_BODY_AND_HEAD = (_oval((BODY, BODY), 0, 2.4), _oval((45, 50), 73, 2.2))


def plan(inset: float = 0) -> CrossSection:
    """The outline from above."""
    return merged(grown(part, -inset) for part in _BODY_AND_HEAD)


def _round_edge(radius: float) -> list[Pair]:
    """A rounded edge as (inset, depth) points. It leaves the flat face at 45 degrees, so it prints without support."""
    angles = np.radians(np.linspace(45, 90, 6))
    curve = [(radius * (1 - math.sin(angle)), radius * (1 - math.cos(angle))) for angle in angles]
    return [(sum(curve[0]), 0), *curve]


def pebble(shape: CrossSection, low: float, high: float, bottom_radius: float, top_radius: float) -> Manifold:
    """Extrude a convex shape from `low` to `high`, and round its edges."""
    levels = [(inset, low + depth) for inset, depth in _round_edge(bottom_radius)]
    levels += [(inset, high - depth) for inset, depth in _round_edge(top_radius)]
    return loft((grown(shape, -inset), z) for inset, z in levels)


def face() -> CrossSection:
    """The flat part of the top."""
    return plan(_round_edge(_TOP_RADIUS)[0][0])


@cache
def solid(height: float, inset: float = 0) -> Manifold:
    radii = _BOTTOM_RADIUS - inset, _TOP_RADIUS - inset
    return union(pebble(grown(part, -inset), inset, height - inset, *radii) for part in _BODY_AND_HEAD)


def cavity(height: float) -> Manifold:
    return solid(height, WALL)


def upper_half(height: float) -> Manifold:
    rebate = prism(plan(WALL / 2 - _LIP_PLAY), SEAM - 1, SEAM + _LIP + 0.4)
    return (solid(height) - cavity(height)).trim_by_plane((0, 0, 1), SEAM) - rebate


def lower_half(height: float) -> Manifold:
    keep = prism(rectangle((300, 300)), -1, SEAM) + prism(plan(WALL / 2 + _LIP_PLAY), SEAM - 1, SEAM + _LIP)
    return (solid(height) - cavity(height)) ^ keep
