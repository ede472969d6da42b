"""Each wrong picture looks as the installer draws it, and its cure puts it right on the virtual board."""

import json
import shutil
import zlib

import numpy as np
import pytest

from support.flashed_before import STORED
from zvonek.hw import storage
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.boards.cures import cures
from zvonek_tools.device.files import AGENT
from zvonek_tools.virtual.handheld import Handheld

ST7789_SOLD_AS_ILI9341 = {"controller": "st7789", "madctl": 0x60}
SHOW_SPLASH = AGENT.with_name("show_splash.py").read_text("utf-8")


def looks(name, panel=0):
    return cures(boards.load(name))["panels"][panel]["looks"]


def glass_for(look, name):
    """The glass that this look's cure is meant for."""
    use = look["use"]
    if "madctl" not in use:
        return {"rotation": use.get("rotation", boards.load(name).display.rotation)}
    return {"madctl": use["madctl"], "offset": list(use["offset"])}


def splash(built, tmp_path, name, trial, glass):
    """What the installer's script shows."""
    script = tmp_path / "script.py"
    script.write_text(f"{SHOW_SPLASH}show_splash({json.dumps(trial)!r})\n", encoding="utf-8")
    with Handheld(built(name), boards.load(name), entry=script, glass=glass) as device:
        device.run(3000)
        return np.asarray(device.picture().convert("RGB"))


def menu(built, name, store, glass=None):
    """The home menu after a soft reset and a sleep, each of which could undo a cure."""
    with Handheld(built(name), boards.load(name), storage=store, glass=glass) as device:
        hands = Hands(device)
        hands.switch_on()
        hands.choose("bell_lesson")
        hands.wait(1500)
        hands.tap("menu")
        hands.wait_for("menu")
        hands.wait(135_000)
        assert not device.brightness
        hands.tap(0)
        hands.wait(1000)
        return device.picture().tobytes()


def store_with(tmp_path, cure):
    line = json.dumps(cure).encode() + b"\n"
    (tmp_path / "cured" / storage.FOLDER).mkdir(parents=True)
    (tmp_path / "cured" / storage.FOLDER / "display").write_bytes(storage.header(zlib.crc32(line)) + line)
    return tmp_path / "cured"


def transformed(picture, matrix):
    """Apply a CSS matrix to a picture."""
    a, b, c, d = matrix
    return picture[::d, ::a] if a else picture.transpose(1, 0, 2)[::b, ::c]


@pytest.mark.parametrize(
    ("name", "count"), [(boards.DEFAULT, 4), ("devkit-st7789", 8), ("t-display", 4), ("devkit-ssd1306", 2)]
)
def test_each_turn_looks_as_it_is_drawn_and_its_cure_rights_it(built, tmp_path, name, count):
    upright, *_ = every = looks(name)
    right = splash(built, tmp_path, name, upright["use"], None)
    assert right.max() > 200
    assert len({look["matrix"] for look in every}) == count
    for look in every[1:]:
        glass = glass_for(look, name)
        seen = splash(built, tmp_path, name, upright["use"], glass)
        # A T-Display's glass lies half a pixel off the middle of its controller's memory.
        assert (seen != transformed(right, look["matrix"])).any(axis=2).mean() <= (0.06 if name == "t-display" else 0)
        assert np.array_equal(splash(built, tmp_path, name, look["use"], glass), right)


def test_an_st7789_sold_as_an_ili9341_lies_on_its_side_until_it_gets_its_own_driver(built, tmp_path):
    name = boards.DEFAULT
    right = splash(built, tmp_path, name, {}, None)
    seen = splash(built, tmp_path, name, looks(name)[0]["use"], ST7789_SOLD_AS_ILI9341)
    is_noise = seen.any(axis=2).mean(axis=0) > 0.9
    assert is_noise.sum() == 80
    assert np.array_equal(splash(built, tmp_path, name, looks(name, 1)[0]["use"], ST7789_SOLD_AS_ILI9341), right)


def test_a_stored_cure_holds_through_soft_resets_and_sleep(built, tmp_path):
    name, look = "devkit-st7789", looks("devkit-st7789")[3]
    cure = {"was": cures(boards.load(name))["was"], "use": look["use"] | {"invert": False}}
    glass = glass_for(look, name) | {"inverted": False}
    right = menu(built, name, None)
    assert menu(built, name, None, glass) != right
    assert menu(built, name, store_with(tmp_path, cure), glass) == right


def test_a_released_cure_still_works_and_is_not_applied_to_another_board(built, tmp_path):
    for name, glass in ((boards.DEFAULT, ST7789_SOLD_AS_ILI9341), ("cyd", None)):
        (tmp_path / name / storage.FOLDER).mkdir(parents=True)
        shutil.copy(STORED / "5" / "display", tmp_path / name / storage.FOLDER)
        assert menu(built, name, tmp_path / name, glass) == menu(built, name, None)
