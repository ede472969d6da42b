"""Checks that the STL files are printable. Another library reads them back, and the long run also slices them."""

import io
import re
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import trimesh

from zvonek_tools import boards
from zvonek_tools.case.files import stl
from zvonek_tools.case.shapes import prism, rectangle, turned

LONGEST_BRIDGE = 14
STEEPEST = np.cos(np.radians(44.5))  # A face whose normal points further down than this is an overhang.


@cache
def read(solid):
    return trimesh.load_mesh(io.BytesIO(stl(solid)), file_type="stl")


def shortest_spans(points, walls):
    """For each point, find the shortest bridge: a straight line through it that ends on a wall at both ends."""
    rings = walls.to_polygons()
    starts = np.vstack(rings)
    edges = np.vstack([np.roll(ring, -1, axis=0) for ring in rings]) - starts
    spans = np.full(len(points), np.inf)
    for angle in np.radians([0, 90, 45, 135, 22, 68, 112, 158]):
        along, across = np.array([np.cos(angle), np.sin(angle)]), np.array([-np.sin(angle), np.cos(angle)])
        open_points = np.flatnonzero(spans > LONGEST_BRIDGE)
        with np.errstate(divide="ignore", invalid="ignore"):
            share = ((points[open_points] @ across)[:, None] - starts @ across) / (edges @ across)
            distance = starts @ along + share * (edges @ along) - (points[open_points] @ along)[:, None]
        hit = (share >= 0) & (share <= 1)
        ahead = np.where(hit & (distance >= 0), distance, np.inf).min(axis=1)
        behind = np.where(hit & (distance < 0), -distance, np.inf).min(axis=1)
        spans[open_points] = np.minimum(spans[open_points], ahead + behind)
    return spans


def needs_support(solid):
    """The middles of the faces that overhang by more than 45 degrees, and are no part of a short, level bridge."""
    mesh = read(solid)
    down, middles = -mesh.face_normals[:, 2], mesh.triangles_center
    hanging = (down > STEEPEST) & (middles[:, 2] > 0.001) & (mesh.area_faces > 0.05)
    level = hanging & (down > 0.9999)
    found = [middles[hanging & ~level]]
    for z in np.unique(middles[level, 2].round(2)):
        ceiling = middles[level & (abs(middles[:, 2] - z) < 0.006)]
        walls = solid.slice(z - 0.05).offset(0.1, quality=4)  # A layer may overhang the one below by 0.1 mm.
        ceiling = ceiling[np.equal(walls.winding_number(ceiling[:, :2]), 0)]
        found.append(ceiling[shortest_spans(ceiling[:, :2], walls) > LONGEST_BRIDGE])
    return np.vstack(found).round(1).tolist()


@pytest.mark.parametrize("name", boards.names())
def test_each_part_is_one_watertight_solid_that_lies_on_the_bed(case_of, name, bed):
    for part, solid in case_of(name, bed).printable.items():
        mesh = read(solid)
        assert mesh.is_volume, part
        assert len(solid.decompose()) == 1, part
        assert mesh.volume == pytest.approx(solid.volume(), rel=0.001), part
        assert mesh.bounds[0, 2] == pytest.approx(0, abs=0.005), part
        assert mesh.extents.max() <= bed - 5, part
        assert solid.slice(0.1).area() > 0.6 * solid.project().area(), part


@pytest.mark.parametrize("name", boards.names())
def test_no_part_needs_support(case_of, name, bed):
    found = {part: needs_support(solid) for part, solid in case_of(name, bed).printable.items()}
    assert {part: faces[:5] for part, faces in found.items() if faces} == {}


def test_the_check_for_overhangs_can_fail():
    def table(gap):
        return prism(rectangle((gap + 4, 30)), 0, 6) - prism(rectangle((gap, 40)), -1, 4)

    assert not needs_support(table(13))
    assert needs_support(table(16))
    assert needs_support(prism(rectangle((4, 4)), 0, 4) + prism(rectangle((8, 4)), 4, 6))
    assert not needs_support(turned([(10, 0), (19, 5)]))
    assert needs_support(turned([(10, 0), (22, 5)]))


@cache  # Many boards share a bottom and a door, so each is sliced once.
def sliced(model, size):
    """Return the slicer's report on the model, its output while slicing, and the G-code."""
    slicer = shutil.which("prusa-slicer")
    assert slicer, "the long run needs PrusaSlicer: sudo apt install prusa-slicer"
    bed = f"--bed-shape=0x0,{size}x0,{size}x{size},0x{size}"
    settings = [bed, "--layer-height=0.2", "--first-layer-height=0.2", "--perimeters=3", "--skirts=0"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "part.stl").write_bytes(model)
        said = [
            subprocess.check_output([slicer, *job, "part.stl"], cwd=folder, stderr=subprocess.STDOUT, text=True)
            for job in (["--info"], ["--export-gcode", *settings])
        ]
        return *said, Path(folder, "part.gcode").read_text("utf-8")


@pytest.mark.long
@pytest.mark.parametrize("name", boards.names())
def test_a_slicer_takes_each_part_as_it_is(case_of, name, bed):
    for part, solid in case_of(name, bed).printable.items():
        report, log, gcode = sliced(stl(solid), bed)
        assert "manifold = yes" in report, part
        assert re.search(r"number_of_parts = +1\n", report), part
        assert "warning" not in log.lower(), part
        assert gcode.count(";LAYER_CHANGE") == pytest.approx(solid.bounding_box()[5] / 0.2, abs=1), part
        used = float(re.search(r"filament used \[cm3\] = ([\d.]+)", gcode)[1])
        assert 0.5 < 1000 * used / solid.volume() < 1.1, part
        print(name, bed, part, used, "cm3,", re.search(r"printing time \(normal mode\) = (.*)", gcode)[1])
