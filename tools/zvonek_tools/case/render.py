"""Draws coloured solids as an illustration, with no perspective and no graphics card."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from zvonek_tools.case.components import Piece

_Floats = NDArray[np.float64]
_Whole = NDArray[np.int64]

_OVERSAMPLING = 2
_MARGIN = 0.03
_LIGHT = np.array([-0.35, 0.5, 0.79])  # The light comes from over the viewer's left shoulder.
_DEPTH_STEPS = 1000  # The depth buffer has this many steps in a millimetre.
_TRIANGLE_BITS = 24


def render(pieces: Sequence[Piece], size: tuple[int, int], turn: float, tilt: float) -> Image.Image:
    """Turn the scene anticlockwise, then tilt it: 0 looks from above, 90 from the side and 180 from below."""
    meshes = [solid.rotate((0, 0, turn)).rotate((-tilt, 0, 0)).to_mesh64() for solid, _ in pieces]
    corners = np.concatenate([mesh.vert_properties[:, :3][mesh.tri_verts] for mesh in meshes])
    owners = np.repeat(np.arange(len(meshes)), [len(mesh.tri_verts) for mesh in meshes])
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facing = normals[:, 2] > 1e-6
    corners, owners, normals = corners[facing], owners[facing], normals[facing]
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)

    width, height = (side * _OVERSAMPLING for side in size)
    low, high = corners.min(axis=(0, 1)), corners.max(axis=(0, 1))
    scale = (1 - 2 * _MARGIN) * min(width / (high[0] - low[0]), height / (high[1] - low[1]))
    on_screen = (corners[..., :2] - (low + high)[:2] / 2) * (scale, -scale) + (width / 2, height / 2)
    nearest = _nearest(on_screen, corners[..., 2] - low[2] + 1, width, height)
    shown, depth = (nearest & (1 << _TRIANGLE_BITS) - 1) - 1, (nearest >> _TRIANGLE_BITS) / _DEPTH_STEPS

    colours = np.array([ImageColor.getrgb(colour) for _, colour in pieces])[owners]
    light = np.clip(normals @ _LIGHT, 0, 1)[:, None]
    shades = np.clip(colours * (0.58 + 0.5 * light) + 26 * light**24, 0, 255)
    # A background pixel has index -1, which selects the white last row.
    pixels = np.vstack([shades, [255, 255, 255]]).astype(np.uint8)[shown]
    pixels[_edges(shown, depth, normals, 7 / scale)] //= 2
    return Image.fromarray(pixels).reduce(_OVERSAMPLING)


def _runs(first: _Floats, last: _Floats) -> tuple[_Whole, _Whole]:
    """Every pixel whose middle lies in one of these ranges: (which range, which pixel)."""
    start = np.ceil(first - 0.5).astype(np.int64)
    counts = np.maximum(np.ceil(last - 0.5).astype(np.int64) - start, 0)
    which = np.repeat(np.arange(len(counts)), counts)
    return which, np.arange(len(which)) - (np.cumsum(counts) - counts - start)[which]


def _nearest(points: _Floats, depths: _Floats, width: int, height: int) -> _Whole:
    """For each pixel, the nearest triangle's depth and, in the low bits, its index plus one."""
    triangle, row = _runs(points[..., 1].min(axis=1), points[..., 1].max(axis=1))
    start = np.dstack([points, depths])[triangle]
    edge = np.roll(start, -1, axis=1) - start
    with np.errstate(divide="ignore", invalid="ignore"):
        along = (row[:, None] + 0.5 - start[..., 1]) / edge[..., 1]
        crossings = start + along[..., None] * edge
    crosses = (along >= 0) & (along <= 1)
    each = np.arange(len(row))
    left = crossings[each, np.where(crosses, crossings[..., 0], np.inf).argmin(axis=1)]
    right = crossings[each, np.where(crosses, crossings[..., 0], -np.inf).argmax(axis=1)]
    slope = (right[:, 2] - left[:, 2]) / np.maximum(right[:, 0] - left[:, 0], 1e-9)
    span, column = _runs(left[:, 0], right[:, 0])
    depth = left[span, 2] + slope[span] * (column + 0.5 - left[span, 0])
    nearest = np.zeros(width * height, np.int64)
    keys = (depth * _DEPTH_STEPS).astype(np.int64) << _TRIANGLE_BITS | (triangle + 1)[span]
    np.maximum.at(nearest, (row * width)[span] + column, keys)
    return nearest.reshape(height, width)


def _edges(shown: _Whole, depth: _Floats, normals: _Floats, step: float) -> NDArray[np.bool_]:
    """The pixels at which the surface jumps or creases."""
    found = np.zeros(shown.shape, np.bool_)
    for down, right in ((1, 0), (0, 1)):
        y, x = np.nonzero(shown != np.roll(shown, (down, right), axis=(0, 1)))
        here, there = (y, x), (y - down, x - right)
        crease = (normals[shown[here]] * normals[shown[there]]).sum(axis=1) < 0.75
        found[here] |= crease | (abs(depth[here] - depth[there]) > step)
    return found
