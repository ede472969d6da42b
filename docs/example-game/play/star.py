"""The pace of the star game: it deals by itself, and everybody may press."""

from zvonek.play.events import CARD, NONE
from zvonek.play.journal import FLIP, PRESS
from zvonek.play.table import Table
from zvonek.rules.star import DECK, Star

from zvonek.rules.common import VOID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.play.chance import Chance


class Play(Table):
    game: Star

    def __init__(
        self, setup: "dict[str, Any]", chance: "Chance", start: "dict[str, Any] | None", journal: bytes
    ) -> None:
        if start is None:
            start = {"pile": list(DECK)}
            chance.shuffle(start["pile"])
        self.start = start
        self.game = Star(start["pile"], len(setup["buttons"]))
        super().__init__(setup, chance, journal)

    def _apply(self, kind: int, subject: int, depth: int) -> int:
        if kind == PRESS:
            return self.game.press(subject)
        self.game.flip()
        return VOID

    def _admit(self) -> None:
        self._referee.admit((1 << len(self.best)) - 1)

    def _go_live(self, now: int) -> None:
        self._referee.reveal(now, self.game.verdict())
        self._next = self._pace(self._referee.appeared)
        if self._bots:
            self._bots.plan(self.game.verdict(), 1)

    def _pace(self, now: int) -> int:
        return now + (self.setup["tempo"] or 2000)  # 0 asks for turning by hand, which this game does not offer

    def _beat(self, now: int) -> int:
        self._move(FLIP)
        if self.game.over:
            self._rest(now, 0)  # OVER follows a closed table
            return NONE
        self._go_live(now)
        return CARD

    def _touch(self, seat: int, at: int) -> bool:
        if not self._referee.live:
            self._gestures.press(seat, at)
        return True

    def _choose(self, now: int) -> int:
        return self._pause()

    def _armed(self) -> int:
        return self._referee.heard()

    def _depth(self) -> int:
        return 0
