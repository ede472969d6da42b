"""The cottage game's screens."""

from typing import Any

from zvonek_dev.games.cottage.deals import deal
from zvonek_dev.games.cottage.readings import LESSON_WANTS, STOOD_IN_FOR
from zvonek_dev.hands import Hands
from zvonek_dev.tour import Stops, Tour
from zvonek_tools.film.hands import spread_buttons
from zvonek_tools.probe import when


def stops(tour: Tour) -> Stops:
    yield from _every_move(tour)
    yield from _long_turn(tour)
    yield from _stuck_button(tour)
    for players in range(2, 7):
        yield from _last_turn(tour, players)


def lesson_stops(hands: Hands) -> Stops:
    def hand_blinks() -> None:
        hands.wait_until(LESSON_WANTS)
        hands.wait(500)  # The witch's animation may still be running.
        hands.wait_until(when.scene_clock(800).between(100, 300))

    def tap_twice() -> None:
        for _ in range(2):
            hands.wait_until(LESSON_WANTS)
            hands.tap()

    for page in ("found", "peel", "alarm", "fright", "rescue"):
        yield f"story-{page}", hands
        hands.wait(200)  # A press in a page's first 100 ms is taken for one that was meant for the page before.
        hands.tap()
    hand_blinks()
    yield "lesson-cottage", hands
    tap_twice()
    # At this moment the hold's progress circle is five eighths full.
    hands.wait_until(LESSON_WANTS & when.scene_clock(1440).between(610, 660))
    yield "lesson-cottage-stop", hands
    hands.hold()
    hand_blinks()
    yield "lesson-cottage-alarm", hands
    hands.tap()
    tap_twice()
    hands.wait(3200)
    yield "lesson-cottage-caught", hands
    hand_blinks()
    yield "lesson-cottage-dove", hands
    hands.tap()
    hands.hold()
    hand_blinks()
    hands.tap()
    hands.wait(3500)
    yield "lesson-cottage-two", hands
    hands.wait_for("menu")


def _last_turn(tour: Tour, players: int) -> Stops:
    buttons = spread_buttons(players, tour.places)
    start: dict[str, Any] = {"pile": ["star", "almond", "heart"], "hands": [["star"]] * players, "dove": "heart"}
    with tour.rigged("cottage", buttons, start, ages=[0, 0, 0, 0, 1, 2][:players]) as hands:
        if players == 2:
            yield "cottage-no-rescue", hands
            hands.wait(4200)
        for _ in range(2):
            hands.wait(800)
            hands.tap(buttons[0])
        hands.wait(300)
        yield f"cottage-{players}", hands
        if players in (2, 6):
            hands.wait(800)
            hands.tap(buttons[0])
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
        hands.wait(800)
        hands.device.press(buttons[1])
        hands.wait(200)
        yield "cottage-void", hands
        hands.wait(200)
        hands.tap(buttons[0])
        yield "cottage-peeled", hands
        hands.tap(buttons[2])
        hands.wait(300)
        yield "cottage-false-grab", hands
        hands.wait(2000)
        hands.device.press(buttons[0], 900)
        hands.wait_for_hold_progress()
        yield "cottage-stopping", hands
        hands.wait_until(~when.LIVE)
        hands.wait(720)
        yield "cottage-kept", hands
        hands.wait(500)
        for _ in range(3):
            hands.wait(800)
            hands.tap(buttons[1])
        hands.wait(1900)
        yield "cottage-alarm", hands
        hands.react(buttons[0], 2400)
        hands.wait_until(~when.LIVE)
        hands.wait(1420)
        yield "cottage-rescue", hands
        hands.wait(1000)
        hands.tap(buttons[1])
        hands.wait(100)
        yield "cottage-dove", hands


def _long_turn(tour: Tour) -> Stops:
    buttons = spread_buttons(2, tour.places)
    pile = ["star", "almond"] * 4 + ["heart", "star"]
    with tour.rigged("cottage", buttons, {"pile": pile, "hands": [["star"] * 12, []], "dove": "heart"}) as hands:
        for _ in pile[:-1]:
            hands.wait(800)
            hands.tap(buttons[0])
        hands.wait(250)
        yield "cottage-long-turn", hands
        hands.wait_until(~when.LIVE)
        hands.wait(1420)
        yield "cottage-caught", hands


def _stuck_button(tour: Tour) -> Stops:
    buttons = spread_buttons(3, tour.places)
    with tour.rigged("cottage", buttons, deal("star")) as hands:
        hands.device.down(buttons[0])
        hands.wait_until(STOOD_IN_FOR)
        yield "cottage-stand-in", hands
