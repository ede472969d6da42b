"""One-bit painting for the OLED, whose memory runs in pages of eight rows."""

from typing import Sequence

from framebuf import MONO_VLSB
from micropython import const

from zvonek.draw import LIT, OUTLINED
from zvonek.draw.canvas import Canvas
from zvonek.draw.sprites import IN_FLASH, Sprite

_INVERTED = (b"\x01\x00", 2, 1, MONO_VLSB)
# A write of this many bytes takes 0.7 ms at 400 kHz. During a longer one, bouncing buttons could fill the IRQ queue.
_PIECE = const(24)


class MonoCanvas(Canvas):
    FORMAT = MONO_VLSB
    BITS = 1
    ROW_STEP = 8
    COLUMNS = 2

    def __init__(self, write_bytes: int) -> None:
        # Strips are kept small, since the buttons are polled only between them.
        super().__init__(512)
        self._write_bytes = min(write_bytes, _PIECE)

    def _writes(self, pixels: memoryview) -> Sequence[memoryview]:
        return [pixels[at : at + self._write_bytes] for at in range(0, len(pixels), self._write_bytes)]

    def pixel(self, colour: int) -> int:
        return colour & LIT

    def box(self, x: int, y: int, width: int, height: int, colour: int, over: int) -> None:
        frame = self.frame
        x -= self.left
        y -= self.top
        frame.fill_rect(x, y, width, height, colour & LIT)
        if colour & OUTLINED:
            frame.rect(x, y, width, height, 1)
        if colour & (LIT | OUTLINED) and height > 2:
            for corner in range(4):
                frame.pixel(x + corner % 2 * (width - 1), y + corner // 2 * (height - 1), over & LIT)

    def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
        self.frame.fill_rect(x - self.left, y - self.top, width, height, 0 if over & LIT else 1)

    def sprite(self, sprite: Sprite, x: int, y: int, over: int) -> None:
        if sprite.source[3] == IN_FLASH:
            self.paint_from_flash(sprite, x, y, over)
        elif self.top - sprite.height < y < self.bottom and self.left - sprite.width < x < self.right:
            self.frame.blit(sprite.source, x - self.left, y - self.top, -1, _INVERTED if over & LIT else None)
