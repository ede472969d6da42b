"""A menu of pictures: the chosen one big, its neighbours peeping in at the sides."""

from typing import Sequence

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Ring
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import FADED, GOLD, SHADE, SKY
from zvonek.draw.sprites import Sprite
from zvonek.ui.menu import Menu
from zvonek.ui.poster import Poster


class Carousel(Menu):
    """An entry is the name of its picture and, unless `title` says otherwise, of its title."""

    def __init__(self, context: Context, entries: Sequence[str], index: int = 0) -> None:
        super().__init__(context)
        self.entries = entries
        self.index = index
        self.poster = Poster(context)
        look = self.poster.look
        display = context.display
        side = SKY if context.board.panel.mono else FADED
        self._sides = [Picture(Box(display, look[box], side), look[box]) for box in ("before", "after")]
        y, size, step = look["dots"]
        left = (display.width - len(entries) * step + step - size) // 2
        self._dots = [
            Box(display, (left + at * step, y, size, size), SHADE) for at in range(len(entries) if size else 0)
        ]
        for name in ("hand", "next"):
            Picture(display, look[name], assets.sprite(name, look[name][2]))
        self.ring = Ring(display, look["ring"])
        Picture(display, look["tick"], assets.sprite("tick", look["tick"][2]))
        self.refresh()

    @property
    def entry(self) -> str:
        return self.entries[self.index]

    def picture(self, entry: str) -> str:
        return entry

    def text(self, name: str) -> Sprite:
        return self.context.text(name)

    def title(self) -> str:
        return self.entry

    def note(self) -> str:
        return ""

    def badge(self) -> str:
        return ""

    def idle(self) -> int:
        if self.gestures.holder >= 0:  # most presses end as taps, so the wait for the finger is put to use
            self.poster.load_picture(self.picture(self.entries[(self.index + 1) % len(self.entries)]))
        return super().idle()

    def refresh(self) -> None:
        note, badge = self.note(), self.badge()
        title = self.text("title." + self.title())
        self.poster.show(self.picture(self.entry), title, self.text("note." + note) if note else None)
        self.poster.show_badge(badge)
        for side, offset in zip(self._sides, (-1, 1)):
            neighbour = self.entries[(self.index + offset) % len(self.entries)]
            side.show(assets.sprite(self.picture(neighbour), self.poster.look["neighbour"]))
        for at, dot in enumerate(self._dots):
            dot.fill(GOLD if at == self.index else SHADE)

    def on_tap(self, button: int) -> None:
        self.index = (self.index + 1) % len(self.entries)
        self.refresh()
