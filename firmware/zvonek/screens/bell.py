"""The bell game on the screen."""

from micropython import const

from zvonek.draw.canvas import on_the_stack
from zvonek.play import events
from zvonek.screens import tunes
from zvonek.screens.bell_table import BellTable
from zvonek.screens.game import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.play.bell import Play
    from zvonek.screens.kit import Kit

_FLIGHT_MS = const(330)
_LANDED_BY_MS = const(60)  # before the table is live again


class Screen(GameScreen):
    play: "Play"
    table: BellTable

    def __init__(self, kit: "Kit", _: None) -> None:
        super().__init__(kit, BellTable)
        self._fly_at = -1
        self._won = False
        self._flipper = -1  # who has turned a card that the tags do not show yet
        self.tags.mark("out")
        self.tags.keep_inks("card_back")

    def turns_cards_by_hand(self) -> bool:
        return not self.play.setup["tempo"]

    def show_table(self) -> None:
        self._fly_at = -1
        self.table.lay(self.play.game.tops, self.play.game.out)
        self._show_tags()

    def show_event(self, event: int, now: int) -> None:
        play = self.play
        if event == events.CARD:
            self.reveal_card()
            self.kit.sound(tunes.CARD)
            if self._flipper >= 0:  # cards turned by hand may outrun a slow bus
                self._show_tags()
            self.table.prepare(play.game.turn, play.next_card())
            self._flipper = play.seat
        elif event == events.OUT:
            self.kit.sound(tunes.OUT)
            self._show_tags()
        else:
            self._flipper = -1
            self._won = event == events.RIGHT
            self.show_press(self._won)
            self.kit.sound(tunes.BELL if self._won else tunes.BUZZ)
            self.table.prepare(0, None)
            self.table.explain(play.judged, play.reason)
            self._fly_at = now + play.verdict_ms - _FLIGHT_MS - _LANDED_BY_MS
            if self._won:
                self.save_soon(now)

    def animate(self, now: int) -> None:
        if 0 <= self._fly_at <= now:
            self._take_piles(self._fly_at)
            self._fly_at = -1
        self.table.flight.tick(now)

    def idle(self) -> int:
        if self._flipper < 0:
            return GameScreen.idle(self)
        self._pass_turn()
        return 0

    @on_the_stack
    def _pass_turn(self) -> None:
        seat = self._flipper
        self._flipper = -1
        game = self.play.game
        self.tags.each[seat].recount(self.next_mark(seat, self._mark_of(seat)), len(game.stacks[seat]))
        self.tags.each[game.turn].show_mark(self.next_mark(game.turn, "card_back"), True)

    def _mark_of(self, seat: int) -> str:
        game = self.play.game
        return "card_back" if seat == game.turn else "cross" if game.strikes and game.warned[seat] else ""

    def _show_tags(self) -> None:
        self._flipper = -1
        game = self.play.game
        for seat in range(len(game.stacks)):
            if game.out[seat]:
                self.show_tag(seat, "out", -1, -1)
            else:
                self.show_tag(seat, self._mark_of(seat), len(game.stacks[seat]))
        self.table.prepare(game.turn, self.play.next_card())

    def _take_piles(self, now: int) -> None:
        play = self.play
        taken = [seat for seat, card in enumerate(play.judged) if card and not play.game.tops[seat]]
        self.table.take(taken, play.seat if self._won else -1, now, _FLIGHT_MS)
