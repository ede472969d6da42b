"""Shows each player's place, cards and best time, and offers the same game again."""

from zvonek.context import Context
from zvonek.draw import LIT, assets
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.draw.numbers import TIME
from zvonek.draw.palette import CARD, CHIP, GOLD
from zvonek.scenes.ending.result import Result
from zvonek.ui.band import Band
from zvonek.ui.menu import Menu
from zvonek.ui.tags import Tags


class Standings(Menu):
    """A person's button plays again. Without a menu button only the first person's does, and any other goes home."""

    outcome: bool = False  # True if the players want the same game again.
    quiet_ms = 1500  # A child who is still pressing for the last race must not start the next game.

    def __init__(self, context: Context, result: Result) -> None:
        super().__init__(context)
        setup = result.setup
        self._look = assets.layout("standings")
        self._has_menu_button = context.settings.menu_is_wired()
        people = [button for button, bot in zip(setup.buttons, setup.bots) if not bot]
        self.again_buttons = people if self._has_menu_button else people[:1]
        self.tags = Tags(context, setup.buttons)
        self.tags.show_faces(setup.faces)
        self._digits = assets.series("digit", self._look["digits"], 12)
        self.boxes = [self._show_seat(result, seat) for seat in range(setup.seats)]
        Band(context, "again", "band.again", "back")

    def on_press(self, button: int, at: int) -> None:
        self.outcome = button in self.again_buttons
        if self.outcome or not self._has_menu_button:
            self.finish()

    def _show_seat(self, result: Result, seat: int) -> Box:
        tags, tag = self.tags, self.tags.each[seat]
        won, face = seat in result.winners, result.setup.faces[seat]
        tag.show_count(result.scores[seat])
        tag.show_mark(
            tags.mark("again" if tag.button in self.again_buttons else "" if self._has_menu_button else "back")
        )
        # On the one-bit panel a crown would touch the next player's tag.
        tag.show_warning(tags.mark("crown" if won and not self.context.display.panel.mono else ""))
        box = Box(self.context.display, tags.beside(seat, self._look["box"]), GOLD if won else CARD)
        portrait, place, watch, time = [self._within(box, slot) for slot in ("portrait", "place", "watch", "time")]
        if portrait[2]:
            Picture(box, portrait, assets.sprite(face, portrait[2]))
        elif not result.best[seat] and time[0] > place[0]:
            # A low box has no portrait, so show the face where the time would be.
            Picture(box, (time[0], box.y, time[2], box.height), assets.sprite(face, self._look["face"]))
        Number(Box(box, place, CHIP & ~LIT if won else CHIP), place, self._digits, result.place(seat))
        if result.best[seat]:
            Number(box, time, tags.glyphs, result.best[seat], TIME)
            if watch[2]:
                Picture(box, watch, tags.mark("stopwatch"))
        return box

    def _within(self, box: Box, slot: str) -> list[int]:
        x, y, width, height = self._look[slot]
        return [box.x + x, box.y + y, width, height]
