"""Every screen bears being left alone, and comes back as it was."""

import pytest

from support import routes
from support.games import switched_on
from support.glass import stale_strips
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.game_list import NAMES as GAMES
from zvonek_tools.virtual.handheld import Handheld

# Waiting is an answer on these screens, and leads to the screen that is named here.
_CLOSE_THEMSELVES = {
    "options": "menu",
    "values": "menu",
    "preset": "menu",
    "shelf_list": "menu",
    "shelf": "standings",
    "just_bell": "menu",
    "extras": "starter",
    "head_starts": "starter",
    "pause_options": "paused",
    "confirm": "paused",
}
_MOVE_ON_BY_THEMSELVES = {"winner", "asleep", *GAMES, *_CLOSE_THEMSELVES}


def sleep_and_wake(hands, button=0):
    hands.wait_for("asleep", 800_000)
    hands.wait(6000)
    assert (hands.device.asleep, hands.device.brightness) == (True, 0)
    hands.tap(button)
    hands.wait(300)


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
def test_a_new_handheld_sleeps_on_the_language_screen(built, board):
    with Handheld(built(board), boards.load(board)) as device:
        hands = Hands(device)
        hands.wait_for("language")
        hands.wait(5000)
        before = device.picture()
        sleep_and_wake(hands)
        assert (hands.scene, device.picture()) == ("language", before)


@pytest.mark.parametrize("scene", sorted(routes.SCENES - _MOVE_ON_BY_THEMSELVES))
def test_a_scene_comes_back_as_it_was(built, scene):
    with switched_on(built) as hands:
        routes.go_to(hands, scene)
        hands.wait(25_000)
        before = hands.device.picture()
        sleep_and_wake(hands)
        assert hands.scene == scene
        assert stale_strips(hands.device) == []
        assert scene == "selftest" or hands.device.picture() == before  # The self-test's caption keeps changing.


@pytest.mark.parametrize(("scene", "then"), _CLOSE_THEMSELVES.items())
def test_a_screen_that_a_child_should_not_find_closes_itself(built, scene, then):
    with switched_on(built, pictures=False) as hands:
        routes.go_to(hands, scene)
        sleep_and_wake(hands)
        assert hands.scene == then


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_left_pauses_and_sleeps(built, game):
    with switched_on(built, pictures=False) as hands:
        hands.start(game, [0, 2, 4])
        sleep_and_wake(hands)
        assert hands.scene == "paused"
        hands.go_on()
        assert hands.scene == game


def test_a_half_made_set_up_outlasts_a_sleep(built):
    with switched_on(built, pictures=False) as hands:
        hands.choose(GAMES[0])
        hands.tap(1)
        hands.tap(4)
        sleep_and_wake(hands)
        hands.tap(4)
        assert (hands.probe.setup["buttons"], hands.probe.setup["first"]) == ([1, 4], 1)


def test_a_stuck_button_neither_keeps_it_awake_nor_wakes_it_by_coming_free(built):
    with switched_on(built) as hands:
        hands.device.down(4)
        hands.wait(130_000)
        hands.device.up(4)
        hands.wait(2000)
        assert (hands.device.asleep, hands.device.brightness) == (True, 0)
        hands.tap(4)
        hands.wait(300)
        assert (hands.scene, hands.device.brightness) == ("menu", 100)


def test_the_s3_keeps_its_usb_port_up_until_the_computer_is_gone(built):
    with switched_on(built, "s3-st7789", pictures=False) as hands:
        hands.device.attach_usb()  # the board now refuses a light sleep
        hands.wait(140_000)
        assert (hands.device.asleep, hands.device.brightness) == (False, 0)
        hands.device.attach_usb(False)
        hands.wait(1000)
        assert hands.device.asleep
