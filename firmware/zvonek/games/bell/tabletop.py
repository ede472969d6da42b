"""Draws the bell game's table. The game and its lesson share it.

Sprites that only a verdict needs are read from flash during that verdict, and are released when the cards are laid
again.
"""

from typing import Any, Iterable, Iterator, Sequence

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.card import Card, Face
from zvonek.draw.items import Item
from zvonek.draw.palette import CARD, FADED, RIGHT, SHADE, WRONG
from zvonek.draw.reveal import Reveal
from zvonek.games.bell.desk_bell import DeskBell
from zvonek.rules.bell import ANIMAL, ANIMALS, DISLIKE, MAX_FRUITS, NOTHING, PAIR, PIG
from zvonek.ui import seating
from zvonek.ui.flight import Flight
from zvonek.ui.tags import Tags

FLIGHT_MS = const(450)

_SWING_MS = const(110)
_SWINGS = const(5)
_PICTURES = {"B": "banana", "P": "plum", "S": "strawberry", "L": "lemon"}
_DISLIKES = {"elephant": "S", "monkey": "L"}


class BellTabletop:
    def __init__(
        self, context: Context, buttons: list[int], deck: Iterable[str], places: list[int] | None = None
    ) -> None:
        """`deck` has every card face that can appear. The face with the most fruit sets the size of all fruit."""
        places = places or [context.board.places[button] for button in buttons]
        columns, rows = seating.grid(places)
        look = assets.layout("bell_%dx%d" % (columns, rows))
        display = context.display
        self._animal_size: int = look["animal"]
        self._badge_size: int = look["badge"]
        self.back_size: int = look["back"]
        fruits = max([2] + [len(card) for card in deck if card not in ANIMALS])
        size = _fruit_size(look, fruits)
        self._faces = _load_faces(deck, size, self._animal_size)
        self.tags = tags = Tags(context, buttons, columns, look["card"][0], 0, places)
        depth = look.get("card_depth", -1)
        self.cards = [Card(display, tags.beside(seat, look["card"], depth), CARD) for seat in range(len(buttons))]
        self.bell = DeskBell(tags, tags.beside(0, [0, look["bell"]], look["bell_depth"])[1], look["bell"])
        self.flight = Flight(display, assets.sprite("card_back", assets.layout("bell")["flying"]), 0)
        window = [max(side, self._animal_size) for side in self.cards[0].room(fruits, size)]
        if display.panel.mono:
            window[1] = look["card"][1]
            for card in self.cards:
                card.neighbour = self.bell
        self.reveal = Reveal(display, window, context.board.buttons.poll)

    def lay(self, tops: Sequence[str | None], out: Sequence[bool] = (False, False)) -> None:
        for seat in range(len(tops)):
            self.cards[seat].show(self._faces.get(tops[seat]), SHADE if out[seat] and not tops[seat] else CARD)

    def prepare(self, seat: int, card: str | None) -> None:
        self.reveal.prepare(self.cards[seat], self._faces.get(card))

    def explain(self, tops: Sequence[str | None], reason: int) -> None:
        """Mark the cards that made a ring right or wrong, and fade the others. An animal looks pleased or disgusted."""
        colour = WRONG if reason in (DISLIKE, NOTHING) else RIGHT
        badge = assets.sprite(_badge(tops, reason), self._badge_size)
        moods: dict[str, Face] = {}
        for place, card in zip(self.cards, tops):
            face = self._faces.get(card)
            if card and _decides(card, tops, reason):
                if card in ANIMALS and card not in moods:
                    moods[card] = (assets.sprite(card + ("_no" if colour == WRONG else "_yes"), self._animal_size),)
                place.show(moods.get(card, face), colour, badge)
            elif place.colour != SHADE:
                # When an animal made the ring right, the fruit that it eats is not faded.
                place.show(face, CARD if card and reason == ANIMAL else FADED)

    def swing(self) -> Iterator[int]:
        """Animate the ringing bell, yielding how many ms each frame should show."""
        sides = [assets.sprite(name, self.bell.size) for name in ("bell_left", "bell_right")]
        for swing in range(_SWINGS):
            self.bell.show(sides[swing % 2])
            yield _SWING_MS
        self.bell.show(self.bell.at_rest)

    def take(self, seats: list[int], target: Item, now: int) -> None:
        """Fly these seats' piles to `target`, which is the bell or a tag. A tag also gets the cards under the bell."""
        sources: list[Item] = [self.cards[seat] for seat in seats]
        for seat in seats:
            self.cards[seat].show(None, FADED)
        if target is not self.bell and self.bell.under:
            sources.append(self.bell)
            self.bell.show_under(())
        self.flight.launch(sources, target, now, FLIGHT_MS)


def _fruit_size(look: dict[str, Any], fruits: int) -> int:
    """Return the size of a fruit on cards with this many. A layout's `fruit_N` is the size for up to N fruits."""
    return max(look.get("fruit_%d" % most, 0) for most in range(fruits, MAX_FRUITS + 1))  # type: ignore[no-any-return]


def _load_faces(deck: Iterable[str], fruit_size: int, animal_size: int) -> dict[str | None, Face]:
    fruits = {letter: assets.sprite(name, fruit_size) for letter, name in _PICTURES.items()}
    return {
        card: (assets.sprite(card, animal_size),) if card in ANIMALS else tuple(fruits[letter] for letter in card)
        for card in deck
    }


def _badge(tops: Sequence[str | None], reason: int) -> str:
    if reason == NOTHING and len(tops) - tops.count(None) > 1:
        return "unequal"
    return "cross" if reason in (DISLIKE, NOTHING) else "equal" if reason == PAIR else "tick"


def _decides(card: str, tops: Sequence[str | None], reason: int) -> bool:
    if reason == DISLIKE:
        for animal, letter in _DISLIKES.items():
            disliked = [top for top in tops if top and letter in top]
            if animal in tops and disliked and (card == animal or card in disliked):
                return True
        return False
    if reason == PAIR:
        return tops.count(card) > 1
    return reason == NOTHING or (card == "pig" if reason == PIG else card in _DISLIKES)
