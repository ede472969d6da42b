"""Plays each game to the end on each board, and keeps checking the panel's picture against a fresh repaint."""

import itertools

import pytest

from support.games import complaints, short_game, stored_record, switched_on
from support.glass import stale_strips
from zvonek_dev.hands import Hands
from zvonek_dev.rigging import altered_main
from zvonek_tools import boards
from zvonek_tools.film.family import Family
from zvonek_tools.game_list import NAMES as GAMES
from zvonek_tools.records.replay import final_state
from zvonek_tools.virtual.handheld import Handheld

# These buttons are built into the board, and need no wiring.
BUILT_IN = {"t-display": [0, 1], "m5stack-basic": [0, 1, 2]}


def play_out(hands, watcher=None):
    device = hands.device
    family = Family(Hands(device, watcher))
    while family.act():
        assert stale_strips(device) == []
    hands.wait_for("winner")
    state = final_state(stored_record(device.storage))
    assert state["winners"] == [seat + 1 for seat in hands.probe.result.winners] != []
    hands.wait(300)
    assert stale_strips(device) == []
    assert complaints(device) == []


@pytest.mark.parametrize("board", boards.names())
@pytest.mark.parametrize("name", GAMES)
def test_a_short_game(built, board, name):
    players = len(BUILT_IN.get(board, range(6)))
    with short_game(built, name, players, board=board, tempo=1500) as game:
        play_out(game.hands)


@pytest.mark.parametrize(("board", "buttons"), BUILT_IN.items())
def test_the_built_in_buttons_lead_from_the_first_boot_into_a_game_and_out(built, board, buttons):
    with Handheld(built(board), boards.load(board), pictures=False) as device:
        hands = Hands(device)
        hands.wait_for("language")
        hands.choose("en")
        hands.tap(buttons[0])
        hands.wait_for("menu")
        hands.start("cottage", buttons)
        hands.pause()
        hands.quit()
        assert hands.scene == "menu"


@pytest.mark.long
@pytest.mark.parametrize("board", boards.names())
@pytest.mark.parametrize("game", GAMES)
def test_a_game_by_the_book(built, board, game):
    with switched_on(built, board) as hands:
        hands.start(game, BUILT_IN.get(board, range(6)))
        glances = itertools.count()

        def look():
            if next(glances) % 15 == 0:
                assert stale_strips(hands.device) == [], f"at {hands.device.now_ms} ms"

        play_out(hands, look)
        hands.wait_for("standings")
        assert stale_strips(hands.device) == []


def test_a_stale_pixel_would_be_noticed(built, tmp_path):
    smudge = "app.step(); app.step(); board.panel.window(7, 9, 1, 1); board.panel.write(b'\\xf8\\x1f')"
    script = altered_main(built(), tmp_path, smudge)
    with Handheld(built(), boards.load(boards.DEFAULT), entry=script) as device:
        device.run(2000)
        ((x, y, width, height),) = stale_strips(device)
    assert x <= 7 < x + width
    assert y <= 9 < y + height
