"""The IRQ handlers and the reveal run with the heap locked here, so any allocation would raise MemoryError."""

from pathlib import Path

import pytest

from support.games import cottage_game, short_game
from zvonek_dev import screen_hashes
from zvonek_dev.games.bell.readings import PICTURES_ON_CARDS
from zvonek_dev.rigging import altered_main
from zvonek_tools import boards
from zvonek_tools.film.family import Family
from zvonek_tools.film.rigged import game_setup, rigged
from zvonek_tools.game_list import NAMES
from zvonek_tools.games.bell.players import INVITED
from zvonek_tools.probe import when
from zvonek_tools.virtual.handheld import FirmwareError

LOCKED_REVEAL = Path(__file__).parents[2] / "support" / "micropython" / "locked_reveal.py"
STACKS = [["BP", "elephant", "S"]] * 6


def bell_game(built, name):
    return rigged(built(name), boards.load(name), game_setup("bell", range(6)), {"stacks": STACKS}, pictures=False)


def test_handlers_and_polls_allocate_nothing(built):
    with bell_game(built, boards.DEFAULT) as hands:  # No card has been turned yet, so every press is void.
        hands.wait(200)
        hands.device.counters(reset=True)
        with hands.device.heap_locked():
            for button in range(6):
                hands.device.press(button, 30, after_ms=button)
            hands.wait(200)
        assert hands.device.counters().handler_runs >= 6


def mash_with_the_heap_locked(hands, button):
    """The collector is off while a race can be on, so any garbage from void presses would add up."""
    hands.device.counters(reset=True)
    with hands.device.heap_locked():
        for _ in range(3):
            hands.device.press(button, 50)
            hands.wait(450)
    assert hands.device.counters().handler_runs >= 3
    assert hands.probe.read(when.RACING)


def test_nor_do_rings_for_a_card_that_an_invitation_covers(built):
    setup = game_setup("bell", [0, 3], pace={"by_hand": True})
    with rigged(built(), boards.load(boards.DEFAULT), setup, {"stacks": [["B", "S"]] * 2}, pictures=False) as hands:
        for button in (0, 3):
            hands.wait_until(INVITED)
            hands.device.press(button, after_ms=500)
            hands.wait(1000)
        hands.wait_until(INVITED)
        hands.wait(700)
        mash_with_the_heap_locked(hands, 3)


def test_nor_do_the_grabs_of_a_barred_player(built):
    with cottage_game(built, "star") as game:
        game.turn(0)
        game.press_and_wait_out_the_verdict(1, after_ms=400)
        game.run(50)
        mash_with_the_heap_locked(game.hands, 1)


@pytest.mark.parametrize("name", [*screen_hashes.BOARDS, "devkit-sh1106"])
def test_the_reveal_allocates_nothing(built, name):
    with bell_game(built, name) as hands:
        hands.wait_until(when.rules("turn").equals(1))
        hands.wait(200)
        with hands.device.heap_locked():
            hands.wait(6 * 2000)
        assert hands.probe.read(PICTURES_ON_CARDS) == [1, 2, 2, 2, 2, 2]


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
@pytest.mark.parametrize("name", NAMES)
def test_nor_does_any_games_from_its_first_card_on(built, tmp_path, name, board):
    entry = altered_main(built(board), tmp_path, f"exec({LOCKED_REVEAL.read_text('utf-8')!r})")
    with short_game(built, name, 3, board=board, tempo=1500, handheld={"entry": entry, "pictures": False}) as game:
        family, locked_calls = Family(game.hands), 0
        while game.hands.scene == name:  # The count is lost in the soft reset that ends the game.
            locked_calls = game.device.peek("locked_calls")
            family.act()
        assert locked_calls >= 2


def test_the_lock_does_catch_a_verdict_which_allocates(built):
    with bell_game(built, boards.DEFAULT) as hands:
        hands.wait_until(when.rules("turn").equals(2))
        hands.device.press(0, after_ms=300)
        with pytest.raises(FirmwareError, match="MemoryError"), hands.device.heap_locked():
            hands.wait(2000)
