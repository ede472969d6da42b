"""The fish game on the screen: one card in the middle, and a tag at each seat."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.card import Card
from zvonek.draw.palette import CARD
from zvonek.draw.reveal import Reveal
from zvonek.engine import events
from zvonek.games.fish.play import FishPlay
from zvonek.rules.fish import KINDS
from zvonek.saves import SavedGame
from zvonek.ui import tunes
from zvonek.ui.flight import Flight
from zvonek.ui.game_view import GameView
from zvonek.ui.tags import Tags

_FLIGHT_MS = 350


class FishTabletop:
    def __init__(self, context: Context, buttons: list[int]) -> None:
        look = assets.layout("fish")
        self.reveal = Reveal(context.display, [look["face"], look["face"]], context.board.buttons.poll)
        self.tags = Tags(context, buttons)
        self.card = Card(context.display, look["card"], CARD)
        self.faces = {kind: (assets.sprite(kind, look["face"]),) for kind in KINDS}
        self.flight = Flight(context.display, assets.sprite("card_back", look["flying"]), 1)


class FishView(GameView):
    play: FishPlay

    def __init__(self, context: Context, game: SavedGame) -> None:
        super().__init__(context, game)
        self.tabletop = FishTabletop(context, self.play.setup.buttons)
        self.seat_players(self.tabletop.tags, self.tabletop.reveal, self.tabletop.flight)

    def show_table(self) -> None:
        rules = self.play.rules
        self.tabletop.card.show(self.tabletop.faces[rules.card] if rules.card else None, CARD)
        for seat, score in enumerate(rules.scores()):
            self.show_tag(seat, "", score)
        self._look_ahead()

    def show_event(self, event: int, now: int) -> None:
        if event == events.CARD:
            self.reveal_card()
            self.context.sound(tunes.CARD)
            self._look_ahead()
            return
        self.show_press(event == events.RIGHT_PRESS)
        self.context.sound(tunes.BELL if event == events.RIGHT_PRESS else tunes.BUZZ)
        if event == events.RIGHT_PRESS:
            self.tabletop.flight.launch([self.tabletop.card], self.tags.each[self.play.seat], now, _FLIGHT_MS)
        self.save_soon(now)

    def animate(self, now: int) -> None:
        self.tabletop.flight.tick(now)

    def _look_ahead(self) -> None:
        pile = self.play.rules.pile
        self.tabletop.reveal.prepare(self.tabletop.card, self.tabletop.faces[pile[0]] if pile else None)


VIEW = FishView
