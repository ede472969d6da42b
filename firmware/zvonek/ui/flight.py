"""Pictures that glide from one item to another."""

from zvonek.draw.display import Display
from zvonek.draw.items import Item, Picture
from zvonek.draw.sprites import Sprite


class Flight:
    """Make it last, so that it flies over everything. A slow bus gets fewer frames, never a longer flight."""

    def __init__(self, display: Display, sprite: Sprite, most: int) -> None:
        self._sprite = sprite
        self._pictures = [Picture(display, (0, 0, sprite.width, sprite.height)) for _ in range(most)]
        self._sources: list[Item] = []
        self._start = self._length = 0

    def launch(self, sources: list[Item], target: Item, now: int, length_ms: int) -> None:
        self._sources = sources
        self._target = target
        self._start = now
        self._length = length_ms

    def land(self) -> None:
        self._length = 0
        for picture in self._pictures:
            picture.show(None)

    def tick(self, now: int) -> None:
        if not self._length:
            return
        flown = now - self._start
        if flown >= self._length:
            self.land()
        elif not self._pictures[0].display.pending:
            for index in range(len(self._sources)):
                self._place(self._pictures[index], self._sources[index], flown)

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
