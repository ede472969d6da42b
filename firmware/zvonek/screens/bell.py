"""The bell game on the screen."""

from micropython import const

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
        for name in ("card_back", "out"):
            self.tags.mark(name)

    def turns_cards_by_hand(self) -> bool:
        return not self.play.setup["tempo"]

    def show_table(self) -> None:
        self._fly_at = -1
        self.table.lay(self.play.game.tops, self.play.game.out)
        self._look_ahead()

    def show_event(self, event: int, now: int) -> None:
        play = self.play
        if event == events.CARD:
            self.reveal_card()
            self.kit.sound(tunes.CARD)
            self._look_ahead(play.seat)
        elif event == events.OUT:
            self.kit.sound(tunes.OUT)
            self._look_ahead()
        else:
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

    def _look_ahead(self, only: int = -1) -> None:
        """Bring the tags up to date, or only one and that of the seat on turn, and have the next card composed."""
        game = self.play.game
        for seat in range(len(game.stacks)):
            if game.out[seat]:
                self.show_tag(seat, "out", -1, -1)
            elif seat == game.turn:
                self.show_tag(seat, "card_back", len(game.stacks[seat]))
            elif only < 0 or seat == only:
                self.show_tag(seat, "cross" if game.strikes and game.warned[seat] else "", len(game.stacks[seat]))
        self.table.prepare(game.turn, self.play.next_card())

    def _take_piles(self, now: int) -> None:
        play = self.play
        taken = [seat for seat, card in enumerate(play.judged) if card and not play.game.tops[seat]]
        self.table.take(taken, play.seat if self._won else -1, now, _FLIGHT_MS)
