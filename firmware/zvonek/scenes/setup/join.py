"""The screen on which players join: a press joins, a further press picks another face, and waiting goes on."""

from zvonek.context import Context
from zvonek.engine import NEVER
from zvonek.party import Party
from zvonek.scenes.setup import WAY_BACK_MS, PartyMenu
from zvonek.ui import tunes
from zvonek.ui.tile_menu import BAR_MS


class Join(PartyMenu):
    outcome: bool = True  # False if the players went back.

    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, party, "players", "band.who_plays")
        for button in self.tiles:
            self._show_seat(button)
        self._wait_from(0)

    def on_press(self, button: int, at: int) -> None:
        self.party.next_face(button)
        self._show_seat(button)
        self.context.sound(tunes.CHOSEN)
        self.band.say("band.another_face" if self.party.people else "band.who_plays")
        self._wait_from(at)

    def on_menu(self) -> None:
        self.outcome = False
        self.finish()

    def wants_hint(self, button: int) -> bool:
        return False  # Each free place shows a hand already.

    def _show_seat(self, button: int) -> None:
        if button in self.party.buttons():
            has_room = self.tiles[button].has_room_for_a_caption
            self.show_player(button, self.party.family.name(self.party.face(button), "caption") if has_room else None)
        else:
            self.show_tile(button, "hand")

    def _wait_from(self, now: int) -> None:
        if self.party.people:
            self.ends_at = now + BAR_MS
        else:
            self.ends_at = NEVER if self.context.settings.menu_is_wired() else now + WAY_BACK_MS
