"""The winners' moment. It takes no press, since fingers are still flying."""

from micropython import const

from zvonek.draw import LIT, numbers
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.screens import tunes
from zvonek.screens.ending import end_game
from zvonek.screens.palette import SEATS
from zvonek.screens.poster import Poster
from zvonek.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.screens.kit import Kit

_SHOWN_MS = const(4000)
_FLAKES = const(24)
_FALL_MS = const(120)  # between two frames of confetti


def _result(play: "Any") -> "dict[str, Any]":
    return {"setup": play.setup, "scores": play.game.scores(), "winners": play.game.winners(), "best": play.best}


class Screen(Scene):
    def __init__(self, kit: "Kit", _: None) -> None:
        super().__init__(kit)
        self.result = result = _result(kit.game)
        end_game(kit)
        buttons = [result["setup"]["buttons"][seat] for seat in result["winners"]]
        poster = Poster(kit)
        poster.show_picture("trophy")
        if len(buttons) == 1:
            poster.frame.fill(SEATS[buttons[0]])
        poster.name_buttons(buttons, poster.look["title"], kit.text("title.wins.%d" % len(buttons)))
        self._show_score(poster, max(result["scores"]))
        self._scatter(poster.frame, poster.look["flake"])
        self._frame = 0

    def begin(self) -> None:
        self.kit.sound(tunes.WIN)

    def tick(self, now: int) -> None:
        if now > _SHOWN_MS:
            self.go("standings", self.result)
        elif now // _FALL_MS != self._frame and not self.kit.display.pending:
            self._frame = now // _FALL_MS
            for flake in self._flakes:
                flake.changed()
                flake.y = (flake.y + flake.height) % self._floor
                flake.changed()

    def _show_score(self, poster: Poster, score: int) -> None:
        display = self.kit.display
        cards = self.kit.text("word.cards.%d" % min(score, 99))
        _, y, _, height = poster.look["buttons"]
        width = numbers.width_of(poster.glyphs(), score)
        gap = poster.glyphs()[0][1] // 2
        x = (display.width - width - gap - cards[1]) // 2
        Number(display, (x, y, width, height), poster.glyphs(), score)
        Picture(display, (x + width + gap, y, cards[1], height), cards)

    def _scatter(self, frame: Box, size: int) -> None:
        """Confetti on both sides of the trophy, each flake in a lane of its own."""
        display = self.kit.display
        self._floor = frame.y + frame.height - size
        self._flakes = []
        lanes = min(_FLAKES // 2, (frame.x - size) // (size + 1))
        for index in range(2 * lanes):
            x = 1 + index // 2 * (frame.x - size) // lanes
            rect = (display.width - size - x if index % 2 else x, index * index * 37 % self._floor, size, size)
            self._flakes.append(Box(display, rect, SEATS[index * 5 % 7 % len(SEATS)] | LIT))
