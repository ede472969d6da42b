"""What happens on the cottage game's table. `scenery` builds it, and the game and its lesson share it."""

from typing import Iterator, Sequence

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
from zvonek.rules.cottage import KINDS
from zvonek.ui.flight import Flight
from zvonek.ui.tags import Tags

_PEELING = const(0)  # Mařenka's poses
_SHOWING = const(1)
_RUNNING = const(2)
_CALM = const(0)  # those of Jeníček, the dove and the door
_ALARMED = const(1)

_SHOWING_MS = const(400)  # less than the gap between two cards
_RUN_MS = const(450)
_HOP_MS = const(200)
_TRIP_MS = const(700)  # the longest that one card takes
_SPARE_MS = const(100)  # of a verdict, after the last card has arrived


class CottageTabletop:
    """Where a method takes `length_ms`, its cards have arrived within that time, however many they are."""

    tags: Tags
    reveal: Reveal
    flight: Flight
    faces: dict[str, Face]
    places: dict[str, list[int]]  # where the people of the tale stand, and run to
    frame: Box
    card: Card
    tray: Box
    turned: Row
    pile: Pile
    kinds: list[Prop]  # on the roof
    perch: Slab  # behind the guarded kind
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
        self._moves: Iterator[int] = iter(())  # starts one move after another, and yields how long each takes
        self._next_move = self._peels_at = NEVER

    def lay(self, turned: Sequence[str], dove: str, placing: bool = False, turner: str = "") -> None:
        """The calm table. Until a card is turned, its place has the picture of who is to turn one."""
        places = self.places
        self._next_move = self._peels_at = NEVER
        self._put_cards_away()
        waiting = (assets.sprite(turner, self.turner_size),) if turner and not turned else None
        self.card.show(self.faces[turned[-1]] if turned else waiting, CARD)
        self.turned.show(turned)
        self.dove.put(self._guard(dove, GOLD if placing else CARD), self.dove.y, self.dove.poses[_CALM])
        self.door.pose(_CALM)
        self.marenka.put(places["marenka"][0], places["marenka"][1], self.marenka.poses[_PEELING])
        self.jenicek.put(places["jenicek"][0], places["jenicek"][1], self.jenicek.poses[_CALM])
        self.witch.put(places["doorway"][0], places["doorway"][1], None)

    def give_turn(self, seat: int) -> None:
        self.frame.fill(SEATS[self.tags.each[seat].button])
        self.show_holding(False)

    def show_holding(self, holding: bool) -> None:
        """The progress circle in a tag is small, so the whole tray joins in."""
        self.tray.fill(RIGHT if holding else self.frame.colour)

    def show_pile(self, pile: Sequence[str]) -> None:
        """Its size, and off screen its top card."""
        self.pile.show(len(pile))
        self.reveal.prepare(self.card, self.faces[pile[0]] if pile else None)

    def peel(self, card: str, now: int) -> None:
        """Mařenka holds up a card, and goes back for the next. Rule 5: it is the same for a guarded one."""
        self.card.show(self.faces[card], CARD)
        self.turned.add(card)
        self.marenka.pose(_SHOWING)
        self._peels_at = now + _SHOWING_MS

    def move_dove(self, dove: str, now: int) -> None:
        self.dove.glide(self._guard(dove, GOLD), self.dove.y, now, _HOP_MS)

    def raise_alarm(self, now: int, colour: int = GOLD) -> None:
        """The dove coos, the witch comes out of the door, Mařenka runs and Jeníček freezes."""
        self._light_perch(colour)
        if not self.witch.sprite:
            places = self.places
            self._peels_at = NEVER
            self.dove.pose(_ALARMED)
            self.door.pose(_ALARMED)
            self.jenicek.pose(_ALARMED)
            self.witch.pose(0)
            self.witch.glide(places["witch"][0], places["witch"][1], now, _RUN_MS)
            self.marenka.pose(_RUNNING)
            self.marenka.glide(places["refuge"][0], places["refuge"][1], now, _RUN_MS)

    def refuse_grab(self) -> None:
        """The card is not the guarded kind."""
        self._light_perch(WRONG)
        self.card.show(self.card.face, WRONG, self.tags.mark("unequal"))

    def take_back(self, seat: int, now: int) -> None:
        """One of the seat's cards goes into the pile."""
        self.flight.launch([self.tags.each[seat]], self.pile, now, _TRIP_MS)

    def keep(self, seat: int, now: int, length_ms: int) -> None:
        self._start(self._keep(seat, length_ms - _SPARE_MS), now, True)

    def lose(self, now: int, length_ms: int) -> None:
        self.raise_alarm(now, WRONG)
        self._start(self._drop_all(length_ms - _SPARE_MS), now, False)

    def rescue(self, seat: int, now: int, length_ms: int) -> None:
        self.raise_alarm(now, RIGHT)
        self._start(self._rescue(seat, length_ms - _SPARE_MS), now, True)

    def tick(self, now: int) -> None:
        while now >= self._next_move:
            self._put_cards_away()
            try:
                self._next_move += next(self._moves)
            except StopIteration:
                self._next_move = NEVER
        if now >= self._peels_at:
            self._peels_at = NEVER
            self.marenka.pose(_PEELING)
        self.flight.tick(now)
        if not self.card.display.pending:  # a slow bus gets fewer frames, never a longer move
            self.dove.tick(now)
            self.witch.tick(now)
            self.marenka.tick(now)
            self.jenicek.tick(now)
            self.flying.tick(now)
            self.falling.tick(now)

    def _guard(self, kind: str, colour: int) -> int:
        """Light that kind, and return the x of the dove above it."""
        perch, index = self.perch, KINDS.index(kind)
        if index != self._guarded:
            perch.changed()
            perch.x += (index - self._guarded) * self.perch_step
            perch.changed()
            self.kinds[self._guarded].ground = ROOF
            self._guarded = index
        self._light_perch(colour)
        return perch.x + (perch.width - self.dove.width) // 2

    def _light_perch(self, colour: int) -> None:
        self.kinds[self._guarded].ground = colour
        if colour != self.perch.colour:
            self.perch.colour = colour
            self.perch.changed()

    def _put_cards_away(self) -> None:
        self.flying.show(None)
        self.falling.show(None)

    def _start(self, moves: Iterator[int], now: int, good: bool) -> None:
        self.card.show(self.card.face, RIGHT if good else WRONG, self.tags.mark("tick" if good else "cross"))
        self._moves = moves
        self._next_move = now

    def _keep(self, seat: int, length_ms: int) -> Iterator[int]:
        each_ms = min(_TRIP_MS, length_ms // self.turned.count)
        while self.turned.count:
            self._hand_over(seat, each_ms)
            yield each_ms

    def _rescue(self, seat: int, length_ms: int) -> Iterator[int]:
        yield length_ms // 6  # even the quickest rescuer sees whom she saves, and close rivals are timed undisturbed
        jenicek = self.jenicek
        jenicek.show(assets.sprite("jenicek_rescued", jenicek.height))
        x, y, _, _ = self.tags.beside(seat, [jenicek.width, jenicek.height])
        jenicek.glide(x, y, self._next_move, _RUN_MS)
        self._hand_over(seat, length_ms // 3)
        yield length_ms // 3
        self.witch.glide(self.places["doorway"][0], self.places["doorway"][1], self._next_move, _RUN_MS)
        yield from self._drop_all(length_ms // 2)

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
        """The last of the turned cards leaves the tray."""
        row = self.turned
        left = row.x_of(row.count - 1)
        card = row.take()
        self.flying.put(left, row.y, card)
        self.flying.glide(x, y, self._next_move, length_ms)
        return card
