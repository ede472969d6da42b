"""The screen on which the youngest starts the game with her own button. Free buttons offer head starts and robots."""

from zvonek.context import Context
from zvonek.party import Party
from zvonek.scenes.setup import WAY_BACK_MS, PartyMenu
from zvonek.scenes.setup.extras import extras_for


def has_room_for_extras(context: Context, party: Party) -> bool:
    return len(_spare_buttons(context, party)) >= len(extras_for(party))


class Starter(PartyMenu):
    # This is the button of the person who starts, or else "head_starts", "robots", "back" or, after waiting, "home".
    outcome: int | str = "home"
    enlarges_pictures = False  # Smaller faces leave room for their two badges, and load sooner.

    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, party, "play", "band.youngest_starts")
        self.shown = {}  # This maps a free button to the extra that it offers.
        if has_room_for_extras(context, party):
            self.shown = dict(zip(_spare_buttons(context, party), extras_for(party)))
        for button, extra in self.shown.items():
            self.show_tile(button, extra.picture, self.caption(button, extra.caption), extra.badge)
        for button in party.buttons():
            self.show_player(button)
        for button in party.people:
            self.show_hint(button, "play")
        if not context.settings.menu_is_wired():
            self.ends_at = WAY_BACK_MS

    def on_press(self, button: int, at: int) -> None:
        if button in self.party.people or button in self.shown:
            self.outcome = self.shown[button].key if button in self.shown else button
            self.finish()

    def on_menu(self) -> None:
        self.outcome = "back"
        self.finish()

    def wants_hint(self, button: int) -> bool:
        return button in self.party.people


def _spare_buttons(context: Context, party: Party) -> list[int]:
    """Return the free buttons that are wired, from the last backwards, since players mostly fill the first ones."""
    return [button for button in party.free_buttons()[::-1] if button in context.settings.wired_seats()]
