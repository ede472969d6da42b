"""The bell game on the screen."""

from micropython import const

from zvonek.context import Context
from zvonek.engine import events
from zvonek.games.bell.play import OUT, BellPlay
from zvonek.games.bell.tabletop import BellTabletop
from zvonek.games.bell.tunes import OUT_TUNE
from zvonek.saves import SavedGame
from zvonek.ui import tunes
from zvonek.ui.game_view import GameView

_FLIGHT_MS = const(330)
_LANDED_BY_MS = const(60)  # before the table is live again


class BellView(GameView):
    play: BellPlay

    def __init__(self, context: Context, game: SavedGame) -> None:
        super().__init__(context, game)
        self.tabletop = BellTabletop(context, self.play.setup.buttons)
        self.seat_players(self.tabletop.tags, self.tabletop.reveal, self.tabletop.flight)
        self.takes_menu_taps = not self.play.setup.tempo
        self._fly_at = -1
        self._won = False
        self._flipper = -1  # who has turned a card that the tags do not show yet
        self.tags.mark("out")
        self.tags.mark("card_back")

    def menu_tap(self, now: int) -> int:
        return self.play.turn_card(now)

    def show_table(self) -> None:
        self._fly_at = -1
        self.tabletop.lay(self.play.rules.tops, self.play.rules.out)
        self._show_tags()

    def show_event(self, event: int, now: int) -> None:
        play = self.play
        if event == events.CARD:
            self.reveal_card()
            self.context.sound(tunes.CARD)
            if self._flipper >= 0:  # cards turned by hand may outrun a slow bus
                self._show_tags()
            self.tabletop.prepare(play.rules.turn, play.next_card())
            self._flipper = play.seat
        elif event == OUT:
            self.context.sound(OUT_TUNE)
            self._show_tags()
        else:
            self._flipper = -1
            self._won = event == events.RIGHT
            self.show_press(self._won)
            self.context.sound(tunes.BELL if self._won else tunes.BUZZ)
            self.tabletop.prepare(0, None)
            self.tabletop.explain(play.judged, play.reason)
            self._fly_at = now + play.timer.verdict_ms - _FLIGHT_MS - _LANDED_BY_MS
            if self._won:
                self.save_soon(now)

    def animate(self, now: int) -> None:
        if 0 <= self._fly_at <= now:
            self._take_piles(self._fly_at)
            self._fly_at = -1
        self.tabletop.flight.tick(now)

    def idle(self) -> int:
        if self._flipper < 0:
            return GameView.idle(self)
        self._pass_turn()
        return 0

    def _pass_turn(self) -> None:
        seat = self._flipper
        self._flipper = -1
        rules = self.play.rules
        self.tags.each[seat].recount(self.next_mark(seat, self._mark_of(seat)), len(rules.stacks[seat]))
        self.tags.each[rules.turn].show_mark(self.next_mark(rules.turn, "card_back"), True)

    def _mark_of(self, seat: int) -> str:
        rules = self.play.rules
        return "card_back" if seat == rules.turn else "cross" if rules.strikes and rules.warned[seat] else ""

    def _show_tags(self) -> None:
        self._flipper = -1
        rules = self.play.rules
        for seat in range(len(rules.stacks)):
            if rules.out[seat]:
                self.show_tag(seat, "out", -1, -1)
            else:
                self.show_tag(seat, self._mark_of(seat), len(rules.stacks[seat]))
        self.tabletop.prepare(rules.turn, self.play.next_card())

    def _take_piles(self, now: int) -> None:
        play = self.play
        taken = [seat for seat, card in enumerate(play.judged) if card and not play.rules.tops[seat]]
        self.tabletop.take(taken, play.seat if self._won else -1, now, _FLIGHT_MS)
