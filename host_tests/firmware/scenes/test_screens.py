"""Checks every screen of every board against a stored hash, and that nothing on it is clipped, covered or stale."""

import json
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import pytest
from PIL import Image

from support import geometry
from support.glass import stale_strips
from zvonek_dev import screen_hashes
from zvonek_dev.tour import Tour
from zvonek_tools import boards
from zvonek_tools.build import texts
from zvonek_tools.probe.scenes import SCENES

PINS = Path(__file__).with_name("screens.json")

# A tour is slow, so the default run has a whole one on the reference board and the two small panels, and the start of
# one on the others. The long run has every board in every language, and repaints each screen.
USUAL = {
    "devkit-ili9341": "cs",
    "s3-st7789": "en",
    "devkit-st7789": "en",
    "m5stack-basic": "cs",
    "t-display": "cs",
    "devkit-ssd1306": "cs",
}
REPAINTED = {"devkit-ssd1306"}
# These boards' tours stop after this many screens.
SHORTENED = {"s3-st7789": 8, "m5stack-basic": 8, "devkit-st7789": 16, "devkit-st7735": 16}


@dataclass
class Findings:
    board: str
    language: str
    whole: bool = True
    pictures: dict = field(default_factory=dict)
    scenes: set = field(default_factory=set)
    misplaced: list = field(default_factory=list)
    stale: list = field(default_factory=list)


def tour(files, name, language, repaint, length):
    board = boards.load(name)
    mono = board.glass["controller"] == "ssd1306"
    names = geometry.sprite_names(*(board.device_config()["display"][side] for side in ("width", "height")))
    found = Findings(name, language, whole=length is None)
    for screen, hands in islice(Tour(files, board, language).stops(), length):
        found.pictures[screen] = picture = hands.device.picture()
        tree = hands.probe.items()
        found.scenes.add(hands.scene)
        found.misplaced += [f"{screen}: {fault}" for fault in geometry.misplaced(tree, picture.size, names, mono)]
        if repaint and (strips := stale_strips(hands.device)):
            found.stale.append(f"{screen}: the glass differs from a repaint in {strips}")
    return found


def changed_screens(found, folder):
    now = screen_hashes.hashes(found.board, found.language, found.pictures)
    prefix = f"{found.board}/{found.language}/"
    pinned = {key: pin for key, pin in json.loads(PINS.read_text("utf-8")).items() if key.startswith(prefix)}
    keys = now | pinned if found.whole else now
    changed = sorted(key.removeprefix(prefix) for key in keys if now.get(key) != pinned.get(key))
    for screen in found.pictures.keys() & changed:
        found.pictures[screen].save(folder / f"{screen}.png")
    advice = f"Look at them in {folder}. If they are as they should be, run `python3 tools/run.py regenerate`."
    return [f"These screens have changed: {', '.join(changed)}. {advice}"] if changed else []


def unvisited_scenes(found):
    return [f"The tour misses {scene}." for scene in sorted(SCENES.keys() - found.scenes)]


def cases():
    for name in screen_hashes.BOARDS:
        usual = USUAL.get(name, "en")
        yield pytest.param(name, usual, name in REPAINTED, SHORTENED.get(name), id=f"{name}-{usual}")
        for language in texts.languages():
            yield pytest.param(name, language, True, None, id=f"{name}-{language}-repainted", marks=pytest.mark.long)


@pytest.mark.parametrize(("name", "language", "repaint", "length"), list(cases()))
def test_every_screen_is_tidy_and_as_pinned(built, tmp_path, name, language, repaint, length):
    found = tour(built(name), name, language, repaint, length)
    faults = found.misplaced + found.stale + changed_screens(found, tmp_path)
    faults += unvisited_scenes(found) if found.whole else []
    assert not faults, "\n".join(faults)


def test_a_changed_pixel_is_reported_with_its_picture(tmp_path):
    found = Findings(boards.DEFAULT, "cs", pictures={"menu": Image.new("RGB", (240, 240), "red")})
    (report,) = changed_screens(found, tmp_path)
    assert "menu" in report
    assert "run.py regenerate" in report
    assert Image.open(tmp_path / "menu.png").getpixel((0, 0)) == (255, 0, 0)


def picture_item(rect, sprite_rect=None):
    return "Picture", rect, [("sprite", sprite_rect or rect, 1)], []


def box_item(rect, *children):
    return "Box", rect, [("box", rect, geometry.palette.CARD)], children


@pytest.mark.parametrize(
    ("tree", "fault"),
    [
        ([picture_item((120, 0, 9, 9))], "leaves its Display"),
        ([box_item((0, 0, 20, 20), picture_item((15, 5, 9, 9)))], "leaves its Box"),
        ([picture_item((5, 5, 9, 9), (4, 5, 11, 9))], "does not fit"),
        ([box_item((0, 0, 20, 20), picture_item((0, 5, 9, 9)))], "cuts the outline"),
        ([picture_item((0, 0, 9, 9)), picture_item((8, 8, 9, 9))], "overlaps"),
        ([box_item((0, 0, 20, 20)), picture_item((5, 5, 9, 9))], "overlaps"),
    ],
)
def test_the_survey_finds_each_kind_of_fault(tree, fault):
    assert any(fault in found for found in geometry.misplaced(tree, (128, 64), {1: "witch"}, mono=True))
