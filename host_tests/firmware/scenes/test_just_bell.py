"""The bell for real cards, at the pins."""

import pytest

from support.board_files import board_file, board_text
from support.games import heard, with_settings
from support.reading import names_on, numbers_on
from support.stores import files_in
from zvonek.draw.palette import SEATS
from zvonek.engine.setup import PEOPLE
from zvonek.ui import tunes
from zvonek_tools import boards
from zvonek_tools.build import build

GIRL, BOY, MOTHER, FATHER = PEOPLE[:4]


@pytest.fixture
def bell(built):
    """The girl at button 0 is a small child, and everybody else is grown up."""
    with with_settings(built, {"ages": {GIRL: 2}, "wired": [2, 3, 4, 5, 6]}, timed=True) as hands:
        hands.choose("just_bell")
        hands.wait(500)
        yield hands


def order(hands):
    return hands.device.peek("app.scene.race.order")


def test_it_rings_shows_the_first_and_the_others_and_is_ready_again_with_no_score(bell):
    device, ready, stored = bell.device, bell.device.picture(), files_in(bell.device.storage)
    for button, after_ms in ((3, 0), (1, 3), (2, 900)):
        device.press(button, after_ms=after_ms)
    bell.wait(1500)
    bell.settle()
    assert heard(device, tunes.BELL)
    assert device.picture().getpixel((1, 120)) == pytest.approx(tuple(SEATS[3].to_bytes(3)), abs=8)
    assert (order(bell), names_on(device), numbers_on(device)) == ([3, 1, 2], {FATHER, BOY, MOTHER}, ["2", "3"])
    bell.wait(2500)
    assert (device.picture(), files_in(device.storage)) == (ready, stored)


@pytest.mark.parametrize(("later_ms", "first"), [(390, 0), (410, 2)])
def test_a_small_child_has_her_head_start_and_nothing_tells_her_that_a_race_is_on(bell, later_ms, first):
    device, since_ms = bell.device, bell.device.now_ms
    device.counters(reset=True)
    device.press(2)
    device.press(0, after_ms=later_ms)
    bell.wait(380)
    assert (device.counters().bus_bytes, [tone for tone in device.tones if tone.time_us > 1000 * since_ms]) == (0, [])
    bell.wait(200)
    assert order(bell)[0] == first


@pytest.mark.parametrize("cheat", ["holds", "mashes"])
def test_a_button_that_is_held_or_mashed_gains_nothing_and_shows_a_padlock(bell, cheat):
    device = bell.device
    if cheat == "holds":
        device.press(0, 20_000)
    for at in range(0, 20_000, 170) if cheat == "mashes" else ():
        device.press(0, 60, at)
    for _ in range(4):
        bell.wait(3600)
        assert (order(bell), "barred" in names_on(device)) == ([], True)
        device.press(4)
        bell.wait(600)
        assert order(bell) == [4]
    bell.wait(4400)
    assert "barred" not in names_on(device)
    device.press(0)
    bell.wait(200)
    assert order(bell) == [0]


def test_no_race_meets_a_file_or_a_collection_and_presses_3_ms_apart_keep_their_order(bell):
    device = bell.device
    for number in range(15):
        buttons, idle_ms = [1 + (number + place) % 5 for place in range(5)], 60_000 * (number == 5)
        device.counters(reset=True)
        device.press(buttons[0], after_ms=idle_ms)
        # The followers press while the winner's face is being read from flash.
        for place, button in enumerate(buttons[1:]):
            device.press(button, after_ms=idle_ms + 405 + 7 * number + 3 * place, bounce=False)
        bell.wait(idle_ms + 390)
        counted = device.counters()
        assert (counted.file_accesses, counted.collections, counted.longest_stall_us < 1000) == (0, 0, True)
        bell.wait(1000)
        assert (order(bell), device.counters().dropped_edges) == (buttons, 0)
        bell.wait(2500)


def test_a_double_tap_on_the_menus_choice_neither_rings_nor_locks(built):
    with with_settings(built, {}) as hands:
        hands.device.press(hands.find("just_bell"), 2000)
        hands.wait(2100)
        assert (hands.scene, order(hands), "barred" in names_on(hands.device)) == ("just_bell", [], False)


def test_it_stays_awake_through_a_long_question_and_the_menu_button_leaves(built):
    with with_settings(built, {"wired": [6]}, pictures=False) as hands:
        hands.choose("just_bell")
        hands.wait(300_000)
        hands.device.press(1)
        hands.wait(100)
        assert order(hands) == [1]
        hands.tap("menu")
        assert hands.scene == "menu"


def test_without_a_menu_button_a_hold_leaves(tmp_path):
    path = board_file(tmp_path, board_text(seats=[4, 13], menu=None))
    build(boards.load(path), tmp_path / "build")
    with with_settings(lambda board: tmp_path / "build", {}, path) as hands:
        hands.choose("just_bell")
        assert "band.hold_to_leave" in names_on(hands.device)
        hands.wait(500)
        hands.hold(0)
        hands.wait_for("menu", 2000)
