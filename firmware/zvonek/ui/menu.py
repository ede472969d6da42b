"""The controls of all menus: a tap moves to the next entry, a hold chooses it, and the menu button goes back."""

from micropython import const

from zvonek.context import Context
from zvonek.draw.gauges import ProgressCircle
from zvonek.draw.palette import BACKGROUND
from zvonek.engine.gestures import Gestures
from zvonek.scene import Scene
from zvonek.ui import tunes
from zvonek.ui.asleep import Asleep
from zvonek.ui.heard import Heard

_SAVE_EVERY_MS = const(5000)


class Menu(Scene):
    """A hold chooses what was showing when it began, so taps wait until every button is up."""

    sleep_scene = Asleep
    progress: ProgressCircle

    def __init__(self, context: Context, colour: int = BACKGROUND) -> None:
        super().__init__(context, colour)
        self.gestures = Gestures(len(context.board.buttons.pins))
        self._heard = Heard(context)
        self._taps: list[int] = []  # These buttons' taps are waiting to be handled.
        self._save_at = _SAVE_EVERY_MS

    def press(self, button: int, at: int) -> None:
        self.show_heard(button, True)
        if button != self.context.board.menu_button:
            self.gestures.press(button, at)
        elif self.gestures.holder < 0:
            self.on_back()

    def release(self, button: int, at: int) -> None:
        self.show_heard(button, False)
        # Queue at most one tap for each button, or the menu would keep moving by itself after mashing.
        if self.gestures.release(button, at) and button not in self._taps:
            self._taps.append(button)

    def tick(self, now: int) -> None:
        button = self.gestures.held(now)
        if button >= 0:
            self.gestures.cancel()  # If two children hold their buttons at once, only one choice is made.
            self._taps.clear()
            self.on_hold(button)
            self.context.sound(tunes.CHOSEN)
        elif self._taps and self.gestures.holder < 0:
            self.on_tap(self._taps.pop(0))
            self.context.display.send_all()
            self.context.sound(tunes.CLICK)
        elif now >= self._save_at and self.gestures.holder < 0:
            # Retry any save that failed because the flash was full.
            self._save_at = now + _SAVE_EVERY_MS
            self.context.save()
        self.progress.fill(self.gestures.fill(now))

    def idle(self) -> int:
        # Releases are found by polling, so poll quickly while a tap or a hold is under way.
        return 2 if self.gestures.holder >= 0 or self._taps else super().idle()

    def show_heard(self, button: int, down: bool) -> None:
        self._heard.show(button, down)

    def on_tap(self, button: int) -> None:
        pass

    def on_hold(self, button: int) -> None:
        pass

    def on_back(self) -> None:
        self.finish()
