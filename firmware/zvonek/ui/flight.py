"""Pictures that glide from one item to another."""

from typing import Sequence

from zvonek.draw.display import Display
from zvonek.draw.items import Item, Picture
from zvonek.draw.sprites import Sprite


class Flight:
    """Create it after the other items, so that it is painted on top. A slow bus drops frames, but takes no longer."""

    def __init__(self, display: Display, sprite: Sprite, ready: int) -> None:
        """`ready` pictures are created now, so that they fly without allocating. `launch` creates any more."""
        self._display = display
        self._sprite = sprite
        self._ready = ready
        self._pictures: list[Picture] = []
        self._add_pictures(ready)
        self._sources: Sequence[Item] = []
        self._start = self._length = 0

    def launch(self, sources: Sequence[Item], target: Item, now: int, length_ms: int) -> None:
        self._add_pictures(len(sources))
        self._sources = sources
        self._target = target
        self._start = now
        self._length = length_ms

    def land(self) -> None:
        self._length = 0
        for picture in self._pictures:
            picture.show(None)
        while len(self._pictures) > self._ready:
            self._display.children.remove(self._pictures.pop())

    def tick(self, now: int) -> None:
        if not self._length:
            return
        flown = now - self._start
        if flown >= self._length:
            self.land()
        elif not self._display.pending:
            for index in range(len(self._sources)):
                self._place(self._pictures[index], self._sources[index], flown)

    def _add_pictures(self, count: int) -> None:
        while len(self._pictures) < count:
            self._pictures.append(Picture(self._display, (0, 0, self._sprite.width, self._sprite.height)))

    def _place(self, picture: Picture, source: Item, flown: int) -> None:
        target = self._target
        ahead = self._length - flown
        x = ((2 * source.x + source.width) * ahead + (2 * target.x + target.width) * flown) // self._length
        y = ((2 * source.y + source.height) * ahead + (2 * target.y + target.height) * flown) // self._length
        picture.move(
            max(0, min((x - picture.width) // 2, picture.display.width - picture.width)),
            max(0, min((y - picture.height) // 2, picture.display.height - picture.height)),
        )
        picture.show(self._sprite)
