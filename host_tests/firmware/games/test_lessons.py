"""Each lesson is played by a simulated child who goes only by the screen. `pytest -s` prints how long they take."""

import pytest

from support.games import heard, switched_on, tags_on, with_settings
from support.glass import share_of
from support.learner import take_lesson
from support.reading import names_on
from zvonek.draw.palette import GOLD, WRONG
from zvonek.ui import tunes
from zvonek_dev import screen_hashes
from zvonek_dev.games.bell.readings import CARDS_UNDER_THE_BELL, LESSON_CARDS, WARNINGS
from zvonek_dev.games.cottage.readings import LESSON_SCORES, LESSON_TURNED, LESSON_TURNER
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.probe import when

_BOARDS = [
    name if name == boards.DEFAULT else pytest.param(name, marks=pytest.mark.long) for name in screen_hashes.BOARDS
]


@pytest.mark.parametrize("board", _BOARDS)
@pytest.mark.parametrize(("game", "presses"), [("bell", 5), ("cottage", 11)])
def test_a_child_who_follows_the_hand_gets_through_with_no_mistake(built, board, game, presses):
    with switched_on(built, board) as hands:
        began_ms = hands.device.now_ms
        assert len(take_lesson(hands, game)) == presses
        seconds = (hands.device.now_ms - began_ms) / 1000
        print(f"The {game} lesson took {seconds:.0f} s.")
        assert 30 < seconds < 90
        assert heard(hands.device, tunes.WIN, began_ms)
        assert not heard(hands.device, tunes.BUZZ)
        assert game in hands.probe.offered


def press_when_wanted(hands):
    hands.wait_until(when.LESSON_WANTS_A_PRESS)
    hands.wait(200)
    hands.tap()


def test_a_wrong_ring_costs_her_pile_and_a_second_puts_her_out(built):
    with with_settings(built, {}) as hands:
        hands.choose("bell_lesson")
        hands.wait_until(LESSON_CARDS.equals(["P", "P"]))
        press_when_wanted(hands)
        hands.wait_until(LESSON_CARDS.equals(["B", "S"]))
        press_when_wanted(hands)
        assert share_of(hands.device.picture(), WRONG) > 0.3
        hands.wait(2500)
        assert (hands.probe.read(CARDS_UNDER_THE_BELL), hands.probe.read(WARNINGS)) == (1, [True, False])
        press_when_wanted(hands)
        hands.wait(2500)
        assert "out" in names_on(hands.device)
        hands.wait(2500)
        assert (hands.probe.read(CARDS_UNDER_THE_BELL), hands.probe.read(WARNINGS)) == (0, [False, False])


def after_the_tale(hands):
    hands.choose("cottage_lesson")
    while hands.probe.read(LESSON_TURNER) < 0:
        press_when_wanted(hands)


def test_a_page_of_the_tale_waits_for_a_press(built):
    with with_settings(built, {}) as hands:
        hands.choose("cottage_lesson")
        for page in ("found", "peel"):
            hands.wait(25_000)
            assert {f"story.{page}_1", "hand"} <= names_on(hands.device)
            hands.tap(0, 750)


@pytest.mark.parametrize(("cards", "score"), [(1, 2), (2, 3), (3, 1)])
def test_she_may_stop_after_any_card_and_one_too_many_loses_them(built, cards, score):
    with with_settings(built, {}, pictures=False) as hands:
        after_the_tale(hands)
        for _ in range(cards):
            press_when_wanted(hands)
        hands.wait_until(LESSON_TURNED.length().equals(0))
        assert hands.probe.read(LESSON_SCORES)[0] == score


def at_the_snails_first_card(hands):
    after_the_tale(hands)
    press_when_wanted(hands)
    hands.wait_until(LESSON_TURNER.equals(1) & LESSON_TURNED.length().equals(1))


def test_a_false_grab_costs_a_card_and_the_rescue(built):
    with with_settings(built, {}) as hands:
        at_the_snails_first_card(hands)
        press_when_wanted(hands)
        hands.wait(2700)
        assert (tags_on(hands.device)[0].number, tags_on(hands.device)[0].mark) == (1, "barred")
        hands.wait_until(LESSON_TURNED.length().equals(3))
        hands.wait(300)
        hands.tap()
        hands.wait_until(LESSON_TURNED.length().equals(0))
        assert hands.probe.read(LESSON_SCORES) == [1, 1, 2]


def test_she_learns_to_rescue_before_the_witch_comes_out(built):
    with with_settings(built, {}) as hands:
        at_the_snails_first_card(hands)
        hands.wait_until(LESSON_TURNED.length().equals(3))
        hands.wait(10_000)
        assert names_on(hands.device) & {"hand", "witch"} == {"hand"}
        assert share_of(hands.device.picture(), GOLD, hands.probe.layout("cottage")["card"]) > 0.3
        hands.tap()
        hands.wait_until(LESSON_TURNER.equals(0))
        press_when_wanted(hands)
        hands.wait_until(LESSON_TURNER.equals(2) & LESSON_TURNED.length().equals(2))
        hands.wait(1300)
        assert "witch" not in names_on(hands.device)
        hands.wait(200)
        assert tags_on(hands.device)[1].mark == "tick"  # She waited for the witch, and the snail was quicker.
        hands.wait_until(LESSON_TURNED.length().equals(0))
        assert hands.scene == "cottage_lesson"


def test_the_cottage_lesson_ends_with_a_crown_and_crosses_nothing_out(built):
    with with_settings(built, {}) as hands:
        seen = []

        def look_at_the_end():
            if heard(hands.device, tunes.WIN[:8]) and hands.probe.read(when.scene("cottage_lesson") & when.SETTLED):
                seen.append(names_on(hands.device) & {"crown", "cross"})

        take_lesson(Hands(hands.device, look_at_the_end), "cottage")
        assert seen
        assert all(names == {"crown"} for names in seen)
