"""Shows how far along a game is: the ladybird walks along a row of dots to the finishing flag."""

from typing import Sequence

from zvonek.draw import assets
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Patch
from zvonek.draw.items import Item
from zvonek.draw.palette import GOLD


class Progress(Item):
    """It is hidden until `show`. Its height is the size of its two pictures."""

    def __init__(self, parent: Patch, rect: Sequence[int]) -> None:
        super().__init__(parent, rect)
        self.walked = -1  # The ladybird has come this many pixels.
        self.is_nearly_over = False

    def show(self, done: int, steps: int) -> None:
        """Show that `done` of a game's `steps` are over. From the last step on, she stands at the flag, on gold.

        The first call reads the flash.
        """
        if self.walked < 0:
            self._ladybird = assets.sprite("ladybird", self.height)
            self._flag = assets.sprite("ending", self.height)
        is_nearly_over = done >= steps - 1
        way = self.width - self._ladybird.width - self._flag.width
        walked = way if is_nearly_over else way * done // (steps - 1)
        if walked != self.walked or is_nearly_over != self.is_nearly_over:
            self.walked, self.is_nearly_over = walked, is_nearly_over
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        if self.walked < 0:
            return
        if self.is_nearly_over:
            canvas.box(self.x, self.y, self.width, self.height, GOLD, over)
            over = GOLD
        dot, flag_x = (self.height + 2) // 8, self.x + self.width - self._flag.width
        middle = self.y + self.height // 2
        if canvas.top <= middle + dot and canvas.bottom >= middle - dot:
            if self.walked > dot:
                canvas.bar(self.x + dot, middle, self.walked - dot, dot - dot // 3, over)
            for ahead in range((flag_x - self.x - self.walked - self._ladybird.width) // (3 * dot)):
                canvas.bar(flag_x - (3 * ahead + 2) * dot, middle - dot // 3, dot, dot, over)
        canvas.sprite(self._ladybird, self.x + self.walked, self.y, over)
        canvas.sprite(self._flag, flag_x, self.y, over)
