"""Replays and retells a record of the bell game."""

from functools import cache
from typing import Any

from zvonek.rules import bell
from zvonek.rules.bell import Bell
from zvonek.rules.common import RIGHT, VOID, IllegalMove
from zvonek_tools.games.bell.record import Record, read_card
from zvonek_tools.records.retelling import GameRetelling, Move, card_count, joined

_FRUIT_WORDS = {
    "B": ("a banana", "bananas"),
    "P": ("a plum", "plums"),
    "S": ("a strawberry", "strawberries"),
    "L": ("a lemon", "lemons"),
}
_ANIMAL_WORDS = {"elephant": "an elephant", "monkey": "a monkey", "pig": "a pig"}
_DISLIKES = {"elephant": "S", "monkey": "L"}


@cache
def _in_words(card: str) -> str:
    if card in _ANIMAL_WORDS:
        return _ANIMAL_WORDS[card]
    counts = ((card.count(fruit), one, many) for fruit, (one, many) in _FRUIT_WORDS.items())
    return joined([one if count == 1 else f"{count} {many}" for count, one, many in counts if count])


class Retelling(GameRetelling[Record, Bell]):
    MOVES = '"flip" and "ring N"'

    def lay_out(self, record: Record) -> Bell:
        return Bell(record.stacks, record.first - 1, **record.options)

    def describe(self) -> str:
        game = self.game
        end = "to the last card" if game.ending == "all-cards" else "until the last two have played a round"
        words = f"Ring and Win for {game.players} players, {end}."
        if game.rounds:
            words += f" It ends with round {game.rounds} at the latest."
        if not game.strikes:
            words += " Wrong rings put nobody out."
        if game.lone_animal:
            words += " An animal with no fruit calls for a ring."
        return words

    def position(self) -> dict[str, Any]:
        game = self.game
        out = [seat for seat, is_out in enumerate(game.out, 1) if is_out]
        return {"stacks": game.stacks, "piles": game.piles, "bell": game.bell, "out": out}

    def face_down(self) -> list[list[str]]:
        return self.game.stacks

    def card(self, word: str) -> str:
        try:
            return read_card(word)
        except ValueError as error:
            raise IllegalMove(f"a shuffled card {error}") from None

    def make(self, move: Move, number: int) -> str | None:
        match move:
            case ["flip"]:
                return self._flip()
            case ["ring", int(seat)]:
                ringer = self.seat(seat)
                return f"{self.names[ringer]} rings{self.notes.timing(number)}. {self._ring(ringer)}"
        return None

    def _flip(self) -> str:
        name = self.names[self.game.turn]
        if card := self.game.flip():
            return f"{name} turns {_in_words(card)}."
        return f"{name} has no card to turn and is out.{self._who_is_left()}"

    def _ring(self, seat: int) -> str:
        game, name = self.game, self.names[seat]
        # A ring clears the table, so everything that the story needs is read before the move is made.
        why = self._why(seat)
        stack, pile, under_bell = len(game.stacks[seat]), len(game.piles[seat]), len(game.bell)
        others_stay = game.pledged[seat] and sum(map(len, game.piles)) > pile
        last_round = game.last_round()

        verdict = game.ring(seat)
        if verdict == VOID:
            return f"Void: {why}."
        if verdict == RIGHT:
            words = f"Right: {why}. {name} wins {card_count(len(game.stacks[seat]) - stack)}"
            if under_bell:
                words += f", {under_bell} from under the bell"
            if others_stay:
                words += f". The other piles stay, as {name} had cards under the bell"
            return words + "."
        if last_round:
            (rival,) = (other for other in range(game.players) if other != seat and not game.out[other])
            return f"Wrong: {why}. In the last round that gives {self.names[rival]} all the cards on the table."
        if game.out[seat]:
            lost = f"{name} is out, with {card_count(stack + pile)} under the bell"
            return f"Wrong: {why}. That is twice in a row: {lost}.{self._who_is_left()}"
        if pile:
            return f"Wrong: {why}. {name} puts {card_count(pile)} under the bell."
        return f"Wrong: {why}. {name} has no pile to lose."

    def _why(self, seat: int) -> str:
        game = self.game
        if game.out[seat]:
            return f"{self.names[seat]} is out"
        if game.between_rounds:
            return "the round is over and no new card is turned yet"
        fruit = [card for card in game.tops if card and card not in bell.ANIMALS]
        animals = [animal for animal in _DISLIKES if animal in game.tops]
        match game.reason():
            case bell.DISLIKE:
                animal = next(animal for animal in animals if _DISLIKES[animal] in "".join(fruit))
                return f"the {animal} dislikes the {_FRUIT_WORDS[_DISLIKES[animal]][0].removeprefix('a ')} in sight"
            case bell.PIG:
                return "a pig is in sight"
            case bell.NO_FRUIT:
                return "no fruit is in sight"
            case bell.ANIMAL:
                disliked = " or ".join(_FRUIT_WORDS[_DISLIKES[animal]][1] for animal in animals)
                seen = joined([_ANIMAL_WORDS[animal] for animal in animals])
                return f"{seen} {'are' if len(animals) > 1 else 'is'} in sight, and no {disliked}"
            case bell.PAIR:
                twin = next(card for card in fruit if fruit.count(card) > 1)
                owners = [name for name, top in zip(self.names, game.tops, strict=True) if top == twin]
                return f"{joined(owners)} show the same card, {_in_words(twin)}"
        return "no two cards are the same and no animal is in sight"

    def _who_is_left(self) -> str:
        """Return the sentence that follows when a player goes out, if that ends the game or starts its last round."""
        if self.game.over:
            return f" Only {self.names[self.game.turn]} is left, and takes all the cards on the table."
        return " Two players are left, so this round is the last." if self.game.last_round() else ""
