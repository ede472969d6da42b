"""One-bit painting for the OLED, whose memory runs in pages of eight rows."""

from framebuf import MONO_VLSB

from zvonek.draw.canvas import Canvas
from zvonek.draw.colour import LIT, OUTLINED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.draw.items import Item
    from zvonek.draw.pack import Pack, Sprite

_INVERTED = (b"\x01\x00", 2, 1, MONO_VLSB)


class PanelCanvas(Canvas):
    FORMAT = MONO_VLSB
    BITS = 1
    ROW_STEP = 8

    def __init__(self, art: "Pack") -> None:
        """Unlike its colour twin, it needs no corner pictures."""

    def ground(self, colour: int) -> None:
        self.frame.fill(colour & LIT)

    def box(self, item: "Item", colour: int, over: int) -> None:
        frame = self.frame
        x = item.x - self.left
        y = item.y - self.top
        frame.fill_rect(x, y, item.width, item.height, colour & LIT)
        if colour & OUTLINED:
            frame.rect(x, y, item.width, item.height, 1)
        if colour & (LIT | OUTLINED) and item.height > 2:
            for corner in range(4):
                frame.pixel(x + corner % 2 * (item.width - 1), y + corner // 2 * (item.height - 1), over & LIT)

    def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
        self.frame.fill_rect(x - self.left, y - self.top, width, height, 0 if over & LIT else 1)

    def sprite(self, sprite: "Sprite", x: int, y: int, over: int) -> None:
        if not self.misses(sprite, x, y):
            self.frame.blit(sprite, x - self.left, y - self.top, -1, _INVERTED if over & LIT else None)
