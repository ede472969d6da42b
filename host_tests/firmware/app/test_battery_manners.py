"""Dimming, sleep and waking; resting in menus; the charge."""

import pytest

from support.games import bell_game, switched_on
from support.glass import share_of, stale_strips
from zvonek.draw.palette import SEATS, WRONG
from zvonek_tools import boards
from zvonek_tools.virtual.handheld import Handheld

SLEEPER = """
import main; main.mount(open("zvonek/firmware.bin", "rb"))
import time
from machine import Pin
from zvonek.hw.buttons import Buttons
from zvonek.hw.power import light_sleep

buttons, woken = Buttons([Pin(4, Pin.IN, Pin.PULL_UP)]), 0
while True:
    light_sleep(buttons.pins[0])
    woken += 1
    for _ in range(20):
        buttons.poll()
        buttons.take()
        time.sleep_ms(5)
"""


def test_it_dims_and_the_press_that_brightens_it_counts(built):
    with switched_on(built) as hands:
        device = hands.device
        bright = device.brightness
        for hold_ms, scene in ((90, "menu"), (1500, "join")):
            hands.wait(25_000)
            assert device.brightness == bright
            hands.wait(6000)
            assert 0 < device.brightness < bright / 2
            device.press(2, hold_ms)
            hands.wait(2000)
            assert (device.brightness, hands.scene) == (bright, scene)
            assert scene == "join" or hands.probe.entry == "cottage"


@pytest.mark.parametrize("board", ["devkit-ssd1306", "s3-st7789", "t-display", "m5stack-basic"])
def test_it_says_which_button_wakes_it_and_sleeps_until_then(built, board):
    wake = boards.load(board).device_config()["buttons"]["waking"][0]
    with switched_on(built, board) as hands:
        device = hands.device
        menu = device.picture()
        hands.wait_for("asleep", 125_000)
        if "ssd1306" not in board:
            assert share_of(device.picture(), SEATS[wake]) > 0.005
        hands.wait(6000)
        device.counters(reset=True)
        device.press((wake + 1) % 6, after_ms=1000)
        hands.wait(600_000)
        assert (device.asleep, device.brightness, device.counters().steps) == (True, 0, 0)
        device.press(wake, 2500)
        hands.wait(3000)
        assert device.picture() == menu
        hands.tap(wake)
        assert hands.probe.entry == "cottage"


def test_a_game_that_was_left_sleeps_and_is_still_there(built):
    with bell_game(built, "B", "P") as game:
        game.deal(2)
        game.hands.tap("menu")
        game.run(130_000)
        assert game.device.asleep
        game.press(game.probe.wake_button, 30)
        game.hands.wait_for("paused")
        game.run(300)
        game.hands.hold()
        game.until_live()
        assert game.probe.rules.tops == ["B", "P"]
        assert stale_strips(game.device) == []


@pytest.mark.parametrize("path", [[], ["bell"], ["options"], ["options", "selftest"]])
def test_a_menu_rests_and_leaves_the_bus_alone(built, path):
    with switched_on(built, pictures=False) as hands:
        for entry in path:
            hands.choose(entry)
        hands.wait(1000)
        hands.device.counters(reset=True)
        hands.wait(10_000)
        counters = hands.device.counters()
        assert counters.resting_us > 7_500_000
        if hands.scene == "selftest":  # whose caption changes every four seconds
            assert counters.bus_bytes < 30_000
        else:
            assert (counters.bus_bytes, counters.file_accesses) == (0, 0)


def test_the_menu_shows_the_charge_and_warns_when_it_is_low(built):
    pictures = {}
    for cell_mv in (3550, 3820, 4150, 4800):  # the last is USB power
        with switched_on(built, "t-display", battery_mv=cell_mv) as hands:
            pictures[cell_mv] = hands.device.picture()
    assert len({picture.tobytes() for picture in pictures.values()}) == 4
    assert share_of(pictures[3550], WRONG) > share_of(pictures[3820], WRONG) + 0.001


@pytest.mark.parametrize("board", [boards.DEFAULT, "s3-st7789"])
def test_no_bounce_of_the_waking_button_leaves_it_asleep_for_good(built, tmp_path, board):
    """A first touch wakes the chip, and a second lets the handler disarm the pin before the chip sleeps again."""
    (tmp_path / "entry.py").write_text(SLEEPER, encoding="utf-8")
    with Handheld(built(board), boards.load(board), entry=tmp_path / "entry.py", timed=True, pictures=False) as device:
        device.run(1000)
        touches = [(after_us, for_us) for after_us in range(10, 130, 10) for for_us in range(80, 300, 20)]
        for after_us, for_us in touches:
            assert device.asleep
            woken = device.peek("woken")
            device.spike(0, 5, 1)
            device.spike(0, for_us, 1 + after_us / 1000)
            device.press(0, 30, after_ms=5, bounce=False)
            device.run(200)
            assert device.peek("woken") > woken
