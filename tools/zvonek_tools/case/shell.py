"""The ladybird's hollow body, and the joint between its halves."""

import math
from functools import cache

import numpy as np
from manifold3d import CrossSection, Manifold

from zvonek_tools.case.layout import SEAM, WALL
from zvonek_tools.case.outlines import Outline, Oval
from zvonek_tools.case.shapes import grown, loft, merged, prism, rectangle, union
from zvonek_tools.case.sizes import Pair

_BOTTOM_RADIUS = 6
_LIP, _LIP_PLAY = 3, 0.15


def oval(shape: Oval) -> CrossSection:
    angles = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    unit = np.column_stack([np.cos(angles), np.sin(angles)])
    unit /= np.linalg.norm(unit, ord=shape.squareness, axis=1, keepdims=True)
    return CrossSection([unit * shape.radii + (shape.x, 0)])


def _body_and_head(outline: Outline, inset: float) -> list[CrossSection]:
    return [grown(oval(part), -inset) for part in (outline.body, outline.head)]


def plan(outline: Outline, inset: float = 0) -> CrossSection:
    """The outline from above."""
    return merged(_body_and_head(outline, inset))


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


def face(outline: Outline) -> CrossSection:
    """The flat part of the top."""
    return plan(outline, _round_edge(outline.top_radius)[0][0])


@cache
def solid(outline: Outline, height: float, inset: float = 0) -> Manifold:
    radii = _BOTTOM_RADIUS - inset, outline.top_radius - inset
    return union(pebble(part, inset, height - inset, *radii) for part in _body_and_head(outline, inset))


def cavity(outline: Outline, height: float) -> Manifold:
    return solid(outline, height, WALL)


def upper_half(outline: Outline, height: float) -> Manifold:
    rebate = prism(plan(outline, WALL / 2 - _LIP_PLAY), SEAM - 1, SEAM + _LIP + 0.4)
    return (solid(outline, height) - cavity(outline, height)).trim_by_plane((0, 0, 1), SEAM) - rebate


def lower_half(outline: Outline, height: float) -> Manifold:
    keep = prism(rectangle((300, 300)), -1, SEAM) + prism(plan(outline, WALL / 2 + _LIP_PLAY), SEAM - 1, SEAM + _LIP)
    return (solid(outline, height) - cavity(outline, height)) ^ keep
