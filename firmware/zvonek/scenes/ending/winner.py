"""The screen that celebrates the winners. No press ends it, since players may still be pressing for the last race."""

from typing import Any

from micropython import const

from zvonek.context import Context
from zvonek.draw import LIT, assets, numbers
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import SEATS
from zvonek.scene import Scene
from zvonek.scenes.ending.portrait import Portraits
from zvonek.scenes.ending.result import Result
from zvonek.ui import tunes
from zvonek.ui.heard import Heard
from zvonek.ui.poster import Poster

_SHOWN_MS = const(4000)
_FLAKES = const(24)
_FALL_MS = const(120)  # This is the time between two frames of the confetti.


class Winner(Scene):
    def __init__(self, context: Context, result: Result) -> None:
        super().__init__(context)
        self.result = result
        buttons = [result.setup.buttons[seat] for seat in result.winners]
        self.glowing_buttons = 0
        self.bright_buttons = sum(1 << button for button in buttons)
        poster = Poster(context)
        if len(buttons) == 1:
            square = poster.show(
                result.setup.faces[result.winners[0]], context.text("title.winner"), None, SEATS[buttons[0]]
            )
            Picture(square, poster.look["badge"], assets.sprite("crown", poster.look["badge"][2]))
            left = poster.look["frame"][0]
        else:
            poster.show_words(context.text("title.winners"))
            left = self._show_side_by_side(poster.look)
        self._heard = Heard(context)
        self._show_score(poster.look, max(result.scores))
        self._scatter(poster.look, left)
        self._frame = 0

    def begin(self) -> None:
        self.context.sound(tunes.WIN)

    def press(self, button: int, at: int) -> None:
        self._heard.show(button, True)

    def release(self, button: int, at: int) -> None:
        self._heard.show(button, False)

    def tick(self, now: int) -> None:
        if now > _SHOWN_MS:
            self.finish()
        elif now // _FALL_MS != self._frame and not self.context.display.pending:
            self._frame = now // _FALL_MS
            for flake in self._flakes:
                flake.changed()
                flake.y = (flake.y + flake.height) % self._floor
                flake.changed()

    def _show_side_by_side(self, look: dict[str, Any]) -> int:
        """Show those who share the win, all alike and each with a crown. Return the x at which their row begins."""
        display, winners = self.context.display, self.result.winners
        portraits = Portraits(display, self.result.setup, look, len(winners))
        _, top, _, height = look["frame"]
        step = portraits.side + look["gap"]
        left: int = (display.width - len(winners) * step + look["gap"]) // 2
        for index, seat in enumerate(winners):
            portraits.show(seat, left + index * step, top + (height + look["crown"] - portraits.side) // 2, True)
        return left

    def _show_score(self, look: dict[str, Any], score: int) -> None:
        display = self.context.display
        cards = self.context.counted_text("word.cards", score)
        glyphs = assets.series("digit", look["digits"], numbers.DIGITS)
        _, y, _, height = look["figure"]
        width = numbers.width_of(glyphs, score)
        gap = glyphs[0].width // 2
        x = (display.width - width - gap - cards.width) // 2
        Number(display, (x, y, width, height), glyphs, score)
        Picture(display, (x + width + gap, y, cards.width, height), cards)

    def _scatter(self, look: dict[str, Any], room: int) -> None:
        """Scatter confetti in the `room` on each side of the winners, each flake in a column of its own."""
        display, size = self.context.display, look["flake"]
        self._floor = look["frame"][1] + look["frame"][3] - size
        self._flakes = []
        lanes = min(_FLAKES // 2, (room - size) // (size + 1))
        for index in range(2 * lanes):
            x = 1 + index // 2 * (room - size) // lanes
            rect = (display.width - size - x if index % 2 else x, index * index * 37 % self._floor, size, size)
            self._flakes.append(Box(display, rect, SEATS[index * 5 % 7 % len(SEATS)] | LIT))
