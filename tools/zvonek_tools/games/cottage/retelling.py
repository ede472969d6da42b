"""Replays and retells a record of the cottage game."""

from typing import Any

from zvonek.rules.common import RIGHT, VOID, IllegalMove
from zvonek.rules.cottage import ALARM, KINDS, Cottage
from zvonek_tools.games.cottage.record import Record
from zvonek_tools.records import fields
from zvonek_tools.records.retelling import GameRetelling, Move, card_count


def _in_words(card: str) -> str:
    return "an almond" if card == "almond" else f"a {card}"


def _to_cottage(count: int) -> str:
    return f"{card_count(count)} {'goes' if count == 1 else 'go'} into the cottage"


class Retelling(GameRetelling[Record, Cottage]):
    MOVES = '"flip", "stop", "grab N", "grab N at K", "miss" and "dove KIND"'

    def lay_out(self, record: Record) -> Cottage:
        return Cottage(record.pile, record.hands, record.dove, record.first - 1, **record.options)

    def describe(self) -> str:
        game = self.game
        return (
            f"The Gingerbread Cottage for {game.players} players{'' if game.rescue else ', without rescue'}. "
            f"The pile has {card_count(len(game.pile))}, "
            f"and the dove guards the {game.dove}s{'' if game.dove_moves else ' throughout'}."
        )

    def position(self) -> dict[str, Any]:
        return {key: getattr(self.game, key) for key in ("phase", "dove", "pile", "turned", "hands", "cottage")}

    def face_down(self) -> list[list[str]]:
        return [self.game.pile]

    def make(self, move: Move, number: int) -> str | None:
        game = self.game
        name, turned = self.names[game.turn], len(game.turned)
        match move:
            case ["flip"]:
                return self._flip()
            case ["stop"]:
                game.stop()
                return f"{name} stops and keeps {card_count(turned)}."
            case ["grab", int(seat)]:
                return self._grab(self.seat(seat), 0, number)
            case ["grab", int(seat), "at", int(depth)]:
                return self._grab(self.seat(seat), depth, number)
            case ["miss"]:
                game.miss()
                return f"Nobody grabs in time, and {_to_cottage(turned)}."
            case ["dove", str(kind)]:
                if kind not in KINDS:
                    raise IllegalMove(f"there is no such gingerbread; {fields.hint(kind, KINDS)}")
                stays = kind == game.dove
                game.place_dove(kind)
                return f"{name} {'leaves the dove on' if stays else 'moves the dove to'} the {kind}s."
        return None

    def _flip(self) -> str:
        game = self.game
        name, turned = self.names[game.turn], len(game.turned) + 1
        card = game.flip()
        words = f"{name} turns {_in_words(card)}"
        if game.phase == ALARM:
            return f"{words}, which the dove guards. Alarm!"
        if card == game.dove:
            return f"{words}, which the dove guards, and {_to_cottage(turned)}."
        return f"{words}, the last card, and keeps {card_count(turned)}." if game.over else f"{words}."

    def _grab(self, seat: int, depth: int, number: int) -> str:
        game, name = self.game, self.names[seat]
        words = f"{name} grabs{self.notes.timing(number)}."
        turned, last_gained = len(game.turned), game.hands[seat][-1:]
        try:
            verdict = game.grab(seat, depth)
        except ValueError:  # The seat has been checked, so only the depth can be wrong.
            raise IllegalMove(f"the card cannot go in that deep: the pile has {card_count(len(game.pile))}") from None
        if verdict == VOID:
            return f"{words} Void: {self._why_void(seat)}."
        if verdict == RIGHT:
            rest = f", and {_to_cottage(turned - 1)}" if turned > 1 else ""
            return f"{words} Right: the alarm is on. {name} gets the {game.dove}{rest}."
        if last_gained:
            return f"{words} False: no alarm is on. {name} puts {_in_words(last_gained[0])} back into the pile."
        return f"{words} False: no alarm is on. {name} has no card to lose, and is barred until the turn passes."

    def _why_void(self, seat: int) -> str:
        if not self.game.rescue:
            return "this game has no rescue"
        if seat == self.game.turn:
            return "the player on turn cannot grab"
        if self.game.barred[seat]:
            return f"{self.names[seat]} is barred until the turn passes"
        return "the dove is being placed"
