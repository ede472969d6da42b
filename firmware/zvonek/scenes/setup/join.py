"""The screen on which players join: a press joins, a further tap picks another face, and a hold goes on."""

from micropython import const

from zvonek.context import Context
from zvonek.engine import NEVER
from zvonek.engine.setup import AGE_MS
from zvonek.scenes.setup.party import EMPTY, Party
from zvonek.ui import tunes
from zvonek.ui.roster import Roster

_JOINING_MS = const(1300)  # The press that joins needs this much longer to become a hold, since a child presses slowly.
_HINT_MS = const(2500)


class Join(Roster):
    outcome: bool = False  # True once everybody is here.

    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, list(range(len(context.board.places))))
        self.party = party
        self._joining = 0  # This is the mask of the buttons whose latest press was the one that joined.
        self._hint_until = NEVER
        for button in range(len(context.board.places)):
            self.show_seat(button, "hand", False)
        self.band.say("players", "who_plays")

    def press(self, button: int, at: int) -> None:
        if button == self.context.board.menu_button or self.party.roles[button] != EMPTY:
            self._joining &= ~(1 << button)
            super().press(button, at)
            return
        self.gestures.cancel()  # Cancel any hold under way, so that it cannot end the joining just as somebody joins.
        self.gestures.press(button, at + _JOINING_MS)
        self._joining |= 1 << button
        self.party.join(button)
        self._show_player(button)
        self.context.sound(tunes.CHOSEN)
        self.band.say("players", "tap_for_face")
        self._hint_until = at + _HINT_MS

    def release(self, button: int, at: int) -> None:
        if self._joining >> button & 1:
            self.gestures.release(button, at)
        else:
            super().release(button, at)

    def tick(self, now: int) -> None:
        super().tick(now)
        if now > self._hint_until or self.gestures.fill(now):
            self._hint_until = NEVER
            self.band.say("play", "hold_to_go_on")

    def on_tap(self, button: int) -> None:
        self.party.change_face(button)
        self._show_player(button)

    def on_hold(self, button: int) -> None:
        self.outcome = True
        self.finish()

    def _show_player(self, button: int) -> None:
        self.show_seat(button, self.party.face(button), True)
        self.show_head_start(button, AGE_MS * self.party.roles[button])
