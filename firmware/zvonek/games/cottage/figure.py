"""The items in the garden. Each may overlap several colours, so it has a `ground` colour to blend its edges with."""

from typing import Sequence

from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Patch
from zvonek.draw.items import Item, Picture
from zvonek.draw.sprites import Sprite


class Slab(Item):
    """A rectangle of flat colour with round corners, and with no children."""

    def __init__(self, parent: Patch, rect: Sequence[int], colour: int, ground: int) -> None:
        super().__init__(parent, rect)
        self.colour = colour
        self._ground = ground

    def paint(self, canvas: Canvas, over: int) -> None:
        canvas.box(self.x, self.y, self.width, self.height, self.colour, self._ground)


class Prop(Picture):
    """A picture that stays where it is."""

    def __init__(self, parent: Patch, place: Sequence[int], sprite: Sprite, ground: int) -> None:
        super().__init__(parent, (place[0], place[1], sprite.width, sprite.height), sprite)
        self.ground = ground

    def paint(self, canvas: Canvas, over: int) -> None:
        if self.sprite:
            canvas.sprite(self.sprite, self.x, self.y, self.ground)


class Figure(Prop):
    """A picture that can glide and change its pose. Its first pose sets its size."""

    _length = 0  # The current glide takes this many ms. It is 0 at rest.

    def __init__(self, parent: Patch, place: Sequence[int], pose: Sprite, ground: int) -> None:
        super().__init__(parent, place, pose, ground)
        self.poses: list[Sprite] = [pose]

    def pose(self, index: int) -> None:
        self.show(self.poses[index])

    def put(self, x: int, y: int, sprite: Sprite | None) -> None:
        self._length = 0
        self.move(x, y)
        self.show(sprite)

    def glide(self, x: int, y: int, now: int, length_ms: int) -> None:
        self._from_x, self._from_y = self.x, self.y
        self._to_x, self._to_y = x, y
        self._start, self._length = now, length_ms

    def tick(self, now: int) -> None:
        length = self._length
        if length:
            gone = min(now - self._start, length)
            self.move(
                self._from_x + (self._to_x - self._from_x) * gone // length,
                self._from_y + (self._to_y - self._from_y) * gone // length,
            )
            if gone == length:
                self._length = 0
