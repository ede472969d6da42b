"""What the bell game's table looks like. The game and its lesson share it."""

from typing import Sequence

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.card import Card, Face
from zvonek.draw.items import Picture
from zvonek.draw.palette import CARD, FADED, RIGHT, SHADE, WRONG
from zvonek.draw.reveal import Reveal
from zvonek.rules.bell import ANIMAL, DISLIKE, FRUITS, NO_FRUIT, NOTHING, PAIR, PIG
from zvonek.ui import seating
from zvonek.ui.flight import Flight
from zvonek.ui.tags import Tags

_PICTURES = {"B": "banana", "P": "plum", "S": "strawberry", "L": "lemon"}
_DISLIKES = {"elephant": "S", "monkey": "L"}


class BellTabletop:
    def __init__(self, context: Context, buttons: list[int], places: list[int] | None = None) -> None:
        places = places or [context.board.places[button] for button in buttons]
        columns, rows = seating.grid(places)
        look = assets.layout("bell_%dx%d" % (columns, rows))
        self.reveal = Reveal(context.display, look["window"], context.board.buttons.poll)
        self._faces = _load_faces(context, look["fruit"], look["animal"])
        self.tags = Tags(context, buttons, columns, look["card"][0], 0, places)
        self.cards = [Card(context.display, self.tags.beside(seat, look["card"]), CARD) for seat in range(len(buttons))]
        # One row of cards leaves room for the bell to stand; between two it shows only to take a pile.
        size = look["bell"]
        y = self.tags.beside(0, [size, size], look["bell_depth"])[1]
        self.bell = Picture(context.display, ((context.display.width - size) // 2, y, size, size))
        self._bell_sprite = assets.sprite("bell", size)
        self.bell_stands: bool = look["bell_stands"]
        self.flight = Flight(context.display, assets.sprite("card_back", look["flying"]), len(buttons))
        self._badges = {name: assets.sprite(name, look["badge"]) for name in ("tick", "cross", "equal", "unequal")}

    def lay(self, tops: Sequence[str | None], out: Sequence[bool] = (False, False)) -> None:
        self.bell.show(self._bell_sprite if self.bell_stands else None)
        for seat in range(len(tops)):
            self.cards[seat].show(self._faces.get(tops[seat]), SHADE if out[seat] and not tops[seat] else CARD)

    def prepare(self, seat: int, card: str | None) -> None:
        self.reveal.prepare(self.cards[seat], self._faces.get(card))

    def explain(self, tops: Sequence[str | None], reason: int) -> None:
        """Mark the cards that made a ring right or wrong, and fade the others."""
        colour = WRONG if reason in (DISLIKE, NOTHING) else RIGHT
        for seat, card in enumerate(tops):
            badge = card and _badge(card, tops, reason)
            if badge == "cross" and card in _DISLIKES:
                self.cards[seat].show(self._faces[card + "_no"], colour)
            elif badge:
                self.cards[seat].show(self._faces[card], colour, self._badges[badge])
            elif self.cards[seat].colour != SHADE:
                self.cards[seat].show(self._faces.get(card), FADED)

    def take(self, seats: list[int], winner: int, now: int, length_ms: int) -> None:
        """These seats' piles fly to the winner or, with none, under the bell."""
        for seat in seats:
            self.cards[seat].show(None, FADED)
        if winner < 0 and seats:
            self.bell.show(self._bell_sprite)
        target = self.bell if winner < 0 else self.tags.each[winner]
        self.flight.launch([self.cards[seat] for seat in seats], target, now, length_ms)


def _load_faces(context: Context, fruit_size: int, animal_size: int) -> dict[str | None, Face]:
    faces: dict[str | None, Face] = {}
    for animal in ("elephant", "monkey", "pig", "elephant_no", "monkey_no"):
        faces[animal] = (assets.sprite(animal, animal_size),)
    fruits = {letter: assets.sprite(name, fruit_size) for letter, name in _PICTURES.items()}
    for first in FRUITS:  # every face that a card has room for, so that the deck can be edited
        for card in [first] + [first + second for second in FRUITS[FRUITS.index(first) :]]:
            faces[card] = tuple(fruits[letter] for letter in card)
    return faces


def _badge(card: str, tops: Sequence[str | None], reason: int) -> str:
    if reason == DISLIKE:
        for animal, letter in _DISLIKES.items():
            disliked = [top for top in tops if top and letter in top]
            if animal in tops and disliked and (card == animal or card in disliked):
                return "cross"
    elif reason == NOTHING:
        return "unequal"
    elif reason == PAIR:
        return "equal" if tops.count(card) > 1 else ""
    elif (reason == PIG and card == "pig") or (reason in (ANIMAL, NO_FRUIT) and card in _DISLIKES):
        return "tick"
    return ""
