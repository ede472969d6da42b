"""The rules of the controls, for a child who presses slowly beside a sibling who presses too."""

import pytest

from support import routes
from support.games import bell_game, with_settings
from support.glass import stale_strips
from support.reading import names_on
from zvonek_tools import boards
from zvonek_tools.probe import when

PANELS = pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])


@pytest.mark.parametrize("taps_at", [[100], [100, 300], [100, 280, 460], [640]], ids=str)
def test_one_holds_go_on_while_a_sibling_taps_and_the_game_goes_on(built, taps_at):
    with bell_game(built, "B", "P", handheld={"pictures": False}) as game:
        game.hands.tap("menu")
        for after_ms in taps_at:
            game.press(1, after_ms=after_ms)
        game.hands.hold(0)
        assert game.hands.scene == "bell"
        assert "sound" not in game.probe.settings


def test_the_menu_button_waits_for_a_hold_too(built):
    with with_settings(built, {}, pictures=False) as hands:
        hands.tap()
        hands.device.press("menu", after_ms=300)
        hands.hold()
        assert hands.scene == "join"
        hands.tap(0)
        hands.tap(1)
        hands.hold()
        hands.hold()
        assert hands.scene == "cottage"


def test_taps_that_waited_for_a_slow_tap_all_count(built):
    with with_settings(built, {}, pictures=False) as hands:
        hands.device.press(0, 600)
        hands.device.press(1, after_ms=150)
        hands.wait(500)
        assert hands.probe.entry == "bell"
        hands.wait(600)
        assert hands.probe.entry == "lesson"


def test_a_menu_comes_to_rest_as_soon_as_the_mashing_does(built):
    with with_settings(built, {}, pictures=False) as hands:
        for tap in range(41):  # The presses overlap, so that one of the two buttons is always down.
            hands.device.press(tap % 2, 150, 100 * tap)
        hands.wait(4150 + 400)
        hands.device.counters(reset=True)
        hands.wait(2000)
        assert hands.device.counters().bus_bytes == 0


def test_quitting_asks_again_with_the_safe_answer_first(built):
    with bell_game(built, "B", "P") as game:
        hands = game.hands
        game.deal()
        hands.tap("menu")
        hands.move_to("quit")
        game.press(0, 5000)  # Both players hold their buttons, and for far too long.
        game.press(1, 5000, 300)
        game.run(5600)
        assert (hands.scene, game.probe.entry) == ("confirm", "no")
        assert "title.really_quit" in names_on(game.device)
        hands.hold()
        hands.go_on()
        assert (hands.scene, game.moves()) == ("bell", ["flip"])


@pytest.mark.parametrize("hold_ms", [800, 3000])
def test_a_childs_late_and_long_ring_is_no_pause(built, hold_ms):
    with bell_game(built, "pig", "", handheld={"pictures": False}) as game:
        game.deal()
        game.press(0, after_ms=450)
        game.press(1, hold_ms, 1100)
        game.run(5000)
        assert (game.hands.scene, game.presses()) == ("bell", ["ring 1"])


def shows_a_press(hands, button):
    """Return whether the screen changes while the button is down, apart from the winner's confetti."""
    before = hands.probe.items()
    hands.device.press(button, 250)
    hands.wait(150)
    assert stale_strips(hands.device) == []
    during = hands.probe.items()
    hands.wait(250)
    return len(during) > len(before) or (hands.scene != "winner" and during != before)


@PANELS
@pytest.mark.parametrize("scene", ["menu", "starter", "bell_lesson"])
def test_a_press_shows_while_it_is_down_even_on_a_button_that_does_not_play(built, board, scene):
    with with_settings(built, {}, board) as hands:
        routes.go_to(hands, scene)
        assert [shows_a_press(hands, button) for button in (1, 3)] == [True, True]


@PANELS
def test_so_does_one_that_does_nothing_after_a_game(built, board):
    with bell_game(built, "pig", "", options={"rounds": 1}, board=board) as game:
        game.until(when.CALLING)
        game.press(0, after_ms=500)
        for scene in ("winner", "best_time"):
            game.hands.wait_for(scene)
            assert [shows_a_press(game.hands, button) for button in (1, "menu")] == [True, True]
            assert game.hands.scene == scene


def test_and_the_menu_button_where_there_is_no_way_back(built):
    with with_settings(built, {}) as hands:
        assert shows_a_press(hands, "menu")
