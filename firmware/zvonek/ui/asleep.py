"""Says good night, and then sleeps with the panel off until any button is pressed."""

from micropython import const

from zvonek.context import Context
from zvonek.hw.power import computer_attached, nap_until_a_change
from zvonek.scene import Scene
from zvonek.ui.poster import Poster

_NOTICE_MS = const(5000)
_LISTENING_MS = const(200)  # After a pin has changed, the chip stays awake for this long, to debounce it.


class Asleep(Scene):
    glowing_buttons = 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._dark = False
        self._naps_at = _NOTICE_MS
        Poster(context).show("ladybird_sleeps", context.text("title.asleep"))

    def press(self, button: int, at: int) -> None:
        if self._dark:
            self.context.board.panel.wake()
        self.finish()

    def tick(self, now: int) -> None:
        board = self.context.board
        if now < self._naps_at:
            return
        if not self._dark:
            self._dark = True
            board.panel.sleep()
        # Light sleep would drop the USB connection, so the chip stays awake while a computer is attached.
        if not computer_attached(board.usb_frame_register):
            nap_until_a_change(board.buttons.pins)
            board.buttons.poll()  # No IRQ comes in light sleep, and the tap may be nearly over.
            self.context.clock.restart()  # A sleep may outlast the six days for which the clock is right.
            self._naps_at = _LISTENING_MS
