"""The star game on the screen. It borrows the cottage's layout, and so needs no new pictures for its cards."""

from zvonek.play import events
from zvonek.rules.star import DECK
from zvonek.screens import tunes
from zvonek.screens.flight import Flight
from zvonek.screens.game import GameScreen
from zvonek.screens.tags import Tags

from zvonek.draw.card import Card
from zvonek.draw.palette import CARD
from zvonek.draw.reveal import Reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


class StarTable:
    def __init__(self, kit: "Kit", buttons: list[int]) -> None:
        look = kit.art.table("cottage")
        self.reveal = Reveal(kit.display, [look["face"], look["face"]], kit.board.buttons.poll)
        self.tags = Tags(kit, buttons)
        self.card = Card(kit.display, look["card"], CARD)
        self.faces = {kind: (kit.art.sprite(kind, look["face"]),) for kind in set(DECK)}
        self.flight = Flight(kit.display, kit.art.sprite("card_back", look["flying"]), 1)


class Screen(GameScreen):
    def __init__(self, kit: "Kit", _: None) -> None:
        super().__init__(kit, StarTable)

    def show_table(self) -> None:
        self.table.card.show(self.table.faces.get(self.play.game.card), CARD)
        for seat, score in enumerate(self.play.game.scores()):
            self.show_tag(seat, "", score)
        self._look_ahead()

    def show_event(self, event: int, now: int) -> None:
        if event == events.CARD:
            self.reveal_card()
            self._look_ahead()
        else:
            self.show_press(event == events.RIGHT)
            self.kit.sound(tunes.BELL if event == events.RIGHT else tunes.BUZZ)
            self.table.flight.launch([self.table.card], self.tags.each[self.play.seat], now, 350)
            self.save_soon(now)

    def animate(self, now: int) -> None:
        self.table.flight.tick(now)

    def _look_ahead(self) -> None:
        pile = self.play.game.pile
        self.table.reveal.prepare(self.table.card, self.table.faces[pile[0]] if pile else None)
