"""The one grammar of all menus: a tap moves on, a hold chooses, the menu button goes back."""

from zvonek.draw.items import Picture
from zvonek.play.gestures import Gestures
from zvonek.screens import tunes
from zvonek.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.draw.items import Box
    from zvonek.draw.pack import Sprite
    from zvonek.screens.kit import Kit


class Menu(Scene):
    may_sleep = True

    def __init__(self, kit: "Kit") -> None:
        super().__init__(kit)
        self.gestures = Gestures(len(kit.board.buttons.pins))
        self._rings: "list[Sprite]" = []

    def add_ring(self, rect: list[int], parent: "Box | None" = None) -> None:
        """The ring that fills during a hold."""
        self._rings = self.kit.art.series("ring", rect[2], 9)
        self._ring = Picture(parent or self.kit.display, rect, self._rings[0])

    def press(self, button: int, at: int) -> None:
        if button == self.kit.board.menu_button:
            self.on_back()
        else:
            self.gestures.press(button, at)

    def release(self, button: int, at: int) -> None:
        if self.gestures.release(button, at):
            self.on_tap()
            self.kit.sound(tunes.CLICK)

    def tick(self, now: int) -> None:
        button = self.gestures.held(now)
        if button >= 0:
            self.gestures.cancel()  # two children holding at once choose once
            self.on_hold(button)
            self.kit.sound(tunes.CHOSEN)
        if self._rings:
            self._ring.show(self._rings[self.gestures.fill(now)])

    def idle(self) -> int:
        return 12 if self.gestures.holder >= 0 else super().idle()  # a release is only as exact as the poll

    def on_tap(self) -> None:
        pass

    def on_hold(self, button: int) -> None:
        pass

    def on_back(self) -> None:
        pass
