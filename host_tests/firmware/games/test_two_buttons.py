"""Everything can be reached with two buttons and no menu button, and on a board whose other buttons are not wired."""

import pytest

from support.board_files import board_file, board_text
from support.games import bell_game, switched_on, with_settings
from support.reading import names_on, pictures_by_item
from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_tools.film.family import Family
from zvonek_tools.film.rigged import stored


@pytest.fixture(scope="module")
def two(tmp_path_factory):
    """The arguments that put a test on a board with two buttons in all."""
    folder = tmp_path_factory.mktemp("two")
    path = board_file(folder, board_text(seats=[4, 13], menu=None))
    build(boards.load(path), folder / "build")
    assert boards.load(path).buttons.menu is None
    return {"built": lambda board: folder / "build", "board": path}


def test_from_the_first_start_through_the_options_and_a_whole_game_to_the_next(two):
    with switched_on(**two, pictures=False) as hands:
        hands.set_options(rounds="rounds_10", volume="volume_1")
        hands.start("bell", [0, 1], {1: 2}, first=1)
        assert (hands.probe.setup["ages"], hands.probe.rules.rounds) == ([0, 2], 10)
        Family(hands).play_to_the_winner()
        hands.wait_for("standings")
        assert [names for _, names in pictures_by_item(hands.device) if names & {"again", "back"}] == [
            {"again"},
            {"back"},
        ]
        hands.tap(1)
        hands.tap(hands.probe.offered["again"])
        assert hands.scene == "bell"


def test_a_lone_child_gets_a_robot(two):
    with with_settings(settings={}, **two, pictures=False) as hands:
        hands.start("cottage", [1], {0: 5})
        assert hands.probe.setup["bots"] == [3, 0]


def test_a_hold_pauses_the_first_seat_goes_on_and_two_more_holds_quit(two):
    with bell_game(two["built"], "pig", "", board=two["board"]) as game:
        hands = game.hands
        game.deal()
        game.run(400)
        hands.hold(1)
        hands.wait_for("paused", 3000)
        hands.tap(1, 2500)
        hands.tap(0)
        assert hands.scene == "paused"  # The first press only asked for a hold, and the second said no.
        hands.go_on()
        assert (hands.scene, game.presses()) == ("bell", ["ring 2"])
        assert "note.hold_to_pause" in names_on(game.device)
        hands.pause()
        hands.quit()
        assert hands.scene == "menu"


@pytest.mark.parametrize(
    ("key", "joining"), [("bell", []), ("bell", [0, 1]), ("bell_lesson", []), ("cottage_lesson", [])]
)
def test_waiting_leads_back_and_loses_nobody(two, key, joining):
    with with_settings(settings={"even": True}, **two, pictures=False) as hands:
        hands.choose(key)
        for button in joining:
            hands.tap(button)
        hands.wait_for("menu", 40_000)
        hands.choose("bell")
        assert list(hands.probe.faces) == joining


@pytest.mark.parametrize(("board", "sure"), [("t-display", {0, 1}), ("m5stack-basic", {0, 1, 2}), ("cyd", {0, 1})])
def test_menus_use_an_optional_button_only_once_it_has_been_pressed(built, board, sure):
    with with_settings(built, {}, board, pictures=False) as hands:
        assert set(hands.probe.offered.values()) == sure
        hands.start("cottage", [0, 4])
        hands.pause()
        hands.quit()
        assert set(hands.probe.offered.values()) == sure | {4}
        assert stored(hands.device.storage, "settings")[0]["wired"] == [4]
