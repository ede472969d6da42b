"""The cottage game on the screen."""

from micropython import const

from zvonek.play import events
from zvonek.rules.cottage import DOVE
from zvonek.screens import tunes
from zvonek.screens.cottage_table import CottageTable
from zvonek.screens.game import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.play.cottage import Play
    from zvonek.screens.kit import Kit

_FLIGHT_MS = const(350)


class Screen(GameScreen):
    play: "Play"
    table: CottageTable

    def __init__(self, kit: "Kit", _: None) -> None:
        super().__init__(kit, CottageTable)
        self.table.lay((), self.play.dove)
        for name in ("hand", "basket"):
            self.tags.mark(name)

    def show_table(self) -> None:
        game = self.play.game
        self.table.lay(game.turned, self.play.dove, game.phase == DOVE)
        self.table.give_turn(game.turn)
        for seat in range(len(game.hands)):
            on_turn = seat == game.turn
            self.show_tag(seat, "hand" if on_turn else "", len(game.hands[seat]), on_turn)
        self._look_ahead()

    def show_event(self, event: int, now: int) -> None:
        play, table = self.play, self.table
        if event == events.CARD:  # the same for a safe card and a guarded one
            self.reveal_card()
            self.kit.sound(tunes.CARD)
            table.turned.add(play.card or "")
            self._look_ahead()
        elif event == events.DOVE:
            self.kit.sound(tunes.CLICK)
            table.lay((), play.dove, True)
        elif event == events.HINT:
            self.kit.sound(tunes.COO)
            table.raise_alarm(play.dove, now)
        elif event == events.WRONG:
            self.show_press(False)
            self.kit.sound(tunes.BUZZ)
            table.explain(play.card if play.game.turned else None, play.dove, False)
            if len(play.game.pile) != table.pile.value:
                table.flight.launch([self.tags.each[play.seat]], table.pile, now, _FLIGHT_MS)
        else:
            self._end_turn(event, now)

    def animate(self, now: int) -> None:
        self.table.show_holding(self.play.holder >= 0 and self.play.fill(now) > 0)
        self.table.tick(now)

    def _end_turn(self, event: int, now: int) -> None:
        play, table = self.play, self.table
        tag = self.tags.each[play.seat]
        if event == events.KEPT:
            self.kit.sound(tunes.KEPT)
            self.show_tag(play.seat, "basket", play.game.score(play.seat), 1)
        elif event == events.RIGHT:
            self.show_press(True)
            self.kit.sound(tunes.RESCUE)
        else:
            self.kit.sound(tunes.WITCH)
            self.show_tag(play.seat, "cross", play.game.score(play.seat), 1)
        if event != events.KEPT:
            table.catch(play.dove, event == events.RIGHT, now)
        table.flight.launch([table.turned], table.house if event == events.CAUGHT else tag, now, _FLIGHT_MS)
        table.turned.show(())
        self.save_soon(now)

    def _look_ahead(self) -> None:
        pile = self.play.game.pile
        self.table.pile.show(len(pile))
        self.table.prepare(pile[0] if pile else None)
