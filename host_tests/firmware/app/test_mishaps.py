"""Bounce, loose wires, errors and damaged files."""

import shutil
from random import Random

import pytest

from support import routes
from support.games import bell_game, cottage_game, switched_on
from support.glass import stale_strips
from support.stores import files_in
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.build import ARCHIVE
from zvonek_tools.virtual.handheld import Handheld

OLED = "devkit-ssd1306"


def test_bouncing_taps_of_5_ms_all_count_in_a_menu(built):
    with switched_on(built, pictures=False) as hands:
        routes.go_to(hands, "head_starts")
        chance = Random(1)
        for count in range(1, 41):
            hands.device.press(1, 5, 400 + chance.uniform(0, 50))
            hands.wait(500)
            assert hands.probe.age_at(1) == count % 3


@pytest.mark.parametrize("after_ms", [0, 1, 4, 9])
def test_a_failed_i2c_write_is_made_good(built, after_ms):
    with bell_game(built, "B", "P", board=OLED) as game:
        game.deal()
        game.press(0, after_ms=400, bounce=False)
        game.device.fail_i2c_write(400 + after_ms)
        game.run(1000)
        assert stale_strips(game.device) == []
        assert game.presses() == ["ring 1"]


def test_a_failed_i2c_write_at_power_on_is_made_good(built):
    with Handheld(built(OLED), boards.load(OLED)) as device:
        device.fail_i2c_write()
        Hands(device).wait_for("language")
        assert stale_strips(device) == []


def test_a_panel_that_was_unplugged_under_a_still_picture_gets_it_back(built):
    with switched_on(built, OLED) as hands:
        before = hands.device.picture()
        hands.device.unplug_panel(2000)
        hands.wait(1000)
        assert hands.device.brightness == 0
        hands.wait(2000)
        assert (hands.device.picture(), hands.device.brightness) == (before, 100)


@pytest.mark.parametrize("board", [OLED, "devkit-sh1106"])
@pytest.mark.parametrize("then", ["nothing", "a tap", "a new scene"])
def test_a_panel_that_lost_its_power_between_two_writes_is_set_up_again(built, board, then):
    with switched_on(built, board) as hands:
        for _ in range(3):
            hands.wait(170)
            hands.device.unplug_panel(1, after_ms={"nothing": 0, "a tap": 50, "a new scene": 12}[then])
            if then != "nothing":
                hands.tap(1 if then == "a tap" else "menu")
            hands.wait(700)
            assert (hands.device.brightness, stale_strips(hands.device)) == (100, [])


@pytest.mark.parametrize("kind", [RuntimeError, MemoryError, OSError])
def test_after_an_error_it_says_sorry_and_offers_the_game_as_it_stood(built, kind):
    with bell_game(built, "B", "P", "S", handheld={"may_fail": True}) as game:
        game.deal(2)
        game.device.raise_exception(kind, 300)
        game.hands.wait_for("sorry", 2000)
        assert stale_strips(game.device) == []
        traceback = files_in(game.device.storage)["error.txt"].decode()
        assert kind.__name__ in traceback
        assert 'File "zvonek.app"' in traceback
        assert "in step" in traceback
        game.hands.wait_for("paused", 7000)
        game.hands.go_on()
        assert game.probe.rules.tops == ["B", "P", None]


def test_an_error_that_comes_again_waits_for_a_press_and_a_third_ends_it(built):
    with switched_on(built, pictures=False, may_fail=True) as hands:
        hands.device.raise_exception()
        hands.wait_for("sorry")
        hands.wait_for("menu")
        hands.device.raise_exception()
        hands.wait(20_000)
        assert hands.scene == "sorry"
        hands.tap()
        assert hands.scene == "menu"
        for after_ms in (0, 8000, 10_000):
            hands.device.raise_exception(after_ms=after_ms)
        hands.device.run(12_000)
        assert hands.device.ending == "returned"
        assert hands.device.console.count("Zvonek has failed") == 5


def test_ctrl_c_gets_through_the_apology(built):
    with switched_on(built, pictures=False, may_fail=True) as hands:
        hands.device.raise_exception()
        hands.wait_for("sorry")
        hands.device.ctrl_c()
        assert hands.device.ending == "interrupted"


def one_bit_in(name):
    def damage(archive):
        at = archive.index(name)
        return archive[:at] + bytes([archive[at] ^ 1]) + archive[at + 1 :]

    return damage


DAMAGE = {
    "missing": None,
    "empty": lambda archive: b"",
    "cut to a third": lambda archive: archive[: len(archive) // 3],
    "a bit of the saved game's code": one_bit_in(b"zvonek.games.cottage.play"),
    "a bit of the panel's driver": one_bit_in(b"zvonek.hw.panels.panel\0"),
}


@pytest.mark.parametrize("board", [boards.DEFAULT, OLED])
def test_damaged_firmware_asks_to_be_flashed_and_leaves_the_saves_alone(built, tmp_path, board):
    storage = tmp_path / "storage"
    with cottage_game(built, "star", board=board) as game:
        shutil.copytree(game.device.storage, storage)
    saves, pictures = files_in(storage), []
    for name, damage in DAMAGE.items():
        files = shutil.copytree(built(board), tmp_path / name)
        archive = (files / ARCHIVE).read_bytes()
        shutil.rmtree(files / "zvonek")
        if damage:
            (files / "zvonek").mkdir()
            (files / ARCHIVE).write_bytes(damage(archive))
        with Handheld(files, boards.load(board), storage=storage, may_fail=True) as device:
            device.run(4000)
            assert "zvonek flash" in device.console, name
            assert device.brightness == 100, name
            pictures.append(device.picture())
        assert files_in(storage) == saves, name
    assert pictures[0].getbbox()
    assert all(picture == pictures[0] for picture in pictures)


def test_no_pull_up_is_asked_of_a_pin_that_has_none(built):
    with switched_on(built, "m5stack-basic", pictures=False) as hands:
        assert hands.scene == "menu"  # the virtual board would have refused it


def test_a_note_is_one_change_of_the_pwm(built):
    with switched_on(built, pictures=False) as hands:
        hands.device.counters(reset=True)
        hands.tap(4)  # The ladybird stands there, so the menu stays.
        assert hands.device.counters().pwm_updates == 2  # the click, and the silence after it
