"""A menu of pictures: the chosen one big, its neighbours peeping in at the sides."""

from typing import Optional, Sequence, Tuple

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import ProgressCircle
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import FADED, GOLD, SHADE, SKY
from zvonek.draw.sprites import Sprite
from zvonek.ui.menu import Menu
from zvonek.ui.poster import Poster

# A page holds an entry's sprites apart from its big picture: its title, note and badge, and its two neighbours.
_Page = Tuple[Sprite, Optional[Sprite], Optional[Sprite], Sprite, Sprite]


class Carousel(Menu):
    """An entry is the name of its picture and, unless `title` says otherwise, of its title."""

    def __init__(self, context: Context, entries: Sequence[str], index: int = 0) -> None:
        super().__init__(context)
        self.entries = entries
        self.index = index
        self._next_page: _Page | None = None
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
        self.progress = ProgressCircle(display, look["progress"])
        Picture(display, look["tick"], assets.sprite("tick", look["tick"][2]))
        self.refresh()

    @property
    def entry(self) -> str:
        return self.entries[self.index]

    def picture(self, entry: str) -> str:
        return entry

    def text(self, name: str, entry: str) -> Sprite:
        return self.context.text(name)

    def title(self, entry: str) -> str:
        return entry

    def note(self, entry: str) -> str:
        return ""

    def badge(self, entry: str) -> str:
        return ""

    def idle(self) -> int:
        # Most presses end as taps, so the next entry is read from flash while the finger is still down.
        if self.gestures.holder >= 0 and not self._next_page:
            self._next_page = self._load((self.index + 1) % len(self.entries))
        return super().idle()

    def refresh(self) -> None:
        """Reload and show the current entry."""
        self._show(self._load(self.index))

    def _load(self, index: int) -> _Page:
        entries, poster = self.entries, self.poster
        entry = entries[index]
        note, badge = self.note(entry), self.badge(entry)
        poster.load_picture(self.picture(entry))
        return (
            self.text("title." + self.title(entry), entry),
            self.text("note." + note, entry) if note else None,
            assets.sprite(badge, poster.badge.width) if badge else None,
            assets.sprite(self.picture(entries[index - 1]), poster.look["neighbour"]),
            assets.sprite(self.picture(entries[(index + 1) % len(entries)]), poster.look["neighbour"]),
        )

    def _show(self, page: _Page) -> None:
        title, note, badge, before, after = page
        self._next_page = None
        self.poster.show(self.picture(self.entry), title, note)
        self.poster.badge.show(badge)
        self._sides[0].show(before)
        self._sides[1].show(after)
        for at, dot in enumerate(self._dots):
            dot.fill(GOLD if at == self.index else SHADE)

    def on_tap(self, button: int) -> None:
        self.index = (self.index + 1) % len(self.entries)
        self._show(self._next_page or self._load(self.index))
