"""The cottage game's screens."""

from typing import Any

from zvonek_dev.games.cottage.deals import deal
from zvonek_dev.games.cottage.readings import LESSON_TURNED, LESSON_TURNER, PLACING_THE_DOVE, STOOD_IN_FOR
from zvonek_dev.hands import Hands
from zvonek_dev.tour import Stops, Tour
from zvonek_tools.film.hands import spread_buttons
from zvonek_tools.probe import when


def stops(tour: Tour) -> Stops:
    yield from _every_move(tour)
    yield from _long_turn(tour)
    yield from _absent_player(tour)
    for players in range(2, 7):
        yield from _last_turn(tour, players)


def lesson_stops(hands: Hands) -> Stops:
    def press_when_wanted() -> None:
        hands.wait_until(when.LESSON_WANTS_A_PRESS)
        hands.wait(200)
        hands.tap()

    for page in ("found", "peel", "alarm", "fright", "rescue"):
        yield f"story-{page}", hands
        press_when_wanted()
    hands.wait_until(when.LESSON_WANTS_A_PRESS)
    yield "lesson-cottage", hands
    press_when_wanted()
    hands.wait(3550)
    yield "lesson-cottage-stop", hands
    hands.wait_until(LESSON_TURNER.equals(1) & LESSON_TURNED.length().equals(1))
    press_when_wanted()
    hands.wait(2700)
    yield "lesson-cottage-false-grab", hands
    hands.wait_until(LESSON_TURNED.length().equals(0))
    hands.wait_until(LESSON_TURNED.length().equals(1))
    hands.wait(1800)
    yield "lesson-cottage-watch", hands
    hands.tap()
    hands.wait_until(LESSON_TURNER.equals(0))
    press_when_wanted()
    hands.wait_until(PLACING_THE_DOVE)
    press_when_wanted()
    hands.wait(1050)
    yield "lesson-cottage-dove", hands
    hands.go_back()


def _peel(hands: Hands, button: int) -> None:
    """Press, and wait until the card has been turned."""
    left = len(hands.probe.rules.pile)
    hands.device.press(button, after_ms=800)
    hands.wait_until(when.rules("pile").length().between(-1, left))


def _last_turn(tour: Tour, players: int) -> Stops:
    buttons = spread_buttons(players, tour.places)
    start: dict[str, Any] = {"pile": ["star", "almond", "heart"], "hands": [["star"]] * players, "dove": "heart"}
    with tour.rigged("cottage", buttons, start, ages=[0, 0, 0, 0, 1, 2][:players]) as hands:
        if players == 2:
            yield "cottage-no-rescue", hands
            hands.wait(4200)
        for _ in range(2):
            _peel(hands, buttons[0])
        hands.wait(300)
        yield f"cottage-{players}", hands
        if players in (2, 6):
            _peel(hands, buttons[0])
            hands.wait_for("winner")
            yield f"winners-{players}", hands
        if players == 6:
            hands.wait_for("standings")
            yield "standings-6-tied", hands


def _every_move(tour: Tour) -> Stops:
    buttons = spread_buttons(3, tour.places)
    pile = ["star", "almond", "star", "heart", "heart"] + ["star"] * 20
    with tour.rigged("cottage", buttons, {"pile": pile, "hands": [["star"], [], []], "dove": "heart"}) as hands:
        yield "cottage-start", hands
        hands.wait(2700)
        yield "cottage-hint", hands
        hands.device.press(buttons[1])
        hands.wait(200)
        yield "cottage-void", hands
        hands.wait(200)
        hands.tap(buttons[0])
        yield "cottage-peeled", hands
        hands.tap(buttons[2])
        hands.wait(300)
        yield "cottage-false-grab", hands
        hands.wait_until(when.LIVE)
        hands.wait(3750)
        yield "cottage-climbing", hands
        hands.wait_until(~when.LIVE)
        hands.wait(720)
        yield "cottage-kept", hands
        hands.wait(500)
        for _ in range(3):
            _peel(hands, buttons[1])
        hands.wait(2100)
        yield "cottage-alarm", hands
        hands.react(buttons[0], 2400)
        hands.wait_until(~when.LIVE)
        hands.wait(1420)
        yield "cottage-rescue", hands
        hands.wait(1000)
        hands.tap(buttons[1])
        hands.wait(1350)
        yield "cottage-dove", hands


def _long_turn(tour: Tour) -> Stops:
    buttons = spread_buttons(2, tour.places)
    pile = ["star", "almond"] * 4 + ["heart", "star"]
    with tour.rigged("cottage", buttons, {"pile": pile, "hands": [["star"] * 12, []], "dove": "heart"}) as hands:
        for _ in pile[:-1]:
            _peel(hands, buttons[0])
        hands.wait(250)
        yield "cottage-long-turn", hands
        hands.wait_until(~when.LIVE)
        hands.wait(1420)
        yield "cottage-caught", hands


def _absent_player(tour: Tour) -> Stops:
    buttons = spread_buttons(3, tour.places)
    with tour.rigged("cottage", buttons, deal("star")) as hands:
        hands.wait_for("paused")
        hands.tap(buttons[1])
        hands.wait_until(when.scene("cottage") & STOOD_IN_FOR)
        yield "cottage-stand-in", hands
