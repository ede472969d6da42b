"""The screen that celebrates the winners. No press ends it, since players may still be pressing for the last race."""

from micropython import const

from zvonek.context import Context
from zvonek.draw import LIT, numbers
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import SEATS
from zvonek.scene import Scene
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
        faces = [result.setup.faces[seat] for seat in result.winners]
        if len(faces) == 1:
            poster.show(faces[0], context.text("title.winner"))
            poster.show_badge("crown")
            poster.frame.fill(SEATS[buttons[0]])
        else:
            poster.show_picture("trophy")
            poster.show_faces(buttons, faces)
        self._heard = Heard(context)
        self._show_score(poster, max(result.scores))
        self._scatter(poster.frame, poster.look["flake"])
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

    def _show_score(self, poster: Poster, score: int) -> None:
        display = self.context.display
        cards = self.context.counted_text("word.cards", score)
        _, y, _, height = poster.look["figure"]
        width = numbers.width_of(poster.glyphs(), score)
        gap = poster.glyphs()[0].width // 2
        x = (display.width - width - gap - cards.width) // 2
        Number(display, (x, y, width, height), poster.glyphs(), score)
        Picture(display, (x + width + gap, y, cards.width, height), cards)

    def _scatter(self, frame: Box, size: int) -> None:
        """Scatter confetti on both sides of the picture, each flake in a column of its own."""
        display = self.context.display
        self._floor = frame.y + frame.height - size
        self._flakes = []
        lanes = min(_FLAKES // 2, (frame.x - size) // (size + 1))
        for index in range(2 * lanes):
            x = 1 + index // 2 * (frame.x - size) // lanes
            rect = (display.width - size - x if index % 2 else x, index * index * 37 % self._floor, size, size)
            self._flakes.append(Box(display, rect, SEATS[index * 5 % 7 % len(SEATS)] | LIT))
