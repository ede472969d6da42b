"""Puts the players on a podium: the better the place, the higher the step and the nearer the middle."""

from typing import Any

from zvonek.catalogue import named
from zvonek.draw import assets, numbers
from zvonek.draw.display import Display
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import FADED, GOLD, SEATS
from zvonek.scenes.ending.result import Result
from zvonek.ui.portraits import Portraits


def show_podium(display: Display, look: dict[str, Any], result: Result) -> None:
    """Neighbours with one place share a step. The only numerals are the scores, so the winner has the largest."""
    setup = result.setup
    portraits = Portraits(display, look, setup.seats)
    _, top, room, height = look["podium"]
    width = min(room // setup.seats, portraits.side * 4 // 3)
    x = min(room - width * setup.seats, (display.width - width * setup.seats) // 2)
    highest = height - look["crown"] - portraits.side
    places = sorted({result.place(seat) for seat in range(setup.seats)})
    glyphs = assets.series("digit", look["digits"], numbers.DIGITS)
    card = assets.sprite(named(setup.game).card, look["card"]) if look["card"] else None
    for seats in _steps(result):
        rank = places.index(result.place(seats[0]))
        rows = highest - (highest - look["lowest"]) * rank // max(2, len(places) - 1)
        y = top + height - rows
        step = Box(display, (x, y, width * len(seats) - 1, rows), FADED if rank else GOLD)
        for seat in seats:
            left, colour = x + (width - portraits.side) // 2, SEATS[setup.buttons[seat]]
            portraits.show(setup.faces[seat], colour, left, y - portraits.side, seat in result.winners)
            score = result.scores[seat]
            icon, numeral = card.width if card else 0, numbers.width_of(glyphs, score)
            left = x + (width - icon - numeral) // 2
            Picture(step, (left, y, icon, look["lowest"]), card)
            Number(step, (left + icon, y, numeral, look["lowest"]), glyphs, score)
            x += width


def _steps(result: Result) -> list[list[int]]:
    """Return the seats on each step, from left to right."""
    row: list[int] = []
    for index, seat in enumerate(sorted(range(result.setup.seats), key=lambda seat: (result.place(seat), seat))):
        row.insert(0 if index % 2 else index, seat)
    steps: list[list[int]] = []
    for seat in row:
        if steps and result.place(steps[-1][0]) == result.place(seat):
            steps[-1].append(seat)
        else:
            steps.append([seat])
    return steps
