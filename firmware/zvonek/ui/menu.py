"""The one grammar of all menus: a tap moves on, a hold chooses, the menu button goes back."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import TABLE
from zvonek.draw.sprites import Sprite
from zvonek.engine.gestures import Gestures
from zvonek.scene import Scene
from zvonek.ui import tunes


class Menu(Scene):
    may_sleep = True

    def __init__(self, context: Context, colour: int = TABLE) -> None:
        super().__init__(context, colour)
        self.gestures = Gestures(len(context.board.buttons.pins))
        self._rings: list[Sprite] = []

    def add_ring(self, rect: list[int], parent: Box | None = None) -> None:
        """The ring that fills during a hold."""
        self._rings = assets.series("ring", rect[2], 9)
        self._ring = Picture(parent or self.context.display, rect, self._rings[0])

    def press(self, button: int, at: int) -> None:
        if button == self.context.board.menu_button:
            self.on_back()
        else:
            self.gestures.press(button, at)

    def release(self, button: int, at: int) -> None:
        if self.gestures.release(button, at):
            self.on_tap()
            self.context.sound(tunes.CLICK)

    def tick(self, now: int) -> None:
        button = self.gestures.held(now)
        if button >= 0:
            self.gestures.cancel()  # two children holding at once choose once
            self.on_hold(button)
            self.context.sound(tunes.CHOSEN)
        if self._rings:
            self._ring.show(self._rings[self.gestures.fill(now)])

    def idle(self) -> int:
        return 12 if self.gestures.holder >= 0 else super().idle()  # a release is only as exact as the poll

    def on_tap(self) -> None:
        pass

    def on_hold(self, button: int) -> None:
        pass

    def on_back(self) -> None:
        self.cancel()
