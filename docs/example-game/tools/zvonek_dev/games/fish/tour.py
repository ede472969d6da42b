"""The fish game's screens."""

from zvonek_dev.games.fish.deals import short_game
from zvonek_dev.tour import Stops, Tour
from zvonek_tools.film.hands import spread_buttons
from zvonek_tools.probe import when


def stops(tour: Tour) -> Stops:
    buttons = spread_buttons(6, tour.places)
    start, _ = short_game(len(buttons))
    with tour.rigged("fish", buttons, start) as hands:
        for card in start["pile"]:
            hands.wait_until(when.rules("card").equals(card))
            yield f"fish-{card}", hands
        hands.react(buttons[0], 500)
        hands.wait(1200)
        yield "fish-caught", hands
