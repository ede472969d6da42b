"""A picture at each seat's place, and a caption across the middle."""

from zvonek.draw.items import Box, Picture
from zvonek.screens.menus import Menu
from zvonek.screens.palette import CARD, GOLD, SHADE
from zvonek.screens.tags import FACES, Tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit
    from zvonek.screens.party import Party


class Roster(Menu):
    def __init__(self, kit: "Kit", buttons: list[int]) -> None:
        super().__init__(kit)
        self.look = look = kit.art.table("roster")
        self.tags = Tags(kit, buttons)
        self.boxes = [Box(kit.display, self.tags.beside(seat, look["box"]), SHADE) for seat in range(len(buttons))]
        self._pictures = [Picture(box, (box.x, box.y, box.width, box.height)) for box in self.boxes]
        self._names = [""] * len(buttons)
        self.band = Box(kit.display, look["band"], SHADE)
        self._icon = Picture(self.band, look["icon"])
        self.caption = Picture(self.band, look["caption"])
        self.add_ring(look["ring"], self.band)

    def show_seat(self, seat: int, picture: str, taken: bool, chosen: bool = False) -> None:
        self.boxes[seat].fill(GOLD if chosen else CARD if taken else SHADE)
        if picture != self._names[seat]:
            self._names[seat] = picture
            self._pictures[seat].show(self.kit.art.sprite(picture, self.look["face"]) if picture else None)

    def say(self, icon: str, caption: str, chosen: bool = False) -> None:
        self.band.fill(GOLD if chosen else SHADE)
        self._icon.show(self.kit.art.sprite(icon, self._icon.width))
        self.caption.show(self.kit.text("band." + caption))


class RosterMenu(Roster):
    """A tap moves along the seats, and then along the further entries, which show in the caption."""

    def __init__(self, kit: "Kit", party: "Party", buttons: list[int], further: tuple[str, ...]) -> None:
        super().__init__(kit, buttons)
        self.party = party
        self.entries: list[int | str] = list(buttons)
        self.entries += further
        self.index = 0
        self.refresh()

    if TYPE_CHECKING:

        def refresh(self) -> None:
            """Show the party, and which entry is picked out."""

    def on_tap(self) -> None:
        self.index = (self.index + 1) % len(self.entries)
        self.refresh()


def face_of(role: int) -> str:
    """Nobody has said that the player with no head start is an adult, so a tick stands for them."""
    return FACES[role] if role else "tick"
