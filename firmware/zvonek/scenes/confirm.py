"""Asks for a grown-up's hold, before something is lost or, with no menu button, before the options open."""

from zvonek.context import Context
from zvonek.engine import NEVER
from zvonek.engine.presses import HOLD_MS
from zvonek.ui.tile_menu import TileMenu

_WAITS_MS = 10_000


class Confirm(TileMenu):
    """Its question is the text `band.QUESTION`. A press of the other tile's button, or waiting, says no."""

    outcome: bool = False  # True once the hold is complete.
    is_for_readers = True
    quiet_ms = 500

    def __init__(self, context: Context, question: str, picture: str, button: int) -> None:
        """`button` led here. The hold needs a new press, so that no single long press can lose anything."""
        super().__init__(context, "hand", "band." + question)
        usable = [each for each in context.settings.wired_seats() if each in self.tiles]
        self.button = button if button in usable else usable[-1]
        self._refuser = next(other for other in usable if other != self.button)
        self._held_since = NEVER
        self.ends_at = _WAITS_MS
        self.show_tile(self.button, picture, self.caption(self.button, "title.hold"), "stopwatch")
        self.show_tile(self._refuser, "back", self.caption(self._refuser, "title.back"))

    def on_press(self, button: int, at: int) -> None:
        if button == self.button:
            self._held_since, self.ends_at = at, NEVER
        elif button == self._refuser and self._held_since == NEVER:
            self.finish()

    def release(self, button: int, at: int) -> None:
        super().release(button, at)
        if button == self.button:
            self._held_since, self.ends_at = NEVER, at + _WAITS_MS

    def tick(self, now: int) -> None:
        super().tick(now)
        if now - self._held_since >= HOLD_MS:
            self.outcome = True
            self.finish()

    def show_time(self, now: int) -> None:
        if self._held_since == NEVER:
            super().show_time(now)
        else:
            self.band.time.show(now - self._held_since, HOLD_MS)

    def wants_hint(self, button: int) -> bool:
        return False
