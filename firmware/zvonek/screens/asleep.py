"""Says which button wakes the handheld, then sleeps with the panel off."""

from micropython import const

from zvonek.hw.power import light_sleep
from zvonek.screens.poster import Poster
from zvonek.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit

_NOTICE_MS = const(5000)


class Screen(Scene):
    def __init__(self, kit: "Kit", before: tuple[str, object]) -> None:
        super().__init__(kit)
        self._before = before
        self._dark = False
        wake = kit.board.wake_button
        poster = Poster(kit)
        poster.show("moon", kit.text("title.wakes_me"))
        poster.name_buttons(range(len(kit.board.places)) if wake is None else [wake], poster.look["buttons"])

    def press(self, button: int, at: int) -> None:
        self._wake()

    def tick(self, now: int) -> None:
        board = self.kit.board
        if now > _NOTICE_MS and not self._dark:
            self._dark = True
            board.panel.light(0)
            board.panel.sleep()
        if self._dark and board.wake_button is not None:  # with no such pin the chip stays up, and any button will do
            light_sleep(board.buttons.pins[board.wake_button])
            self._wake()

    def _wake(self) -> None:
        if self._dark:
            self.kit.board.panel.wake()
        self.following = self._before
