"""Helpers for the flat shapes and solids that the case is made of."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from manifold3d import CrossSection, Manifold, OpType

from zvonek_tools.case.sizes import Pair

ORIGIN = (0.0, 0.0)


def circle(diameter: float, at: Pair = ORIGIN) -> CrossSection:
    return CrossSection.circle(diameter / 2, _segments(diameter)).translate(at)


def _segments(diameter: float) -> int:
    # This keeps every chord within 0.05 mm of a hole's true circle.
    return 4 * min(30, max(4, round(3 * diameter**0.5)))


def rectangle(size: Pair, at: Pair = ORIGIN, corner: float = 0) -> CrossSection:
    shape = CrossSection.square((size[0] - 2 * corner, size[1] - 2 * corner), center=True)
    return grown(shape, corner).translate(at) if corner else shape.translate(at)


def grown(shape: CrossSection, by: float) -> CrossSection:
    return shape.offset(by, quality=24)


def outline(shape: CrossSection, width: float) -> CrossSection:
    """A line just outside the shape."""
    return grown(shape, width) - shape


def stroke(points: Sequence[Pair], width: float) -> CrossSection:
    dots = [circle(width, point) for point in points]
    return merged(CrossSection.batch_hull(pair) for pair in pairwise(dots))


def arc(centre: Pair, radius: float, start: float, end: float) -> list[Pair]:
    angles = np.radians(np.linspace(start, end, 13))
    return [(centre[0] + radius * np.cos(angle), centre[1] + radius * np.sin(angle)) for angle in angles]


def merged(shapes: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(shapes), OpType.Add)


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def prism(shape: CrossSection, low: float, high: float) -> Manifold:
    return shape.extrude(high - low).translate((0, 0, low))


def prism_along_x(profile: CrossSection, low: float, high: float) -> Manifold:
    """Extrude the profile along x. The profile's x and y become y and z."""
    return prism(profile, low, high).rotate((90, 0, 90))


def turned(profile: Sequence[Pair], at: Pair = ORIGIN) -> Manifold:
    """A solid of revolution, from a profile of (diameter, z) points listed from the bottom up."""
    edge = [(diameter / 2, z) for diameter, z in profile]
    section = CrossSection([[(0, edge[0][1]), *edge, (0, edge[-1][1])]])
    return section.revolve(_segments(max(diameter for diameter, _ in profile))).translate((*at, 0))


def loft(levels: Iterable[tuple[CrossSection, float]]) -> Manifold:
    """The convex solid through these shapes, each at its z."""
    contours = [(contour, z) for shape, z in levels for contour in shape.to_polygons()]
    return Manifold.hull_points(
        np.vstack([np.column_stack([contour, np.full(len(contour), z)]) for contour, z in contours])
    )
