"""Says which button wakes the handheld, then sleeps with the panel off."""

from micropython import const

from zvonek.context import Context
from zvonek.hw.power import computer_attached, light_sleep, nap
from zvonek.scene import Scene
from zvonek.ui.poster import Poster

_NOTICE_MS = const(5000)


class Asleep(Scene):
    """Where the chip cannot sleep, only the panel does, and any button wakes it."""

    glowing_buttons = 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        board = context.board
        self._dark = False
        self._waker = [button for button in board.waking_buttons if not board.buttons.is_down(button)][:1]
        poster = Poster(context)
        poster.show("moon", context.text("title.wakes_me"))
        poster.name_buttons(self._waker or range(len(board.places)), poster.look["buttons"])

    def press(self, button: int, at: int) -> None:
        self._wake()

    def tick(self, now: int) -> None:
        board = self.context.board
        if now > _NOTICE_MS and not self._dark:
            self._dark = True
            board.panel.sleep()
        # Light sleep would drop the USB connection, so the chip stays awake while a computer is attached.
        if self._dark and self._waker and not computer_attached(board.usb_frame_register):
            sleep = nap if board.naps else light_sleep
            sleep(board.buttons.pins[self._waker[0]])
            self._wake()

    def _wake(self) -> None:
        if self._dark:
            self.context.board.panel.wake()
        self.finish()
