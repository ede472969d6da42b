"""Dimming, sleep and waking; resting in menus; the charge."""

import pytest

from support import routes
from support.games import bell_game, switched_on
from support.glass import share_of, stale_strips
from zvonek.draw.palette import WRONG
from zvonek_tools import boards


def test_it_dims_and_the_press_that_brightens_it_counts(built):
    with switched_on(built) as hands:
        device = hands.device
        bright = device.brightness
        hands.wait(25_000)
        assert device.brightness == bright
        hands.wait(6000)
        assert 0 < device.brightness < bright / 2
        hands.choose("bell")
        assert (device.brightness, hands.scene) == (bright, "join")


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306", "s3-st7789", "c3-st7789", "m5stack-basic"])
def test_any_button_wakes_it_and_that_press_chooses_nothing(built, board):
    with switched_on(built, board) as hands:
        device = hands.device
        hands.wait(5000)
        menu = device.picture()
        for button, length_ms in zip((*range(6), "menu"), (50, 2500, 90, 750, 50, 200, 50), strict=True):
            hands.wait_for("asleep", 125_000)
            hands.wait(6000)
            device.counters(reset=True)
            hands.wait(600_000)
            assert (device.asleep, device.brightness, device.counters().steps) == (True, 0, 0)
            device.press(button, length_ms)
            device.press(button, 60, length_ms + 250)
            hands.wait(length_ms + 1000)
            assert (hands.scene, device.picture() == menu) == ("menu", True)


def test_a_game_that_was_left_sleeps_and_is_still_there(built):
    with bell_game(built, "B", "P") as game:
        game.deal(2)
        game.hands.tap("menu")
        game.run(130_000)
        assert game.device.asleep
        game.press(3, 50)
        game.hands.wait_for("paused")
        game.run(300)
        game.hands.go_on()
        game.until_live()
        assert game.probe.rules.tops == ["B", "P"]
        assert stale_strips(game.device) == []


@pytest.mark.parametrize("scene", ["menu", "join", "options", "selftest"])
def test_a_menu_rests_and_leaves_the_bus_alone(built, scene):
    with switched_on(built, pictures=False) as hands:
        routes.go_to(hands, scene)
        hands.wait(5000)
        hands.device.counters(reset=True)
        hands.wait(10_000)
        counters = hands.device.counters()
        assert (
            counters.resting_us > 800_000
        )  # The chip spins for the last 10 ms of each sleep, and a menu sleeps for 11.
        if hands.scene == "selftest":  # whose caption changes every four seconds
            assert counters.bus_bytes <= 2 * 236 * 40 * 2 + 100  # That is its box twice, and the windows.
        else:
            assert (counters.bus_bytes, counters.file_accesses) == (0, 0)


def test_the_menu_shows_the_charge_and_warns_when_it_is_low(built):
    pictures = {}
    for cell_mv in (3550, 3820, 4150, 4800):  # the last is USB power
        with switched_on(built, "t-display", battery_mv=cell_mv) as hands:
            pictures[cell_mv] = hands.device.picture()
    assert len({picture.tobytes() for picture in pictures.values()}) == 4
    assert share_of(pictures[3550], WRONG) > share_of(pictures[3820], WRONG) + 0.001
