"""What the cottage game's table looks like. The game and its lesson share it."""

from typing import Sequence

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.canvas import Canvas
from zvonek.draw.card import Card
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Item, Picture
from zvonek.draw.palette import CARD, GOLD, ICING, LAWN, RIGHT, SEATS, SKY, WRONG
from zvonek.draw.reveal import Reveal
from zvonek.draw.sprites import Sprite
from zvonek.rules.cottage import KINDS
from zvonek.ui.flight import Flight
from zvonek.ui.tags import Tags

_WITCH_WALK_MS = const(400)


class _Turned(Item):
    """The cards turned so far, in a row that closes up as it grows."""

    def __init__(self, parent: Box, rect: list[int], sprites: dict[str, Sprite]) -> None:
        super().__init__(parent, rect)
        self._sprites = sprites
        self._cards = [""] * 36
        self._count = 0

    def show(self, cards: Sequence[str]) -> None:
        if len(cards) != self._count:
            self._count = len(cards)
            for index in range(self._count):
                self._cards[index] = cards[index]
            self.changed()

    def add(self, card: str) -> None:
        self._cards[self._count] = card
        self._count += 1
        self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        room = self.width - self.height
        for index in range(self._count):
            x = min(index * (self.height + 1), index * room // max(1, self._count - 1))
            canvas.sprite(self._sprites[self._cards[index]], self.x + x, self.y, over)


class CottageTabletop:
    def __init__(self, context: Context, buttons: list[int]) -> None:
        look = assets.layout("cottage")

        def load(name: str, slot: str) -> Sprite:
            return assets.sprite(name, look[slot][2])

        self.reveal = Reveal(context.display, [look["face"], look["face"]], context.board.buttons.poll)
        self.tags = Tags(context, buttons)
        garden = Box(context.display, look["garden"], SKY)
        Box(garden, look["lawn"], LAWN)
        roof = Box(garden, look["roof"], ICING)
        self.house = Picture(garden, look["house"], load("cottage", "house"))
        self._perches = []
        x, y, width, height = look["perch"]
        for index, kind in enumerate(KINDS):
            perch = Box(roof, (x + index * look["perch_step"], y, width, height), ICING)
            size = look["kind"]
            Picture(perch, (perch.x, y + height - size - look["perch_pad"], width, size), assets.sprite(kind, size))
            self._perches.append((perch, Picture(perch, (perch.x, y + look["perch_pad"], width, look["dove"]))))
        self._doves = [assets.sprite(name, look["dove"]) for name in ("dove", "dove_coo")]
        self.jenicek = Picture(garden, look["jenicek"], load("jenicek", "jenicek"))
        self._boy = self.jenicek.sprite
        self._witch = Picture(garden, look["witch"])
        self._witch_sprite = load("witch", "witch")
        self._door = (look["door"], self._witch.x)
        self._witch_since = -1
        self._garden = garden
        self._coach_rect = look["coach"]
        self._pile_picture = Picture(garden, look["pile"], load("card_back", "pile"))
        self.pile = Number(garden, look["pile_count"], self.tags.glyphs)
        self._turners_colour = SKY
        self._tray = Box(garden, look["tray"], SKY)
        self.turned = _Turned(self._tray, look["turned"], {kind: assets.sprite(kind, look["small"]) for kind in KINDS})
        self.card = Card(garden, look["card"], CARD)
        self._faces = {kind: (assets.sprite(kind, look["face"]),) for kind in KINDS}
        self._badges = {name: assets.sprite(name, look["badge"]) for name in ("equal", "unequal", "cross")}
        self._invitation = (assets.sprite("hand", look["invitation"]),)
        self.flight = Flight(context.display, assets.sprite("card_back", look["flying"]), 1)

    def lay(self, turned: Sequence[str], dove: str, placing: bool = False) -> None:
        """The calm table: the last card turned, the dove on its kind, the witch indoors."""
        self.card.show(self._faces[turned[-1]] if turned else self._invitation, CARD)
        self.turned.show(turned)
        self.perch(dove, GOLD if placing else ICING)
        self.jenicek.show(self._boy)
        self._witch.show(None)
        self._witch_since = -1

    def give_turn(self, seat: int) -> None:
        self._turners_colour = SEATS[self.tags.each[seat].button]
        self.show_holding(False)

    def show_holding(self, holding: bool) -> None:
        """The ring in a tag is small, so the whole tray joins in."""
        self._tray.fill(RIGHT if holding else self._turners_colour)

    def prepare(self, card: str | None) -> None:
        self.reveal.prepare(self.card, self._faces[card] if card else None)

    def coach(self) -> Picture:
        """A place for the lesson's hints, where the pile's count is in a game."""
        self._pile_picture.show(None)
        return Picture(self._garden, self._coach_rect)

    def perch(self, dove: str, colour: int, cooing: bool = False) -> None:
        for index in range(len(KINDS)):
            here = KINDS[index] == dove
            self._perches[index][0].fill(colour if here else ICING)
            self._perches[index][1].show(self._doves[cooing] if here else None)

    def raise_alarm(self, dove: str, now: int) -> None:
        """The dove coos and the witch comes out."""
        self.perch(dove, GOLD, True)
        if not self._witch.sprite:
            self._witch.move(self._door[0], self._witch.y)
            self._witch.show(self._witch_sprite)
            self._witch_since = now

    def catch(self, dove: str, rescued: bool, now: int) -> None:
        self.raise_alarm(dove, now)
        self.explain(dove, dove, rescued)
        if rescued:
            self.jenicek.show(None)

    def explain(self, card: str | None, dove: str, good: bool) -> None:
        """Mark the card and the guarded kind as the same or not."""
        colour = RIGHT if good else WRONG
        self.perch(dove, colour, card == dove)
        if card:
            badge = "equal" if good else "cross" if card == dove else "unequal"
            self.card.show(self._faces[card], colour, self._badges[badge])

    def tick(self, now: int) -> None:
        self.flight.tick(now)
        if self._witch_since >= 0 and not self.card.display.pending:
            walked = min(now - self._witch_since, _WITCH_WALK_MS)
            door, outside = self._door
            self._witch.move(door + (outside - door) * walked // _WITCH_WALK_MS, self._witch.y)
            if walked == _WITCH_WALK_MS:
                self._witch_since = -1
