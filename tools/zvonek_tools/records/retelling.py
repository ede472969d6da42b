"""The part of a replay that all games share: the loop over the moves, and the opening and closing lines."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from zvonek.rules.common import IllegalMove
from zvonek_tools.errors import ZvonekError
from zvonek_tools.records import fields
from zvonek_tools.records.notes import Notes
from zvonek_tools.records.record import GameRecord

Move = list[str | int]  # "Grab 2 at 1" is ["grab", 2, "at", 1]
_MAX_MOVE_LENGTH = 2000  # The limit is high because a shuffle names every card.
_TOKEN = re.compile(r"([0-9]+)|([a-z]+|\S)")


class Rules(Protocol):
    players: int
    turn: int

    @property
    def over(self) -> bool: ...
    def scores(self) -> list[int]: ...
    def winners(self) -> list[int]: ...


Game = TypeVar("Game", bound=Rules)
Record = TypeVar("Record", bound=GameRecord)


def card_count(count: int) -> str:
    return {0: "no cards", 1: "1 card"}.get(count, f"{count} cards")


def joined(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]


class GameRetelling(ABC, Generic[Record, Game]):
    """One record being played out. A game's `retelling.py` subclasses this as `Retelling`."""

    MOVES: ClassVar[str]  # This lists the game's moves, for the error message about an unknown move.

    def __init__(self, record: Record) -> None:
        self.game = self.lay_out(record)
        self.moves = record.moves
        self.notes = Notes(record.notes, record.players)
        self.names = self.notes.names

    @abstractmethod
    def lay_out(self, record: Record) -> Game:
        """The starting position."""

    @abstractmethod
    def describe(self) -> str:
        """The game and its options, in words."""

    @abstractmethod
    def make(self, move: Move, number: int) -> str | None:
        """Make the move and say what happened; None if the game has no such move."""

    @abstractmethod
    def position(self) -> dict[str, Any]:
        """The game's own keys of the final state."""

    def face_down(self) -> list[list[str]]:
        """The rules' live lists of face-down cards, which a `shuffle` move reorders.

        Empty if the game never shuffles.
        """
        return []

    def card(self, word: str) -> str:
        """The rules' spelling of a card."""
        return word

    def seat(self, number: int) -> int:
        if not 1 <= number <= self.game.players:
            raise IllegalMove(f"there is no such seat; the seats are 1 to {self.game.players}")
        return number - 1

    def play(self) -> Iterator[str]:
        """Make the moves, yielding the story line by line."""
        yield self.describe()
        for seat, count in enumerate(self.game.scores()):
            yield f"{self.notes.introduction(seat)} has {card_count(count)}{' and starts' * (seat == self.game.turn)}."
        yield ""
        width = len(str(len(self.moves))) + 2
        for number, written in enumerate(self.moves, 1):
            try:
                yield f"{number:{width}}. {self._make_written(written, number)}"
            except IllegalMove as error:
                raise ZvonekError(f"move {number} ({fields.shown(written)}): {error}") from error
        if self.moves:
            yield ""
        yield from self._result()

    def state(self) -> dict[str, Any]:
        game = self.game
        return {
            "over": game.over,
            "turn": None if game.over else game.turn + 1,
            "scores": game.scores(),
            "winners": [seat + 1 for seat in game.winners()],
            **self.position(),
        }

    def _make_written(self, written: object, number: int) -> str:
        if self.game.over:
            raise IllegalMove("the game is over")
        text = " ".join(written.lower().split()) if isinstance(written, str) else ""
        tokens = _TOKEN.findall(text) if len(text) <= _MAX_MOVE_LENGTH else []
        move: Move = [int(digits) if digits else word for digits, word in tokens]
        story = self._shuffle(move[1:]) if move[:1] == ["shuffle"] else self.make(move, number)
        if story is None:
            raise IllegalMove(f"this game has no such move; its moves are {self.MOVES}")
        return story

    def _shuffle(self, words: Move) -> str:
        orders = [[self.card(word) for word in part.split()] for part in " ".join(map(str, words)).split("/")]
        if [sorted(order) for order in orders] != [sorted(cards) for cards in self.face_down()]:
            raise IllegalMove('a shuffle must name just the face-down cards, with a "/" between two seats\' stacks')
        for cards, order in zip(self.face_down(), orders, strict=True):
            cards[:] = order
        return "The face-down cards are shuffled."

    def _result(self) -> Iterator[str]:
        winners = [self.names[seat] for seat in self.game.winners()]
        if not self.game.over:
            yield f"The game is not over: {self.names[self.game.turn]} is on turn."
        else:
            yield f"The game is over: {joined(winners)} {'share the win' if len(winners) > 1 else 'wins'}."
        scores = zip(self.names, self.game.scores(), strict=True)
        yield joined([f"{name} has {card_count(score)}" for name, score in scores]) + "."
