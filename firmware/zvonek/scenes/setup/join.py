"""A press joins; a fresh hold says that everybody is here."""

from zvonek.context import Context
from zvonek.scenes.setup.party import EMPTY, Party
from zvonek.ui import tunes
from zvonek.ui.roster import Roster, face_of


class Join(Roster):
    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, list(range(len(context.board.places))))
        self.party = party
        for button in range(len(context.board.places)):
            self.show_seat(button, "hand", False)
        self.say("players", "who_plays")

    def press(self, button: int, at: int) -> None:
        if button == self.context.board.menu_button or self.party.roles[button] != EMPTY:
            super().press(button, at)
            return
        self.gestures.cancel()  # nobody is left out by a hold that was under way
        self.party.roles[button] = age = self._age_last_time(button)
        self.show_seat(button, face_of(age), True)
        self.say("play", "hold_to_go_on")
        self.context.sound(tunes.CHOSEN)

    def on_hold(self, button: int) -> None:
        self.finish()

    def _age_last_time(self, button: int) -> int:
        last = self.context.settings.last_party()
        return last.ages[last.buttons.index(button)] if last and button in last.buttons else 0
