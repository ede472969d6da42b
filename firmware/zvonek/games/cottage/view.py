"""The cottage game on the screen."""

from micropython import const

from zvonek.context import Context
from zvonek.engine import events
from zvonek.games.cottage.play import CAUGHT, DOVE_MOVED, HINT, KEPT, CottagePlay
from zvonek.games.cottage.tabletop import CottageTabletop
from zvonek.games.cottage.tunes import COO_TUNE, RESCUE_TUNE, WITCH_TUNE
from zvonek.rules.cottage import DOVE
from zvonek.saves import SavedGame
from zvonek.ui import tunes
from zvonek.ui.game_view import GameView

_FLIGHT_MS = const(350)


class CottageView(GameView):
    play: CottagePlay

    def __init__(self, context: Context, game: SavedGame) -> None:
        super().__init__(context, game)
        self.tabletop = CottageTabletop(context, self.play.setup.buttons)
        self.seat_players(self.tabletop.tags, self.tabletop.reveal, self.tabletop.flight)
        self.tabletop.lay((), self.play.dove)
        for name in ("hand", "basket"):
            self.tags.mark(name)

    def show_table(self) -> None:
        rules = self.play.rules
        self.tabletop.lay(rules.turned, self.play.dove, rules.phase == DOVE)
        self.tabletop.give_turn(rules.turn)
        for seat in range(len(rules.hands)):
            on_turn = seat == rules.turn
            self.show_tag(seat, "hand" if on_turn else "", len(rules.hands[seat]), on_turn)
        self._look_ahead()

    def show_event(self, event: int, now: int) -> None:
        play, tabletop = self.play, self.tabletop
        if event == events.CARD:  # the same for a safe card and a guarded one
            self.reveal_card()
            self.context.sound(tunes.CARD)
            tabletop.turned.add(play.card or "")
            self._look_ahead()
        elif event == DOVE_MOVED:
            self.context.sound(tunes.CLICK)
            tabletop.lay((), play.dove, True)
        elif event == HINT:
            self.context.sound(COO_TUNE)
            tabletop.raise_alarm(play.dove, now)
        elif event == events.WRONG:
            self.show_press(False)
            self.context.sound(tunes.BUZZ)
            tabletop.explain(play.card if play.rules.turned else None, play.dove, False)
            if len(play.rules.pile) != tabletop.pile.value:
                tabletop.flight.launch([self.tags.each[play.seat]], tabletop.pile, now, _FLIGHT_MS)
        else:
            self._end_turn(event, now)

    def animate(self, now: int) -> None:
        self.tabletop.show_holding(self.play.gestures.fill(now) > 0)
        self.tabletop.tick(now)

    def _end_turn(self, event: int, now: int) -> None:
        play, tabletop = self.play, self.tabletop
        tag = self.tags.each[play.seat]
        if event == KEPT:
            self.context.sound(tunes.KEPT)
            self.show_tag(play.seat, "basket", play.rules.score(play.seat), 1)
        elif event == events.RIGHT:
            self.show_press(True)
            self.context.sound(RESCUE_TUNE)
        else:
            self.context.sound(WITCH_TUNE)
            self.show_tag(play.seat, "cross", play.rules.score(play.seat), 1)
        if event != KEPT:
            tabletop.catch(play.dove, event == events.RIGHT, now)
        tabletop.flight.launch([tabletop.turned], tabletop.house if event == CAUGHT else tag, now, _FLIGHT_MS)
        tabletop.turned.show(())
        self.save_soon(now)

    def _look_ahead(self) -> None:
        pile = self.play.rules.pile
        self.tabletop.pile.show(len(pile))
        self.tabletop.prepare(pile[0] if pile else None)
