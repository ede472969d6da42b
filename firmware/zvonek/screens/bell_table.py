"""What the bell game's table looks like. The game and its lesson share it."""

from zvonek.draw.card import Card
from zvonek.draw.items import Picture
from zvonek.draw.reveal import Reveal
from zvonek.rules.bell import ANIMAL, DECK, DISLIKE, NO_FRUIT, NOTHING, PAIR, PIG
from zvonek.screens import seating
from zvonek.screens.flight import Flight
from zvonek.screens.palette import CARD, FADED, RIGHT, SHADE, WRONG
from zvonek.screens.tags import Tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zvonek.draw.pack import Sprite
    from zvonek.screens.kit import Kit

_FRUITS = {"B": "banana", "P": "plum", "S": "strawberry", "L": "lemon"}
_DISLIKES = {"elephant": "S", "monkey": "L"}


class BellTable:
    def __init__(self, kit: "Kit", buttons: list[int], places: list[int] | None = None) -> None:
        places = places or [kit.board.places[button] for button in buttons]
        columns, rows = seating.grid(places)
        look = kit.art.table("bell_%dx%d" % (columns, rows))
        self.tags = Tags(kit, buttons, columns, look["card"][0], 0, places)
        self.cards = [Card(kit.display, self.tags.beside(seat, look["card"]), CARD) for seat in range(len(buttons))]
        self.reveal = Reveal(self.cards[0], look["window"], kit.board.buttons.poll)
        self.flight = Flight(kit.display, kit.art.sprite("card_back", look["flying"]), len(buttons))
        size = look["bell"]
        self._bell = Picture(
            kit.display, ((kit.display.width - size) // 2, (kit.display.height - size) // 2, size, size)
        )
        self._bell_sprite = kit.art.sprite("bell", size)
        self._badges = {name: kit.art.sprite(name, look["badge"]) for name in ("tick", "cross", "equal", "unequal")}
        self._faces: "dict[str | None, tuple[Sprite, ...]]" = {}
        for animal in ("elephant", "monkey", "pig", "elephant_no", "monkey_no"):
            self._faces[animal] = (kit.art.sprite(animal, look["animal"]),)
        fruits = {letter: kit.art.sprite(name, look["fruit"]) for letter, name in _FRUITS.items()}
        for card in DECK:
            if card not in self._faces:
                self._faces[card] = tuple(fruits[letter] for letter in card)

    def lay(self, tops: "Sequence[str | None]", out: "Sequence[bool]" = (False, False)) -> None:
        self._bell.show(None)
        for seat in range(len(tops)):
            self.cards[seat].show(self._faces.get(tops[seat]), SHADE if out[seat] and not tops[seat] else CARD)

    def prepare(self, seat: int, card: str | None) -> None:
        self.reveal.prepare(self.cards[seat], self._faces.get(card))

    def explain(self, tops: "Sequence[str | None]", reason: int) -> None:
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
            self._bell.show(self._bell_sprite)
        target = self._bell if winner < 0 else self.tags.each[winner]
        self.flight.launch([self.cards[seat] for seat in seats], target, now, length_ms)


def _badge(card: str, tops: "Sequence[str | None]", reason: int) -> str:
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
