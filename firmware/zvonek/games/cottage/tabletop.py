"""Animates the cottage game's table. `scenery` builds its items, and the game and its lesson share it."""

from typing import TYPE_CHECKING, Iterator, Sequence

from micropython import const

from zvonek.draw import assets
from zvonek.draw.card import Card, Face
from zvonek.draw.items import Box
from zvonek.draw.palette import CARD, GOLD, RIGHT, ROOF, SEATS, WRONG
from zvonek.draw.reveal import Reveal
from zvonek.draw.sprites import Sprite
from zvonek.engine import NEVER
from zvonek.games.cottage.cards import Pile, Row
from zvonek.games.cottage.figure import Figure, Prop, Slab
from zvonek.games.cottage.signs import STEPS, DoveChoice, Prompt
from zvonek.rules.cottage import DECK, KINDS
from zvonek.ui.flight import Flight
from zvonek.ui.round_winner import RoundWinner
from zvonek.ui.tags import Tags

if TYPE_CHECKING:
    from zvonek.ui.progress import Progress

_PEELING = const(0)  # These three index Mařenka's poses.
_SHOWING = const(1)
_RUNNING = const(2)
_CALM = const(0)  # These two index the poses of Jeníček, the dove and the door.
_ALARMED = const(1)
_RESCUED = const(2)  # Only Jeníček has this third pose.

_RUN_MS = const(450)
_TRIP_MS = const(700)  # One card's flight takes at most this long.
_SPARE_MS = const(100)  # The last card lands this long before the verdict ends.


class CottageTabletop:
    """A method that takes `length_ms` finishes its animation within that time, however many cards have to fly."""

    tags: Tags
    reveal: Reveal
    flight: Flight
    round_winner: RoundWinner
    progress: "Progress | None"  # The one-bit panel has no room for it.
    has_rescue: bool
    faces: dict[str, Face]
    places: dict[str, list[int]]  # These are the positions where the tale's figures stand, and where they run to.
    garden: Box
    frame: Box
    card: Card
    tray: Box
    turned: Row
    pile: Pile
    prompt: Prompt
    kinds: list[Prop]  # These are the pictures of the three kinds on the roof.
    perch: Slab  # This highlight lies behind the kind that the dove guards.
    perch_step: int
    turner_size: int
    dove: Figure
    door: Figure
    slot: Prop
    marenka: Figure
    jenicek: Figure
    witch: Figure
    flying: Figure
    falling: Figure

    def __init__(self) -> None:
        self._guarded = 0
        # Each step of this generator starts one movement, and yields how many ms it takes.
        self._moves: Iterator[int] = iter(())
        self._next_move = NEVER
        self.dove_choice: DoveChoice | None = None

    def lay(self, turned: Sequence[str], dove: str, turner: str = "") -> None:
        """Show the table at rest, with no alarm. Until a card is turned, the card's place shows the face `turner`."""
        places = self.places
        self._next_move = NEVER
        self.prompt.hide()
        self.round_winner.hide()
        if self.dove_choice:
            self.dove_choice.remove()
            self.dove_choice = None
        self._put_cards_away()
        waiting = (assets.large(turner, self.turner_size),) if turner and not turned else None
        self.card.show(self.faces[turned[-1]] if turned else waiting, CARD)
        self.turned.show(turned)
        self.dove.put(self._guard(dove), self.dove.y, self.dove.poses[_CALM])
        self.door.pose(_CALM)
        self.reach()
        self.jenicek.put(places["jenicek"][0], places["jenicek"][1], self.jenicek.poses[_CALM])
        self.witch.put(places["doorway"][0], places["doorway"][1], None)

    def give_turn(self, seat: int) -> None:
        self.frame.fill(SEATS[self.tags.each[seat].button])
        self.tray.fill(self.frame.colour)

    def show_pile(self, pile: Sequence[str]) -> None:
        """Show the pile's size, and prepare its top card off screen."""
        self.show_pile_size(len(pile))
        self.reveal.prepare(self.card, self.faces[pile[0]] if pile else None)

    def show_pile_size(self, cards: int) -> None:
        self.pile.show(cards)
        if self.progress:
            at_the_start = len(DECK) - len(self.tags.each)
            self.progress.show(max(0, at_the_start - cards), at_the_start)

    def peel(self, card: str) -> None:
        """Have Mařenka hold up a card. A guarded card is animated just like a safe one (referee rule 5)."""
        self.card.show(self.faces[card], CARD)
        self.turned.add(card)
        self.reach()
        self.marenka.pose(_SHOWING)

    def reach(self) -> None:
        """Put Mařenka at the top of the ladder, reaching for a card."""
        self.prompt.hide()
        self.marenka.put(self.places["marenka"][0], self.places["marenka"][1], self.marenka.poses[_PEELING])

    def climb(self, left_ms: int, whole_ms: int) -> None:
        """Show Mařenka on her way down, a rung at a time. She is on the ground when no time is left."""
        top, ground = self.places["marenka"][1], self.places["ladder_foot"][1]
        self.prompt.time.show(left_ms, whole_ms)
        self.marenka.pose(_SHOWING)
        self.marenka.move(self.marenka.x, ground - (ground - top) * self.prompt.time.lit // (STEPS + 1))

    def offer_dove(self, dove: str) -> DoveChoice:
        """Show the choice of the dove's place to the player whose face is on the card."""
        self.dove_choice = DoveChoice(self.prompt, self.faces, dove, self.card.face, self.frame.colour)
        return self.dove_choice

    def raise_alarm(self, now: int, colour: int = GOLD) -> None:
        """The dove coos, the witch comes out of the door, Mařenka runs and Jeníček freezes.

        In a game without rescue he runs too, since a frozen Jeníček would invite a grab.
        """
        self._light_perch(colour)
        if not self.witch.sprite:
            places = self.places
            self.dove.pose(_ALARMED)
            self.door.pose(_ALARMED)
            self.jenicek.pose(_ALARMED)
            if not self.has_rescue:
                self._free_jenicek(now)
            self.witch.pose(0)
            self.witch.glide(places["witch"][0], places["witch"][1], now, _RUN_MS)
            self.marenka.pose(_RUNNING)
            self.marenka.glide(places["refuge"][0], places["refuge"][1], now, _RUN_MS)

    def point_out_guarded_card(self) -> None:
        """Show that the card is of the kind under the dove. Only the lesson gives this away."""
        self._light_perch(GOLD)
        self.card.show(self.card.face, GOLD)

    def refuse_grab(self) -> None:
        """Show that a grab was false, because the card is not of the guarded kind."""
        self.prompt.hide()
        self._light_perch(WRONG)
        self.card.show(self.card.face, WRONG, self.tags.mark("cross"))

    def take_back(self, seat: int, now: int) -> None:
        """Fly one of the seat's cards back into the pile."""
        self.flight.launch([self.tags.each[seat]], self.pile, now, _TRIP_MS)

    def keep(self, seat: int, now: int, length_ms: int) -> None:
        self.climb(0, 1)
        self.prompt.hide()
        self._start(self._keep(seat, length_ms - _SPARE_MS), now)

    def lose(self, now: int, length_ms: int) -> None:
        self.raise_alarm(now, WRONG)
        self.card.show(self.card.face, WRONG, self.tags.mark("cross"))
        self._start(self._drop_all(length_ms - _SPARE_MS), now)

    def rescue(self, seat: int, now: int, length_ms: int) -> None:
        self.raise_alarm(now, RIGHT)
        self._start(self._rescue(seat, length_ms - _SPARE_MS), now)

    def tick(self, now: int) -> None:
        while now >= self._next_move:
            self._put_cards_away()
            try:
                self._next_move += next(self._moves)
            except StopIteration:
                self._next_move = NEVER
        self.flight.tick(now)
        # Draw a new frame only once the last is sent, so that a slow bus drops frames.
        if not self.card.display.pending:
            self.witch.tick(now)
            self.marenka.tick(now)
            self.jenicek.tick(now)
            self.flying.tick(now)
            self.falling.tick(now)

    def _guard(self, kind: str) -> int:
        """Highlight the guarded kind, and return the x at which the dove sits above it."""
        perch, index = self.perch, KINDS.index(kind)
        if index != self._guarded:
            perch.changed()
            perch.x += (index - self._guarded) * self.perch_step
            perch.changed()
            self.kinds[self._guarded].ground = ROOF
            self._guarded = index
        self._light_perch(CARD)
        return perch.x + (perch.width - self.dove.width) // 2

    def _light_perch(self, colour: int) -> None:
        self.kinds[self._guarded].ground = colour
        if colour != self.perch.colour:
            self.perch.colour = colour
            self.perch.changed()

    def _put_cards_away(self) -> None:
        self.flying.show(None)
        self.falling.show(None)

    def _start(self, moves: Iterator[int], now: int) -> None:
        self._moves = moves
        self._next_move = now

    def _keep(self, seat: int, length_ms: int) -> Iterator[int]:
        self.round_winner.show(seat)
        each_ms = min(_TRIP_MS, length_ms // self.turned.count)
        while self.turned.count:
            self._hand_over(seat, each_ms)
            yield each_ms

    def _rescue(self, seat: int, length_ms: int) -> Iterator[int]:
        # Wait, so that even the quickest rescuer sees the alarm.
        yield length_ms // 6
        self.round_winner.show(seat)
        self._free_jenicek(self._next_move)
        self._hand_over(seat, length_ms // 3)
        yield length_ms // 3
        self.witch.glide(self.places["doorway"][0], self.places["doorway"][1], self._next_move, _RUN_MS)
        yield from self._drop_all(length_ms // 2)

    def _free_jenicek(self, now: int) -> None:
        self.jenicek.pose(_RESCUED)
        self.jenicek.glide(self.places["safety"][0], self.places["safety"][1], now, _RUN_MS)

    def _drop_all(self, length_ms: int) -> Iterator[int]:
        slot, falling = self.slot, self.falling
        half_ms = min(_TRIP_MS, length_ms // max(1, self.turned.count)) // 2
        x, y = slot.x + (slot.width - falling.width) // 2, slot.y - falling.height * 2 // 3
        while self.turned.count:
            card = self._fly(x, y, half_ms)
            yield half_ms
            falling.put(x, y, card)
            falling.glide(x, slot.y + slot.height, self._next_move, half_ms)
            yield half_ms

    def _hand_over(self, seat: int, length_ms: int) -> None:
        tag, size = self.tags.each[seat], self.flying.height
        self._fly(tag.x + (tag.width - size) // 2, min(tag.y, tag.display.height - size), length_ms)

    def _fly(self, x: int, y: int, length_ms: int) -> Sprite:
        """Fly the last of the turned cards from the tray to (x, y), and return its sprite."""
        row = self.turned
        left = row.x_of(row.count - 1)
        card = row.take()
        self.flying.put(left, row.y, card)
        self.flying.glide(x, y, self._next_move, length_ms)
        return card
