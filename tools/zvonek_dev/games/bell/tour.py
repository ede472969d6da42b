"""The bell game's screens."""

from typing import Any

from zvonek_dev.games.bell.deals import deal
from zvonek_dev.games.bell.readings import ALL_HAVE_A_CARD, LESSON_CARDS
from zvonek_dev.hands import Hands
from zvonek_dev.tour import Stops, Tour
from zvonek_tools.film.hands import spread_buttons
from zvonek_tools.games.bell.players import INVITED
from zvonek_tools.probe import when

_FRUIT = ["BP", "S", "PL", "L", "BS"]


def stops(tour: Tour) -> Stops:
    yield from _wrong_rings(tour)
    yield from _exception(tour)
    yield from _going_out(tour)
    yield from _by_hand(tour)
    yield from _three_fruits(tour)
    for players in range(2, 7):
        yield from _last_round(tour, players)
    yield from _against_the_snail(tour)
    for places in ((1, 4), (3, 4, 5)):
        yield from _other_seating(tour, places)


def lesson_stops(hands: Hands) -> Stops:
    hands.wait(4000)
    yield "lesson-bell", hands
    hands.tap()
    hands.wait(600)
    yield "lesson-bell-right", hands
    for name, card in (("wrong", "S"), ("out", "BL")):
        hands.wait_until(LESSON_CARDS.contains(card))
        hands.wait(500)
        hands.tap()
        hands.wait(700)
        yield f"lesson-bell-{name}-ring", hands
        hands.wait(2000)
        yield f"lesson-bell-{name}", hands
    hands.go_back()


def _last_round(tour: Tour, players: int) -> Stops:
    buttons = spread_buttons(players, tour.places)
    tops = [*_FRUIT[: players - 1], "BP"]
    stacks = [[top] + ["B"] * (11 - seat // 2) for seat, top in enumerate(tops)]
    with tour.rigged("bell", buttons, {"stacks": stacks}, shows_times=players == 5, options={"rounds": 1}) as hands:
        hands.wait_until(ALL_HAVE_A_CARD)
        yield f"bell-{players}", hands
        # Four players get a photo finish, and five get times with many digits. Their runner-up presses once the bell is
        # still, since drawing would make her time vary.
        reaction, margin = {4: (620, 1), 5: (1280, 660)}.get(players, (620, 24))
        hands.react(buttons[-1], reaction)
        hands.react(buttons[0], reaction + margin)
        hands.wait(reaction + 700)
        yield f"bell-{players}-right", hands
        if players == 4:
            hands.wait(480)
            yield "bell-4-flight", hands
        hands.wait_for("winner")
        yield f"winner-{players}", hands
        hands.wait_for("best_time")
        yield f"record-{players}", hands
        hands.wait_for("standings")
        yield f"standings-{players}", hands


def _against_the_snail(tour: Tour) -> Stops:
    with tour.rigged("bell", [0, 3], deal("B", "pig"), bots=[0, 1], options={"rounds": 1}) as hands:
        hands.wait_until(when.CALLING)
        hands.react(0, 320)
        hands.wait_for("shelf")
        hands.wait(2000)
        yield "shelf-new-crown", hands
        hands.wait_for("next_robot")
        yield "next-robot", hands


def _other_seating(tour: Tour, places: tuple[int, ...]) -> Stops:
    buttons = sorted(tour.places.index(place) for place in places)
    stacks = [[top, "B"] for top in ("PS", "monkey", "BL")[: len(places)]]
    with tour.rigged("bell", buttons, {"stacks": stacks}) as hands:
        hands.wait_until(ALL_HAVE_A_CARD)
        yield "bell-across" if len(places) == 2 else "bell-in-a-row", hands


def _wrong_rings(tour: Tour) -> Stops:
    buttons = spread_buttons(4, tour.places)
    tables = {
        "elephant": ["PS", "B", "L", "elephant"],
        "monkey": ["L", "BP", "S", "monkey"],
        "no-pair": ["BP", "B", "SL", "P"],
        "animal": ["BP", "B", "L", "elephant"],
        "pig": ["BP", "B", "L", "pig"],
    }
    for name, tops in tables.items():
        start: dict[str, Any] = {"stacks": [[top, "PL", "S"] for top in tops]}
        with tour.rigged("bell", buttons, start, ages=[0, 2, 1, 0] if name == "pig" else [0] * 4) as hands:
            hands.wait_until(ALL_HAVE_A_CARD)
            hands.react(buttons[1], 700)
            hands.wait(1450)
            yield f"bell-{name}", hands
            if name == "no-pair":
                hands.wait(1050)
                yield "bell-under", hands
                hands.wait_until(when.rules("piles").item(2).length().equals(2))
                hands.device.press(buttons[1], after_ms=400)
                hands.wait(2700)
                yield "bell-out", hands


def _exception(tour: Tour) -> Stops:
    """Show the pair that stays on the table when a player with cards under the bell rings correctly."""
    buttons = spread_buttons(3, tour.places)
    with tour.rigged("bell", buttons, deal("L", "B", "B")) as hands:
        hands.wait_until(when.rules("turn").equals(1))
        hands.react(buttons[0], 700)
        hands.wait_until(when.CALLING)
        hands.react(buttons[0], 700)
        hands.wait(2600)
        yield "bell-wait", hands


def _going_out(tour: Tour) -> Stops:
    buttons = spread_buttons(3, tour.places)
    with tour.rigged("bell", buttons, {"stacks": [["B"], ["P", "S", "P"], ["L", "BP", "L"]]}) as hands:
        hands.wait_until(when.rules("out").item(0))
        hands.wait(500)
        yield "bell-no-cards", hands
        hands.wait(1100)
        yield "bell-last-round", hands


def _by_hand(tour: Tour) -> Stops:
    with tour.rigged("bell", spread_buttons(3, tour.places), deal("B", "P", "S"), pace={"by_hand": True}) as hands:
        for button in hands.probe.setup["buttons"]:
            hands.wait_until(INVITED)
            hands.device.press(button, after_ms=500)
            hands.wait(1000)
        hands.wait_until(INVITED)
        yield "bell-by-hand", hands


def _three_fruits(tour: Tour) -> Stops:
    """Show three-fruit cards, which are the fullest in the box's deck and the fullest that every panel accepts."""
    start = deal("BPS", "LLL", "BB", "S", "monkey", "PSL", fillers=1)
    with tour.rigged("bell", spread_buttons(6, tour.places), start) as hands:
        hands.wait_until(ALL_HAVE_A_CARD)
        yield "bell-three-fruits", hands
