"""The screen on which each press of a person's own button gives that person the next size of head start."""

from zvonek.context import Context
from zvonek.party import Party
from zvonek.scenes.setup import PartyMenu
from zvonek.ui.tile_menu import BAR_MS

_FIRST_WAIT_MS = 10_000


class HeadStarts(PartyMenu):
    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, party, "head_start_1", "band.head_starts")
        for button in party.people:
            self._show(button)
        self.ends_at = _FIRST_WAIT_MS

    def on_press(self, button: int, at: int) -> None:
        if button in self.party.people:
            self.party.next_age(button)
            self._show(button)
            self.ends_at = at + BAR_MS

    def _show(self, button: int) -> None:
        self.show_player(button, self.caption(button, "note.head_start_%d" % self.party.age(button)))
