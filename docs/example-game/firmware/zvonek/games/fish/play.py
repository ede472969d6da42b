"""The timing of the fish game: it deals by itself, and everybody may press."""

from typing import Any

from zvonek.engine.chance import Chance
from zvonek.engine.events import CARD, NONE
from zvonek.engine.journal import PRESS
from zvonek.engine.play import Play
from zvonek.engine.setup import Setup
from zvonek.rules.common import VOID
from zvonek.rules.fish import DECK, Fish

FLIP = 0  # Turning a card is the only move in the journal, apart from presses.

_USUAL_TEMPO = 2000
_IDLE_MS = 30_000


class FishPlay(Play):
    rules: Fish

    def __init__(self, setup: Setup, chance: Chance, start: dict[str, Any]) -> None:
        options: Any = setup.options
        self.rules = Fish(start["pile"], start["catches"], setup.first, **options)
        super().__init__(setup, chance)
        self.referee.admit((1 << setup.seats) - 1)

    @staticmethod
    def deal(setup: Setup, chance: Chance) -> dict[str, Any]:
        pile = list(DECK)
        chance.shuffle(pile)
        return {"pile": pile, "catches": [[] for _ in range(setup.seats)]}

    def apply(self, kind: int, subject: int, depth: int) -> int:
        if kind == PRESS:
            return self.rules.press(subject)
        if kind != FLIP or subject:
            raise ValueError("damaged journal")
        self.rules.flip()
        return VOID

    def open_table(self, now: int) -> None:
        self.referee.reveal(now, self.rules.verdict())
        self.race.bots.plan(self.rules.verdict(), 1)
        self.start_waiting()

    def wait_ms(self) -> int:
        # A tempo of 0 asks for turning by hand, which this game does not offer.
        return self.setup.tempo or _USUAL_TEMPO

    def move_on(self, now: int) -> int:
        if self.race.people and now - self.timer.heard_at > _IDLE_MS:
            return self.pause()
        self.move(FLIP)
        if self.rules.over:
            self.show_verdict(now)  # The engine looks for the end of the game when a verdict has been shown.
            return NONE
        self.open_table(now)
        return CARD

    def press(self, seat: int, at: int) -> bool:
        self.timer.heard_at = at
        return True


PLAY = FishPlay
