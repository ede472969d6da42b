"""One face's shelf: a row of crowns, a row of lightning bolts for its best time, and the robots that it has beaten."""

from typing import Sequence

from micropython import const

from zvonek.context import Context
from zvonek.draw import OUTLINED, assets
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Display
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Item, Picture
from zvonek.draw.numbers import GLYPHS, TIME
from zvonek.draw.palette import CARD, SEATS, SHADE, WALL
from zvonek.draw.sprites import Sprite
from zvonek.engine import NEVER
from zvonek.engine.setup import ROBOTS
from zvonek.family import Family
from zvonek.shelves import Prizes
from zvonek.ui import tunes
from zvonek.ui.flight import Flight
from zvonek.ui.menu import Menu
from zvonek.ui.portraits import Portraits

_BOLT_MS = (NEVER, 900, 700, 550, 430)  # A best time earns a bolt for each of these that it equals or beats.
_EMPTY_PLACE = SHADE | OUTLINED
_TAKES_OFF_MS = const(500)
_FLIGHT_MS = const(900)
_CROWNING_MS = const(4000)
_LOOKING_MS = const(15_000)


class CrownRow(Item):
    """Crowns side by side. As they grow in number they close up, until the row is full and only the numeral grows."""

    def __init__(self, display: Display, rect: Sequence[int], crown: Sprite, count: int) -> None:
        super().__init__(display, rect)
        self._crown = crown
        self._room = self.width - crown.width
        self.places = min(count, 1 + self._room * 5 // crown.width)
        self.shown = self.places

    def x_of(self, place: int) -> int:
        apart: int = place * (self._crown.width + 1)
        closed_up: int = place * self._room // max(1, self.places - 1)
        return self.x + min(apart, closed_up)

    def paint(self, canvas: Canvas, over: int) -> None:
        for place in range(self.shown):
            canvas.sprite(self._crown, self.x_of(place), self.y + self.height - self._crown.height, over)


class Shelf(Menu):
    """With a `winners_button`, the last crown flies onto the shelf, and no press cuts that short."""

    def __init__(self, context: Context, family: Family, face: str, prizes: Prizes, winners_button: int = -1) -> None:
        super().__init__(context)
        display = context.display
        self._look = look = assets.layout("shelf")
        self._prizes = prizes
        self._is_crowning = winners_button >= 0
        colour = SEATS[winners_button] if self._is_crowning else CARD
        self._face = Portraits(display, look, 1).show(face, colour, look["portrait"][0], look["portrait"][1])
        Picture(display, look["name"], family.name(face, "title") or context.text("title.my_shelf"))
        for plank in look["planks"]:
            Box(display, plank, WALL)
        glyphs = assets.series("digit", look["digits"], GLYPHS)
        crown = assets.sprite("crown", look["crown"])
        self._crowns = CrownRow(display, look["crowns"], crown, prizes.crowns)
        self._count = Number(display, look["count"], glyphs, prizes.crowns - self._is_crowning)
        self._show_best_time(glyphs)
        self._show_robots()
        self._takes_off_at = self._lands_at = NEVER
        if self._is_crowning:
            self._crowns.shown = min(prizes.crowns - 1, self._crowns.places)
            self._takes_off_at = _TAKES_OFF_MS
        self._flight = Flight(display, crown, 1)

    def on_press(self, button: int, at: int) -> None:
        self.on_menu()

    def on_menu(self) -> None:
        if not self._is_crowning:
            self.finish()

    def tick(self, now: int) -> None:
        super().tick(now)
        self._flight.tick(now)
        if now >= self._takes_off_at:
            self._takes_off_at, self._lands_at = NEVER, now + _FLIGHT_MS
            row = self._crowns
            place = Picture(self.context.display, (row.x_of(row.places - 1), row.y, row.height, row.height))
            self._flight.launch([self._face], place, now, _FLIGHT_MS)
        elif now >= self._lands_at:
            self._lands_at = NEVER
            self._crowns.shown = self._crowns.places
            self._crowns.changed()
            self._count.show(self._prizes.crowns)
            self.context.sound(tunes.KEPT)
        elif now > (_CROWNING_MS if self._is_crowning else _LOOKING_MS):
            self.finish()

    def _show_best_time(self, glyphs: list[Sprite]) -> None:
        display, best_ms = self.context.display, self._prizes.best_ms
        x, y, size, _ = self._look["bolt"]
        Picture(display, (x, y, size, size), assets.sprite("stopwatch", size))
        bolt = assets.sprite("bolt", size)
        for slowest_ms in _BOLT_MS:
            x += size + self._look["gap"]
            if 0 < best_ms <= slowest_ms:
                Picture(display, (x, y, size, size), bolt)
            else:
                Box(display, (x + size // 3, y + size // 3, size // 3, size // 3), _EMPTY_PLACE)
        if best_ms and self.context.settings.shows_times():
            Number(display, self._look["time"], glyphs, best_ms, TIME)

    def _show_robots(self) -> None:
        x, y, width, height = self._look["stand"]
        for robot in ROBOTS:
            rect = (x, y, width, height)
            is_beaten = robot in self._prizes.robots
            stand = Box(self.context.display, rect, CARD if is_beaten else _EMPTY_PLACE)
            if is_beaten:
                Picture(stand, rect, assets.sprite(robot, self._look["robot"]))
            x += width + 2 * self._look["gap"]
