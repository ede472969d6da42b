"""The pause screen. It is also the first screen after a power cut in mid-game."""

from zvonek.context import Context
from zvonek.ui.tile_menu import TileMenu


class Paused(TileMenu):
    """Every seat's button goes on. Without a menu button only the first does, and the second stands in for that."""

    outcome: bool = False  # True if the menu button, or its stand-in, was pressed.
    quiet_ms = 1000  # Players may still be pressing for the last race, and a sibling may be mashing.

    def __init__(self, context: Context, game: str, behind_menu: str) -> None:
        """`behind_menu` is the picture and the title of what the menu button leads to."""
        super().__init__(context, "ladybird_waits", "", behind_menu)
        seats = context.settings.wired_seats()
        self._stand_in = -1 if context.settings.menu_is_wired() else seats[1]
        self._going_on = seats if self._stand_in < 0 else seats[:1]
        caption = self.caption(seats[0], "title.play")
        for button in self._going_on:
            self.show_tile(button, "play", caption, game)
        if self._stand_in >= 0:
            self.show_tile(self._stand_in, behind_menu, self.caption(self._stand_in, "title." + behind_menu))
        self._say_whether_stored()

    def on_press(self, button: int, at: int) -> None:
        if button == self._stand_in:
            self.on_menu()
        elif button in self._going_on:
            self.finish()

    def on_menu(self) -> None:
        self.outcome = True
        self.finish()

    def wants_hint(self, button: int) -> bool:
        return button in self._going_on

    def tick(self, now: int) -> None:
        super().tick(now)
        self._say_whether_stored()

    def _say_whether_stored(self) -> None:
        game = self.context.game  # A game stays in the heap during its pause only if a save has failed.
        self.band.say("note.not_saved" if game and not game.is_stored else "band.paused")
