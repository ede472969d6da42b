"""What the lessons share: a script that waits for the child, and pictures that say what to do."""

from typing import Generator, Tuple

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.engine import NEVER
from zvonek.engine.gestures import Gestures
from zvonek.engine.referee import GUESS_MS
from zvonek.engine.setup import ROBOTS
from zvonek.scene import Scene
from zvonek.ui.asleep import Asleep
from zvonek.ui.band import Band
from zvonek.ui.heard import Heard

# A script yields the gesture that it waits for and a timeout in ms. It is sent True if the gesture came in time.
Script = Generator[Tuple[int, int], bool, None]

NOTHING = const(0)
PRESS = const(1)
TAP = const(2)
HOLD = const(3)
FOREVER = NEVER // 2  # It is below NEVER, so that adding a time to it still allocates nothing.

_OFFER_MS = const(1200)  # After a button has been down this long, the offer to leave the lesson appears.
_LEAVE_MS = const(1600)  # After this much longer, the lesson is left.


class ScriptedScene(Scene):
    """A lesson. The learner may use any seat button. The menu button leaves, and so does a very long press."""

    outcome: bool = False  # True if the lesson ran to its end.
    sleep_scene = Asleep

    def __init__(self, context: Context, button: int) -> None:
        """`button` chose the lesson, and gives the learner a colour and a face."""
        super().__init__(context)
        self.button = button
        self.gestures = Gestures(len(context.board.places))
        self.now = 0
        self._script = self.script()
        self._wanted = NOTHING
        self._since = self._until = 0
        self._leaver = -1  # This button leaves the lesson if it stays down long enough.
        self._down_at = FOREVER
        self._heard = Heard(context)
        self._way_out: Band | None = None

    def script(self) -> Script:
        raise NotImplementedError

    def begin(self) -> None:
        self._wanted, self._until = next(self._script)

    def faces(self) -> list[str]:
        """Return the faces of the learner and of a computer player."""
        return [self.context.settings.faces()[self.button], ROBOTS[0]]

    def press(self, button: int, at: int) -> None:
        if button == self.context.board.menu_button:
            self.finish()
            return
        self._heard.show(button, True)
        if self._down_at == FOREVER:
            self._leaver, self._down_at = button, at
        self.gestures.press(button, at)
        if self._wanted == PRESS and at > self._since + GUESS_MS:
            self._advance(True)

    def release(self, button: int, at: int) -> None:
        self._heard.show(button, False)
        if button == self._leaver:
            self._down_at = FOREVER
        if button != self.context.board.menu_button and self.gestures.release(button, at) and self._wanted == TAP:
            self._advance(True)

    def tick(self, now: int) -> None:
        self.now = now
        self._offer_to_leave(now - self._down_at - _OFFER_MS)
        if self.gestures.held(now) >= 0 and self._wanted == HOLD:
            # The hold that the script asked for must not leave the lesson, however long it lasts.
            self._down_at = FOREVER
            self._advance(True)
        elif now >= self._until:
            self._advance(False)

    def idle(self) -> int:
        return 12 if self.gestures.holder >= 0 else 25

    def _offer_to_leave(self, shown_ms: int) -> None:
        if shown_ms >= _LEAVE_MS:
            self.finish()
        elif shown_ms >= 0:
            if not self._way_out:
                self._way_out = Band(self.context, assets.layout("roster"))
                self._way_out.say("back", "hold_to_leave", True)
            self._way_out.progress.fill(9 * shown_ms // _LEAVE_MS)
        elif self._way_out:
            self._way_out.remove()
            self._way_out = None

    def _advance(self, came: bool) -> None:
        self.gestures.cancel()
        self.now = self._since = self.context.clock.now()
        try:
            self._wanted, length = self._script.send(came)
            self._until = self.now + length
        except StopIteration:
            self.outcome = True
            self.finish()
