"""An error is told plainly, and Ctrl-C always reaches the REPL."""

import pytest

from support import routes
from support.games import bell_game, cottage_game, stored_record, switched_on
from support.glass import stale_strips
from zvonek_dev.rigging import altered_main
from zvonek_tools import boards
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import FirmwareError, Handheld


def assert_interrupted(device, after_ms=0, wait_ms=500):
    device.ctrl_c(after_ms, wait_ms)
    assert device.ending == "interrupted"
    assert not device.tones or device.tones[-1].hz == 0


def test_a_missing_oled_is_named_on_the_console(built):
    with Handheld(built("devkit-ssd1306"), boards.load("devkit-ssd1306"), panel_fitted=False, may_fail=True) as device:
        device.run(2000)
        assert device.ending == "returned"
        assert "OLED" in device.console
        assert "Traceback" not in device.console


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
def test_an_error_shows_on_the_console_and_the_screen_and_fails_a_test(built, tmp_path, board):
    entry = altered_main(built(board), tmp_path, "board.speaker.play = None")
    with Handheld(built(board), boards.load(board), entry=entry) as device:
        hands = Hands(device)
        with pytest.raises(FirmwareError, match=r"(?s)Zvonek has failed:.*in sound.*TypeError"):
            hands.switch_on()
        device.may_fail = True
        hands.wait_for("sorry", 1000)
        assert device.brightness > 0
        assert stale_strips(device) == []


@pytest.mark.parametrize("after_ms", [1, 400, 2000])
def test_ctrl_c_while_it_boots(built, after_ms):
    with Handheld(built(), boards.load(boards.DEFAULT), pictures=False) as device:
        assert_interrupted(device, after_ms)


@pytest.mark.parametrize("scene", ["menu", "join", "selftest", "bell_lesson", "cottage_lesson"])
def test_ctrl_c_in_menus_and_lessons(built, scene):
    with switched_on(built, pictures=False) as hands:
        routes.go_to(hands, scene)
        assert_interrupted(hands.device)


@pytest.mark.parametrize(("scene", "wait_ms"), [("bell", 20), ("winner", 100), ("standings", 0), ("asleep", 0)])
def test_ctrl_c_from_the_last_ring_on(built, scene, wait_ms):
    with bell_game(built, "pig", "", options={"rounds": 1}) as game:
        game.deal()
        game.press(0, after_ms=400)
        game.until_verdict()
        game.hands.wait_for(scene, 200_000)
        assert_interrupted(game.device, wait_ms)
        assert stored_record(game.device.storage)["moves"] == ["flip", "ring 1"]


@pytest.mark.parametrize("after_ms", [0, 200])
def test_ctrl_c_while_a_game_is_being_paused(built, after_ms):
    with cottage_game(built, "star") as game:
        game.turn(0)
        game.press("menu")
        assert_interrupted(game.device, after_ms)
        assert stored_record(game.device.storage)["moves"] == ["flip"]


@pytest.mark.parametrize("into_handler_us", [10, 65])
def test_ctrl_c_inside_a_handler(built, into_handler_us):
    with bell_game(built, "pig", "") as game:
        game.deal()
        game.press(0, after_ms=400, bounce=False)
        assert_interrupted(game.device, 400 + into_handler_us / 1000)
        assert stored_record(game.device.storage)["moves"][0] == "flip"


def test_ctrl_c_in_each_file_access_of_a_save_leaves_a_true_record(built):
    with bell_game(built, "pig", "", handheld={"trace": True, "pictures": False}) as game:
        game.deal()
        rung_us = game.device.now_us
        game.press(0, after_ms=400)
        game.run(1700)
    accesses = [event for event in game.device.trace if event.kind == "file" and event.time_us > rung_us]
    for access in (accesses[0], *accesses[-3:]):
        with bell_game(built, "pig", "", handheld={"pictures": False}) as game:
            game.deal()
            game.press(0, after_ms=400)
            assert_interrupted(game.device, (access.time_us + access.duration_us // 2 - rung_us) / 1000)
            assert stored_record(game.device.storage)["moves"] in ([], ["flip", "ring 1"])
