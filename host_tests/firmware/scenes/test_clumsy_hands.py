"""The rules of the controls, for a child who presses slowly beside a sibling who presses too."""

import pytest

from support import routes
from support.games import bell_game, with_settings
from support.glass import stale_strips
from support.reading import names_on
from zvonek_tools import boards
from zvonek_tools.probe import when

PANELS = pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])


def mash(device, button, for_ms, every_ms=250):
    for after_ms in range(0, for_ms, every_ms):
        device.press(button, 60, after_ms)


@pytest.mark.parametrize("length_ms", [50, 750, 2500, 20_000])
def test_a_press_chooses_as_it_goes_down_and_only_once(built, length_ms):
    with with_settings(built, {}, pictures=False) as hands:
        hands.device.press(hands.find("bell"), length_ms)
        hands.wait(200)
        assert hands.scene == "join"
        hands.wait(length_ms + 1000)
        assert (hands.scene, hands.probe.faces) == ("join", {})


@pytest.mark.parametrize(("length_ms", "gap_ms"), [(50, 60), (120, 300), (750, 150), (2500, 300)])
def test_a_double_tap_is_one_press_on_this_screen_and_the_next(built, length_ms, gap_ms):
    with with_settings(built, {}, pictures=False) as hands:
        for faces in ({}, {0: "girl_pigtails"}):  # The first chooses the game, and the second joins it.
            hands.device.press(0, length_ms)
            hands.device.press(0, 80, length_ms + gap_ms)
            hands.wait(length_ms + gap_ms + 600)
            assert (hands.scene, hands.probe.faces) == ("join", faces)


def test_a_new_screen_ignores_a_press_that_was_meant_for_the_last(built):
    with with_settings(built, {}, pictures=False) as hands:
        hands.device.press(hands.find("bell"))
        hands.device.press(hands.find("cottage"), after_ms=300)
        hands.wait(1000)
        assert (hands.scene, hands.probe.faces) == ("join", {})


def test_so_does_a_new_page(built):
    with with_settings(built, {}, pictures=False) as hands:
        hands.open_options()
        hands.get_ready(0)
        hands.device.press(hands.find("more"))
        hands.device.press(0, after_ms=300)
        hands.wait(1000)
        assert (hands.scene, "language" in hands.probe.offered) == ("options", True)


@pytest.mark.parametrize("sibling", range(6))
@pytest.mark.parametrize("every_ms", [120, 500])
def test_a_parent_pauses_and_goes_on_while_a_sibling_mashes(built, sibling, every_ms):
    with bell_game(built, "B", "P", handheld={"pictures": False}) as game:
        hands, parent = game.hands, (sibling + 1) % 6
        mash(game.device, sibling, 12_000, every_ms)
        hands.pause()
        hands.wait(2000)
        hands.open_options()
        hands.wait(2000)
        assert hands.scene == "pause_options"
        hands.go_back()
        hands.tap(parent)
        assert (hands.scene, "sound" in game.probe.settings) == ("bell", False)


def test_a_siblings_taps_do_not_spoil_the_hold_that_quits(built):
    with bell_game(built, "B", "P", handheld={"pictures": False}) as game:
        hands = game.hands
        hands.pause()
        hands.open_options()
        hands.choose("quit")
        holder = game.probe.button_to_hold
        hands.get_ready(holder)
        for sibling in {*range(6)} - {holder}:
            game.press(sibling, after_ms=300 + 400 * sibling)
        hands.confirm()
        assert hands.scene == "menu"


def test_no_press_short_of_a_new_hold_quits_and_waiting_goes_back(built):
    with bell_game(built, "B", "P") as game:
        hands = game.hands
        game.deal()
        hands.pause()
        hands.open_options()
        hands.tap(hands.find("quit"), 5000)
        game.run(5500)
        assert {"band.really_quit", "title.hold"} <= names_on(game.device)
        hands.tap(game.probe.button_to_hold, 2900)
        game.run(4000)
        assert hands.scene == "confirm"
        hands.wait_for("paused", 10_000)
        hands.go_on()
        assert (hands.scene, game.moves()) == ("bell", ["flip"])


@pytest.mark.parametrize("length_ms", [800, 5000])
def test_a_childs_late_and_long_ring_is_no_pause(built, length_ms):
    with bell_game(built, "pig", "", handheld={"pictures": False}) as game:
        game.deal()
        game.press(0, after_ms=450)
        game.press(1, length_ms, 1100)
        game.run(8000)
        assert (game.hands.scene, game.presses()) == ("bell", ["ring 1"])


@pytest.mark.parametrize("scene", ["menu", "starter", "paused"])
def test_a_screen_that_waits_shows_a_hand(built, scene):
    with with_settings(built, {}) as hands:
        routes.go_to(hands, scene)
        assert "hand" not in names_on(hands.device)
        hands.wait(4200)
        assert "hand" in names_on(hands.device)


def shows_a_press(hands, button):
    """Return whether something is added to the screen while the button is down."""
    before = hands.probe.items()
    hands.device.press(button, 250)
    hands.wait(150)
    assert stale_strips(hands.device) == []
    during = hands.probe.items()
    hands.wait(250)
    return len(during) > len(before)


@PANELS
@pytest.mark.parametrize(("scene", "button"), [("menu", 4), ("starter", 0), ("bell_lesson", 3)])
def test_a_press_shows_while_it_is_down_even_on_a_button_that_does_nothing(built, board, scene, button):
    with with_settings(built, {}, board) as hands:
        routes.go_to(hands, scene)
        hands.get_ready(button)
        assert (shows_a_press(hands, button), hands.scene) == (True, scene)


@PANELS
def test_so_does_one_that_does_nothing_after_a_game(built, board):
    with bell_game(built, "pig", "", options={"rounds": 1}, board=board) as game:
        game.until(when.CALLING)
        game.press(0, after_ms=500)
        for scene in ("winner", "best_time"):
            game.hands.wait_for(scene)
            assert [shows_a_press(game.hands, button) for button in (1, "menu")] == [True, True]
            assert game.hands.scene == scene
