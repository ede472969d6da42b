"""Shows the podium, and offers the same game again."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.draw.numbers import GLYPHS, TIME
from zvonek.draw.palette import CARD, SEATS
from zvonek.scenes.ending.podium import show_podium
from zvonek.scenes.ending.result import Result
from zvonek.ui import seating
from zvonek.ui.band import Band
from zvonek.ui.menu import Menu


class Standings(Menu):
    """A person's button plays again. Without a menu button only the first person's does, and any other goes home."""

    outcome: bool = False  # True if the players want the same game again.
    quiet_ms = 1500  # A child who is still pressing for the last race must not start the next game.

    def __init__(self, context: Context, result: Result) -> None:
        super().__init__(context)
        setup = result.setup
        self._look = look = assets.layout("standings")
        self._has_menu_button = context.settings.menu_is_wired()
        people = [button for button, bot in zip(setup.buttons, setup.bots) if not bot]
        self.again_buttons = people if self._has_menu_button else people[:1]
        Band(context, "", "", "back")
        show_podium(context.display, look, result)
        if look["caption"][2]:
            Picture(context.display, look["caption"], context.text("band.again"))
        for button, best_ms in zip(setup.buttons, result.best):
            self._label(button, best_ms if context.settings.shows_times() else 0)

    def on_press(self, button: int, at: int) -> None:
        self.outcome = button in self.again_buttons
        if self.outcome or not self._has_menu_button:
            self.finish()

    def _label(self, button: int, best_ms: int) -> None:
        """Show beside a button what it does, and its player's best time unless that is 0."""
        picture = "again" if button in self.again_buttons else "" if self._has_menu_button else "back"
        if not (picture or best_ms):
            return
        display, place, size = self.context.display, self.context.board.places[button], self._look["icon"]
        width, height = self._look["label"]
        x = seating.centres([place], 3, display.width)[0] - width // 2
        y = 0 if place < 3 else display.height - height
        label = Box(display, (x, y, width, height), SEATS[button])
        if picture:
            rect = (
                x + 1 if best_ms else x + (width - size) // 2,
                y + max(0, height - size) // 2,
                size,
                min(size, height),
            )
            Picture(label if display.panel.mono else Box(label, rect, CARD), rect, assets.sprite(picture, size))
        if best_ms:
            glyphs = assets.series("digit", assets.layout("tag")["digits"], GLYPHS)
            Number(label, (x + 1 + size, y, width - 1 - size, height), glyphs, best_ms, TIME)
