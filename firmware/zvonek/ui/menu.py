"""The controls of all menus: a press counts as the button goes down, and the menu button goes back."""

import gc

from micropython import const

from zvonek.context import Context
from zvonek.draw.palette import BACKGROUND
from zvonek.engine.presses import DOUBLE_TAP_MS, DoubleTaps
from zvonek.scene import Scene
from zvonek.ui import tunes
from zvonek.ui.asleep import Asleep
from zvonek.ui.heard import Heard

_SAVE_EVERY_MS = const(5000)
_POLL_MS = const(11)  # A menu looks at the buttons this often, so that it answers a press within 20 ms.


class Menu(Scene):
    """A subclass overrides `on_press`, and `on_menu` if the menu button does anything but finish the scene."""

    sleep_scene = Asleep
    # A seat's button counts only if it was left alone for this long, on this screen. So mashing chooses nothing.
    quiet_ms = DOUBLE_TAP_MS

    def __init__(self, context: Context, colour: int = BACKGROUND) -> None:
        super().__init__(context, colour)
        self.double_taps = DoubleTaps([self.quiet_ms] * len(context.board.places) + [DOUBLE_TAP_MS])
        self.double_taps.watch_all(0)
        self._heard = Heard(context)
        self._save_at = 0

    def wake(self, now: int) -> None:
        self.double_taps.watch_all(now)

    def press(self, button: int, at: int) -> None:
        self._heard.show(button, True)
        if self.double_taps.is_repeat(button, at):
            return
        self.double_taps.watch(button, at)
        self.context.display.send_all()  # The press is answered now, since the next screen takes a while to load.
        self.context.sound(tunes.CLICK)
        if button == self.context.board.menu_button:
            self.on_menu()
        else:
            self.on_press(button, at)

    def release(self, button: int, at: int) -> None:
        self._heard.show(button, False)
        self.double_taps.watch(button, at)

    def tick(self, now: int) -> None:
        # Changes are saved as a screen begins, when no press counts yet, and again later if the flash was full.
        if now >= self._save_at:
            self.context.save()
            if not self._save_at:
                gc.collect()  # With this garbage gone, fewer collections interrupt the loading of the next screen.
            self._save_at = now + _SAVE_EVERY_MS

    def idle(self) -> int:
        return _POLL_MS

    def on_press(self, button: int, at: int) -> None:
        raise NotImplementedError

    def on_menu(self) -> None:
        self.finish()
