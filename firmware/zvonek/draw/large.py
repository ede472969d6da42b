"""Pictures that take next to no heap, because they are read from flash, a slice at a time, whenever they are painted.

None may be on the screen while a race can be on, since the flash must not be read then.
"""

from typing import Sequence

from zvonek.draw import assets
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Patch
from zvonek.draw.items import Item
from zvonek.draw.sprites import SLICE_ROWS, Sprite


class LargeSprite:
    def __init__(self, name: str, size: int) -> None:
        self.name = name
        self.size = size
        self._slice: Sprite | None = None  # The latest slice is kept, since the next strip usually begins in it.
        self._top = -1

    def paint(self, canvas: Canvas, middle: int, y: int, over: int) -> None:
        """Paint the picture from the row `y` down, centred on the column `middle`."""
        first = max(0, canvas.top - y) // SLICE_ROWS * SLICE_ROWS
        for top in range(first, min(self.size, canvas.bottom - y), SLICE_ROWS):
            if top != self._top or not self._slice:
                self._slice, self._top = assets.sprite("%s.%d" % (self.name, top // SLICE_ROWS), self.size), top
            canvas.sprite(self._slice, middle - self._slice.width // 2, y + top, over)


class LargePicture(Item):
    """The named picture, as high as its rectangle."""

    def __init__(self, parent: Patch, rect: Sequence[int], name: str) -> None:
        super().__init__(parent, rect)
        self._sprite = LargeSprite(name, self.height)

    def paint(self, canvas: Canvas, over: int) -> None:
        self._sprite.paint(canvas, self.x + self.width // 2, self.y, over)
