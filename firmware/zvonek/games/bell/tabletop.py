"""Draws the bell game's table. The game and its lesson share it.

Sprites that only a verdict needs are read from flash during that verdict, and are released when the cards are laid
again.
"""

import gc
from typing import Any, Iterator, Sequence

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.card import MARGINS, Card, Face, room
from zvonek.draw.items import Item
from zvonek.draw.palette import CARD, DECIDING, EMPTY, FADED, WRONG
from zvonek.draw.reveal import Reveal
from zvonek.games.bell.desk_bell import DeskBell
from zvonek.rules.bell import ANIMAL, ANIMALS, DISLIKE, MAX_FRUITS, NOTHING, PAIR, PIG
from zvonek.ui import seating
from zvonek.ui.flight import Flight
from zvonek.ui.progress import Progress
from zvonek.ui.round_winner import RoundWinner
from zvonek.ui.tags import Tags

FLIGHT_MS = const(450)

_SWING_MS = const(110)
_SWINGS = const(5)
_PICTURES = {"B": "banana", "P": "plum", "S": "strawberry", "L": "lemon"}
_DISLIKES = {"elephant": "S", "monkey": "L"}


class BellTabletop:
    def __init__(self, context: Context, buttons: list[int], deck: Sequence[str], is_lesson: bool = False) -> None:
        """`deck` has every card face that can appear. A lesson seats its two players side by side, above its hints."""
        places = [0, 2] if is_lesson else [context.board.places[button] for button in buttons]
        columns, rows = seating.grid(places)
        look, shared = assets.layout("bell_%dx%d" % (columns, rows)), assets.layout("bell")
        if is_lesson:
            look.update(assets.layout("bell_lesson"))
        display = context.display
        self.animal_size: int = look["animal"]
        self._badge_size: int = look["badge"]
        self._door_size: int = shared["door"]
        self._door: Face | None = None
        # The large blocks of heap are taken first, and the garbage between them is freed for the many small objects.
        gc.collect()
        window = _window(deck, look)
        self._narrowest = window[0] + MARGINS
        if display.panel.mono:
            window[1] = look["card"][1]
        self.reveal = Reveal(display, window, context.board.buttons.poll)
        self._faces = _load_faces(deck, look)
        gc.collect()
        self.tags = tags = Tags(context, buttons, columns, look["card"][0], 0, places)
        self._rects = [tags.beside(seat, look["card"], look.get("card_depth", -1)) for seat in range(len(buttons))]
        self.cards = [Card(display, rect, EMPTY) for rect in self._rects]
        y = tags.beside(0, [0, look["bell"]], look["bell_depth"])[1]
        size = shared["walker"]
        self.progress = Progress(display, (0, y + (look["bell"] - size) // 2, shared["way"], size))
        self.bell = DeskBell(tags, y, look["bell"])
        self.round_winner = RoundWinner(tags, [0, 0] + look["winner"])
        self.flight = Flight(display, assets.sprite("card_back", shared["flying"]), 0)
        if display.panel.mono:
            for card in self.cards:
                card.neighbours = (self.progress, self.bell)

    def lay(self, tops: Sequence[str | None]) -> None:
        self._hide_winner()
        for seat in range(len(tops)):
            self.cards[seat].show(self._faces.get(tops[seat]), CARD if tops[seat] else EMPTY)

    def show_door(self, seat: int) -> None:
        """Show that a seat has been put out. The first call reads the flash."""
        self._door = self._door or (assets.sprite("out", self._door_size),)
        self.cards[seat].show(self._door, EMPTY)

    def prepare(self, seat: int, card: str | None) -> None:
        self.reveal.prepare(self.cards[seat], self._faces.get(card))

    def explain(self, tops: Sequence[str | None], reason: int) -> None:
        """Fade the cards that played no part in a ring, and cross those that made it wrong. Animals show their mood."""
        is_wrong = reason in (DISLIKE, NOTHING)
        badge = assets.sprite("cross", self._badge_size) if is_wrong else None
        for place, card in zip(self.cards, tops):
            if not card:
                place.show(place.face if place.colour == EMPTY else None, EMPTY)
            elif _decides(card, tops, reason):
                face = self._faces[card]
                if card in ANIMALS:
                    face = (assets.large(card + ("_no" if is_wrong else "_yes"), self.animal_size),)
                place.show(face, WRONG if is_wrong else DECIDING, badge)
            else:  # When an animal made the ring right, the fruit that it eats is not faded.
                place.show(self._faces[card], CARD if reason == ANIMAL else FADED)

    def ring(self, winner: int) -> Iterator[int]:
        """Swing the bell, and show the round's winner unless that is -1. Yield how many ms each frame should show.

        Call it after `explain`. Where the winner has to hide a deciding card, that card shows until the bell is still.
        """
        is_waiting = winner >= 0
        if is_waiting and self._place_winner(winner):
            is_waiting = False
            self._show_winner(winner)
        sides = [assets.sprite(name, self.bell.size) for name in ("bell_left", "bell_right")]
        for swing in range(_SWINGS):
            self.bell.show(sides[swing % 2])
            yield _SWING_MS
        self.bell.show(self.bell.at_rest)
        if is_waiting:
            self._show_winner(winner)

    def take(self, seats: list[int], target: Item, now: int) -> None:
        """Fly these seats' piles to `target`, which is the bell or a tag. A tag also gets the cards under the bell."""
        sources: list[Item] = [self.cards[seat] for seat in seats]
        for seat in seats:
            self.cards[seat].show(None, EMPTY)
        if target is not self.bell and self.bell.under:
            sources.append(self.bell)
            self.bell.show_under(())
        self.flight.launch(sources, target, now, FLIGHT_MS)

    def _place_winner(self, seat: int) -> bool:
        """Choose a place for the round's winner, near the seat's tag. Return False if it must hide a deciding card."""
        winner, tag = self.round_winner, self.tags.each[seat]
        edge = min(x for x, _, _, _ in self._rects)
        right = tag.display.width - edge - winner.width
        top = min(y for _, y, _, _ in self._rects)
        bottom = max(y + height for _, y, _, height in self._rects) - winner.height
        choices = []
        for winner.x in (edge, (edge + right) // 2, right):
            for winner.y in (top, max(top, bottom)):
                hidden = sum(
                    card.colour == DECIDING and self._left_free(card)[1] < self._narrowest for card in self.cards
                )
                choices.append((hidden, abs(winner.x - tag.x) + abs(winner.y - tag.y), winner.x, winner.y))
        hidden, _, winner.x, winner.y = min(choices)
        return not hidden

    def _show_winner(self, seat: int) -> None:
        """Show the round's winner at the chosen place. A card that it partly covers moves its pictures aside."""
        for card in self.cards:
            x, width = self._left_free(card)
            if width >= self._narrowest:
                card.span(x, width)
        self.round_winner.show(seat)

    def _hide_winner(self) -> None:
        self.round_winner.hide()
        for card, (x, _, width, _) in zip(self.cards, self._rects):
            card.span(x, width)

    def _left_free(self, card: Card) -> tuple[int, int]:
        """Return the x and the width of the larger part of a card that the round's winner does not cover."""
        winner = self.round_winner
        if card.y >= winner.y + winner.height or card.y + card.height <= winner.y:
            return card.x, card.width
        before = min(card.width, winner.x - 2 - card.x)
        after = min(card.width, card.x + card.width - winner.x - winner.width - 2)
        return (card.x, before) if before > after else (card.x + card.width - after, after)


def _window(deck: Sequence[str], look: dict[str, Any]) -> list[int]:
    """Return the width and height of the middle of a card, which holds the pictures of any card of the deck."""
    width, height = look["card"]
    rooms = [room(width, height, len(card), _size_of(card, look)) for card in deck if card not in ANIMALS]
    return [max([look["animal"]] + [each[axis] for each in rooms]) for axis in (0, 1)]


def _load_faces(deck: Sequence[str], look: dict[str, Any]) -> dict[str | None, Face]:
    """Load the cards' pictures, each once for each size."""
    sprites = {}
    faces: dict[str | None, Face] = {}
    for card in deck:
        size = _size_of(card, look)
        names = [card] if card in ANIMALS else [_PICTURES[letter] for letter in card]
        for name in names:
            if (name, size) not in sprites:
                sprites[name, size] = assets.sprite(name, size)
        faces[card] = tuple(sprites[name, size] for name in names)
    return faces


def _size_of(card: str, look: dict[str, Any]) -> int:
    """Return the size of a card's pictures. A layout's `fruit_N` is the size of a fruit on a card with up to N."""
    sizes = [look.get("fruit_%d" % most, 0) for most in range(len(card), MAX_FRUITS + 1)]
    return look["animal"] if card in ANIMALS else max(sizes)  # type: ignore[no-any-return]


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
