"""A flash that is full for a while loses nothing once it has room again, and the screen says how things stand."""

import shutil

import pytest

from support import routes
from support.games import bell_game, stored_record, switched_on
from support.glass import stale_strips
from support.long_games import play_rounds, saved_after
from support.reading import names_on
from support.stores import assert_sound, files_in, replayed
from zvonek_dev.rigging import rigged
from zvonek_tools import boards
from zvonek_tools.film.rigged import game_setup, stored
from zvonek_tools.probe import when

NOTICE = "note.not_saved"


def win_a_round(game):
    """Returns whether its verdict says that the game is not being saved."""
    game.until(when.CALLING & when.LIVE)
    game.press(game.probe.rules.rounds_won % 2, after_ms=400)
    game.until_verdict()
    game.run(850)
    is_said = NOTICE in names_on(game.device)
    game.until_live()
    assert NOTICE not in names_on(game.device)
    assert stale_strips(game.device) == []
    return is_said


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
def test_a_game_whose_third_round_found_it_full_resumes_from_the_seventh(built, tmp_path, board):
    with bell_game(built, "pig " * 9, "pig " * 9, board=board) as game:
        said = []
        for number in range(1, 8):
            game.device.fill_flash(number == 3)
            said.append(win_a_round(game))
        game.hands.pause()
        shutil.copytree(game.device.storage, tmp_path, dirs_exist_ok=True)
    assert said == [False, False, True, False, False, False, False]
    with switched_on(built, board, storage=tmp_path) as hands:
        hands.go_on()
        assert hands.probe.rules.rounds_won == 7


@pytest.mark.parametrize("name", routes.GAMES)
def test_a_game_and_settings_that_it_never_took_are_written_in_the_pause(built, tmp_path, name):
    with switched_on(built, storage=tmp_path) as hands:
        hands.device.fill_flash()
        hands.set_options(sound="off")
        hands.start(name, [0, 2, 4])
        assert NOTICE in names_on(hands.device)
        hands.wait(3000)
        hands.tap()
        hands.pause()
        assert NOTICE in names_on(hands.device)
        assert "game" not in files_in(tmp_path)
        hands.device.fill_flash(False)
        hands.wait(5500)
        assert NOTICE not in names_on(hands.device)
        hands.go_on()
        assert replayed(tmp_path)["scores"] == hands.probe.rules.scores()
    assert stored_record(tmp_path)["moves"]
    assert stored(tmp_path, "settings")[0]["sound"] is False
    assert_sound(tmp_path)


def test_an_option_that_it_did_not_take_is_written_while_the_menu_waits(built, tmp_path):
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.device.fill_flash()
        hands.set_options(even="even_on")
        hands.device.fill_flash(False)
        hands.wait(5500)
    assert stored(tmp_path, "settings")[0]["even"] is True


@pytest.mark.parametrize("rounds", [60, pytest.param(250, marks=pytest.mark.long)])
def test_six_players_rounds_wait_in_the_heap_up_to_a_limit(built, rounds):
    setup = game_setup("bell", range(6), even=True, tempo=1500, options={"ending": "all-cards"})
    start, journal = saved_after(setup, 0)
    with rigged(built(), boards.load(boards.DEFAULT), setup, start, journal=journal, pictures=False) as hands:
        hands.device.fill_flash()
        assert play_rounds(hands, rounds) == rounds
        hands.device.fill_flash(False)
        hands.pause()
        rings = [move for move in stored_record(hands.device.storage)["moves"] if move.startswith("ring")]
        assert (len(rings) >= rounds, hands.device.peek("app.scene.band.said")) == (
            (True, "band.paused") if rounds == 60 else (False, NOTICE)
        )


def test_a_game_that_was_never_stored_can_be_quit_too(built):
    with switched_on(built) as hands:
        hands.device.fill_flash()
        hands.start("cottage", range(6))
        hands.pause()
        assert "quit" in names_on(hands.device)
        hands.quit()
        assert hands.scene == "menu"


def test_quitting_with_a_full_flash_is_remembered(built, tmp_path):
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.start("cottage", [0, 3])
        hands.pause()
        game = files_in(tmp_path)["game"]
        hands.device.fill_flash()
        routes.to_menu(hands)
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        assert hands.scene == "menu"
    assert files_in(tmp_path)["game.over"] == game
