"""What the lessons share: a script that waits for the child's presses."""

from typing import Generator, Tuple

from micropython import const

from zvonek.context import Context
from zvonek.engine import NEVER
from zvonek.engine.presses import DOUBLE_TAP_MS, DoubleTaps
from zvonek.engine.referee import GUESS_MS
from zvonek.engine.setup import ROBOTS, read_party
from zvonek.scene import Scene
from zvonek.ui.asleep import Asleep
from zvonek.ui.heard import Heard

# A script yields NOTHING or PRESS, and how many ms to wait. It is sent True if a press that it wanted came in time.
Script = Generator[Tuple[int, int], bool, None]

NOTHING = const(0)
PRESS = const(1)
FOREVER = NEVER // 2  # It is below NEVER, so that adding a time to it still allocates nothing.

_LEFT_ALONE_MS = const(25_000)  # On a board without a menu button, leaving a step unanswered ends the lesson.


class ScriptedScene(Scene):
    """A lesson. The learner may use any seat's button, and the menu button leaves."""

    sleep_scene = Asleep

    def __init__(self, context: Context, button: int) -> None:
        """`button` chose the lesson, and gives the learner a colour."""
        super().__init__(context)
        self.button = button
        self.now = 0
        self.wanted = NOTHING
        self._script = self.script()
        self._since = self._until = 0
        self.double_taps = DoubleTaps([DOUBLE_TAP_MS] * len(context.board.buttons.pins))
        self.double_taps.watch_all(0)
        self._heard = Heard(context)

    def script(self) -> Script:
        raise NotImplementedError

    def begin(self) -> None:
        self.wanted, self._until = next(self._script)

    def faces(self) -> list[str]:
        """Return the faces of the learner, who is taken for whoever started the last game, and of a computer player."""
        settings = self.context.settings
        try:
            party = read_party(settings.data.get("party"))
        except ValueError:
            return [settings.faces()[0], ROBOTS[0]]
        youngest = party.faces[party.first]
        return [settings.faces()[0] if party.bots[party.first] else youngest, ROBOTS[0]]

    def wake(self, now: int) -> None:
        self.double_taps.watch_all(now)

    def press(self, button: int, at: int) -> None:
        self._heard.show(button, True)
        if button == self.context.board.menu_button:
            self.finish()
        elif not self.double_taps.is_repeat(button, at) and self.wanted == PRESS and at > self._since + GUESS_MS:
            self.double_taps.watch(button, at)
            self._advance(True)

    def release(self, button: int, at: int) -> None:
        self._heard.show(button, False)
        self.double_taps.release(button, at)

    def tick(self, now: int) -> None:
        self.now = now
        if now >= self._until:
            self._advance(False)
        elif now - self._since > _LEFT_ALONE_MS and not self.context.settings.menu_is_wired():
            self.finish()

    def idle(self) -> int:
        return 25

    def _advance(self, came: bool) -> None:
        self.now = self._since = self.context.clock.now()
        try:
            self.wanted, length = self._script.send(came)
            self._until = self.now + length
        except StopIteration:
            self.finish()
