"""Replays and retells a record of the fish game."""

from typing import Any

from zvonek.rules.common import RIGHT, VOID, WRONG
from zvonek.rules.fish import Fish
from zvonek_tools.games.fish.record import Record
from zvonek_tools.records.retelling import GameRetelling, Move, card_count

_VERDICTS = {RIGHT: "Right: it is a fish.", WRONG: "Wrong: it is a boot.", VOID: "Void: no card is showing."}


class Retelling(GameRetelling[Record, Fish]):
    MOVES = '"flip" and "press N"'

    def lay_out(self, record: Record) -> Fish:
        return Fish(record.pile, record.catches, record.first - 1, **record.options)

    def describe(self) -> str:
        words = f"Catch a Fish for {self.game.players} players."
        return f"{words} The pile has {card_count(len(self.game.pile))}."

    def position(self) -> dict[str, Any]:
        return {"pile": self.game.pile, "card": self.game.card}

    def make(self, move: Move, number: int) -> str | None:
        match move:
            case ["flip"]:
                name, card = self.names[self.game.turn], self.game.flip()
                return f"{name} turns a {card}." if card else "The pile is empty."
            case ["press", int(seat_number)]:
                seat = self.seat(seat_number)
                return f"{self.names[seat]} presses{self.notes.timing(number)}. {_VERDICTS[self.game.press(seat)]}"
        return None
