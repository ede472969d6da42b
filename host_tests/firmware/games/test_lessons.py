"""Each lesson is played by a simulated child who goes only by the screen. `pytest -s` prints how long they take."""

import pytest

from support.games import heard, switched_on
from support.glass import share_of, stale_strips
from support.reading import names_on
from zvonek.draw.palette import RIGHT, SKY, WRONG
from zvonek.ui import tunes
from zvonek_dev import screen_hashes
from zvonek_dev.games.bell.readings import LESSON_CARD_COLOUR, LESSON_CARDS
from zvonek_dev.games.cottage.readings import LESSON_WANTS
from zvonek_tools.probe import when

GLANCE_MS = 500
THINKING_MS = 700
HOLD = 3  # This is `zvonek.ui.scripted.HOLD`, one of the gestures that a lesson can wait for.


def begin(hands, game):
    hands.choose(f"{game}_lesson")
    return hands.device.now_ms


def finish(hands, game, began_ms):
    seconds = (hands.device.now_ms - began_ms) / 1000
    print(f"The {game} lesson took {seconds:.0f} s.")
    assert 30 < seconds < 90
    assert heard(hands.device, tunes.WIN, began_ms)
    assert not heard(hands.device, tunes.BUZZ)
    assert hands.probe.entry == game  # The menu is on this game, so one hold starts it.


def test_the_bell_lesson_needs_only_ring_when_the_cards_turn_green(built):
    with switched_on(built) as hands:
        device, rings = hands.device, 0
        began_ms = begin(hands, "bell")
        while hands.scene == "bell_lesson":
            if share_of(device.picture(), RIGHT) > 0.15:
                rings += 1
                assert stale_strips(device) == []
                device.press(0, after_ms=THINKING_MS)
                hands.wait(THINKING_MS + 2200)
            hands.wait(GLANCE_MS)
        assert rings == 5  # The lesson has two pairs and three animals to ring for.
        finish(hands, "bell", began_ms)


def test_the_cottage_lesson_needs_only_tap_at_the_hand_and_hold_at_the_circle(built):
    with switched_on(built) as hands:
        device = hands.device
        began_ms = begin(hands, "cottage")
        # Wait until the tale is over, and the blinking hand is showing.
        hands.wait_until(LESSON_WANTS & when.scene_clock(800).between(100, 300) & when.DRAWN)
        x, y, size = hands.probe.layout("cottage")["coach"]
        corner = (x, y, x + size, y + size)
        hand = device.picture().crop(corner)
        while hands.scene == "cottage_lesson":
            assert device.now_ms - began_ms < 120_000
            hands.wait_until(when.DRAWN)
            hint = device.picture().crop(corner)
            if share_of(hint, SKY) < 0.9:
                assert stale_strips(device) == []
                device.press(0, 90 if hint == hand else 850, THINKING_MS)
                hands.wait(THINKING_MS + 900)
            hands.wait(GLANCE_MS)
        finish(hands, "cottage", began_ms)


def test_a_wrong_ring_is_explained_and_the_table_comes_again(built):
    with switched_on(built) as hands:
        begin(hands, "bell")
        hands.wait(1000)
        hands.tap()
        hands.wait_until(LESSON_CARDS.item(0).equals("B"))
        hands.wait(1200)
        hands.tap()
        assert share_of(hands.device.picture(), WRONG) > 0.3
        hands.wait(3500)
        assert heard(hands.device, tunes.BUZZ)
        assert hands.probe.read(LESSON_CARDS) == ["B", "S"]
        assert share_of(hands.device.picture(), WRONG) < 0.15


@pytest.mark.parametrize(("game", "button", "hold_ms"), [("bell", "menu", 90), ("cottage", 1, 3000)])
def test_there_is_a_way_out(built, game, button, hold_ms):
    with switched_on(built, pictures=False) as hands:
        begin(hands, game)
        hands.device.press(button, hold_ms)
        hands.wait(3500)
        assert hands.scene == "lessons"


def test_the_way_out_shows_before_it_is_taken_and_a_siblings_tap_does_not_spoil_it(built):
    with switched_on(built) as hands:
        begin(hands, "bell")
        hands.device.press(1, 1800)
        hands.wait(1500)
        assert "band.hold_to_leave" in names_on(hands.device)
        hands.wait(2000)
        assert (hands.scene, "band.hold_to_leave" in names_on(hands.device)) == ("bell_lesson", False)
        hands.device.press(1, 3000)
        hands.device.press(2, after_ms=1500)
        hands.wait(3500)
        assert hands.scene == "lessons"


def test_the_hold_that_a_lesson_asks_for_never_quits_it(built):
    with switched_on(built, pictures=False) as hands:
        begin(hands, "cottage")
        holds = 0
        while hands.scene == "cottage_lesson":
            wanted = hands.probe.read(LESSON_WANTS)
            holds += wanted == HOLD
            if wanted:
                hands.device.press(0, 4000 if wanted == HOLD else 500, 300)
            hands.wait(4500 if wanted == HOLD else 1000)
        assert (hands.scene, holds > 0) == ("menu", True)


@pytest.mark.parametrize("board", [pytest.param(name, marks=pytest.mark.long) for name in screen_hashes.BOARDS])
@pytest.mark.parametrize("game", ["bell", "cottage"])
def test_no_lesson_leaves_a_stale_pixel(built, board, game):
    with switched_on(built, board) as hands:
        begin(hands, game)
        while hands.scene != "menu":
            if game == "cottage":
                asked_ms = (0, 90, 90, 850)[hands.probe.read(LESSON_WANTS)]
            else:
                asked_ms = 90 * (hands.probe.read(LESSON_CARD_COLOUR) == RIGHT)
            if asked_ms:
                hands.device.press(0, asked_ms)
            for _ in range(3):
                hands.wait(330)
                assert stale_strips(hands.device) == []
