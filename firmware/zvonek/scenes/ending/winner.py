"""The screen that celebrates the winners. No press ends it, since players may still be pressing for the last race."""

from typing import Any

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets, numbers
from zvonek.draw.gauges import Number
from zvonek.draw.items import Picture
from zvonek.draw.palette import SEATS
from zvonek.draw.sprites import Sprite
from zvonek.family import Family
from zvonek.scene import Scene
from zvonek.scenes.ending.result import Result
from zvonek.ui import tunes
from zvonek.ui.confetti import Confetti
from zvonek.ui.heard import Heard
from zvonek.ui.portraits import Portraits
from zvonek.ui.poster import Poster

_SHOWN_MS = const(4000)


class Winner(Scene):
    def __init__(self, context: Context, result: Result, family: Family) -> None:
        super().__init__(context)
        self.result = result
        buttons = [result.setup.buttons[seat] for seat in result.winners]
        self.glowing_buttons = 0
        self.bright_buttons = sum(1 << button for button in buttons)
        poster = Poster(context)
        if len(buttons) == 1:
            face = result.setup.faces[result.winners[0]]
            name = family.name(face, "title")
            square = poster.show(face, None if name else context.text("title.winner"), None, SEATS[buttons[0]])
            if name:
                self._greet(poster.look["title"], name)
            Picture(square, poster.look["badge"], assets.sprite("crown", poster.look["badge"][2]))
            left = poster.look["frame"][0]
        else:
            poster.show_words(context.text("title.winners"))
            left = self._show_side_by_side(poster.look)
        self._heard = Heard(context)
        self._show_score(poster.look, max(result.scores))
        _, top, _, height = poster.look["frame"]
        self._confetti = Confetti(context.display, poster.look["flake"], left, top + height)

    def begin(self) -> None:
        self.context.sound(tunes.WIN)

    def press(self, button: int, at: int) -> None:
        self._heard.show(button, True)

    def release(self, button: int, at: int) -> None:
        self._heard.show(button, False)

    def tick(self, now: int) -> None:
        if now > _SHOWN_MS:
            self.finish()
        else:
            self._confetti.tick(now)

    def _greet(self, rect: list[int], name: Sprite) -> None:
        """Show the name, with a word of praise before it if both fit."""
        x, y, width, height = rect
        praise, space = self.context.text("title.well_done"), height // 4
        words = [praise, name] if praise.width + space + name.width <= width else [name]
        x += (width + space - sum(word.width + space for word in words)) // 2
        for word in words:
            Picture(self.context.display, (x, y, word.width, height), word)
            x += word.width + space

    def _show_side_by_side(self, look: dict[str, Any]) -> int:
        """Show those who share the win, all alike and each with a crown. Return the x at which their row begins."""
        display, setup, winners = self.context.display, self.result.setup, self.result.winners
        portraits = Portraits(display, look, len(winners))
        _, top, _, height = look["frame"]
        step = portraits.side + look["gap"]
        left: int = (display.width - len(winners) * step + look["gap"]) // 2
        y = top + (height + look["crown"] - portraits.side) // 2
        for index, seat in enumerate(winners):
            portraits.show(setup.faces[seat], SEATS[setup.buttons[seat]], left + index * step, y, True)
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
