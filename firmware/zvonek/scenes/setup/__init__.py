"""The screens on which the players are chosen, and a base class for those that show a face at each button."""

from zvonek.context import Context
from zvonek.draw.sprites import Sprite
from zvonek.party import Party
from zvonek.ui.tile_menu import TileMenu

WAY_BACK_MS = 20_000  # On a board without a menu button, waiting for this long leads back to the home menu.


class PartyMenu(TileMenu):
    def __init__(self, context: Context, party: Party, icon: str, caption: str) -> None:
        super().__init__(context, icon, caption)
        self.party = party

    def show_player(self, button: int, words: Sprite | None = None) -> None:
        age = self.party.age(button)
        self.show_tile(button, self.party.face(button), words, "head_start_%d" % age if age else "")
