"""Anti-aliased painting for the RGB565 panels."""

from framebuf import RGB565
from micropython import const

from zvonek.draw import DARK
from zvonek.draw.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.draw.pack import Pack, Sprite

_DARK_TEXT = const(0x3922)
_LIGHT_TEXT = const(0xFFBC)
_CLEAR = const(0x1FF8)  # magenta, which no drawing uses, as framebuf sees it
_OPAQUE = const(16)
_MOST_INKS = const(16)


def _rgb565(colour: int) -> int:
    return colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F


def _swapped(pixel: int) -> int:
    """framebuf is little-endian and the panels are big-endian."""
    return pixel >> 8 | (pixel & 0xFF) << 8


def _mix(ink: int, ground: int, alpha: int) -> int:
    rest = _OPAQUE - alpha
    red_blue = ((ink & 0xF81F) * alpha + (ground & 0xF81F) * rest) >> 4 & 0xF81F
    return red_blue | ((ink & 0x7E0) * alpha + (ground & 0x7E0) * rest) >> 4 & 0x7E0


class PanelCanvas(Canvas):
    def __init__(self, art: "Pack") -> None:
        super().__init__(art)
        self._corners = art.series("corner", 0, 4)
        self._inks = bytearray(2 * _MOST_INKS)
        self._inks[:2] = b"\xf8\x1f"  # ink 0 is always clear
        self._palette = [self._inks, _MOST_INKS, 1, RGB565]
        self._over = 0
        self.forget()

    def keep(self, sprite: "Sprite", over: int) -> None:
        data = sprite[0]
        self._kept.setdefault(over, {})[data[-1] and id(data)] = bytearray(self._inks_of(data, over))

    def forget(self) -> None:
        self._loaded: object = None  # whose inks `_inks` holds
        self._kept: "dict[int, dict[int, bytearray]]" = {}  # blended inks, by ground and picture; 0 is any mask

    def pixel(self, colour: int) -> int:
        """`_swapped(_rgb565(colour))`, without the calls."""
        return colour >> 16 & 0xF8 | colour >> 13 & 7 | (colour & 0x1C00) << 3 | (colour & 0xF8) << 5

    def box(self, x: int, y: int, width: int, height: int, colour: int, over: int) -> None:
        ink = _rgb565(colour)
        pixel = _swapped(ink)
        radius = self._corners[0][1]
        if min(width, height) < 2 * radius or (x + radius <= self.left and self.right <= x + width - radius):
            radius = 0
        self.frame.fill_rect(x - self.left, y + radius - self.top, width, height - 2 * radius, pixel)
        for lower in range(2 if radius else 0):
            top = y + lower * (height - radius)
            if top < self.bottom and top + radius > self.top:
                self.frame.fill_rect(x + radius - self.left, top - self.top, width - 2 * radius, radius, pixel)
                self.sprite(self._corners[2 * lower], x, top, over, ink)
                self.sprite(self._corners[2 * lower + 1], x + width - radius, top, over, ink)

    def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
        ink = _LIGHT_TEXT if over & DARK else _DARK_TEXT
        self.frame.fill_rect(x - self.left, y - self.top, width, height, _swapped(ink))

    def sprite(self, sprite: "Sprite", x: int, y: int, over: int, ink: int = -1) -> None:
        data, width, height, _ = sprite
        if self.top - height < y < self.bottom and self.left - width < x < self.right:
            kept = ink < 0 and self._kept.get(over)
            self._palette[0] = (kept and kept.get(data[-1] and id(data))) or self._inks_of(data, over, ink)
            self.frame.blit(sprite, x - self.left, y - self.top, _CLEAR, self._palette)

    def _inks_of(self, data: bytearray, over: int, ink: int = -1) -> bytearray:
        """A picture's own, or a mask's: shades of `ink`, or of text. The next strip mostly wants the same again."""
        source = data if data[-1] else ink if ink >= 0 else _LIGHT_TEXT if over & DARK else _DARK_TEXT
        if source is not self._loaded or over != self._over:
            self._loaded = source
            self._over = over
            if isinstance(source, int):
                self._tint(source, _rgb565(over))
            else:
                self._blend(source, _rgb565(over))
        return self._inks

    def _tint(self, ink: int, ground: int) -> None:
        """A mask has four levels: clear, a third, two thirds and full."""
        inks = self._inks
        for level in range(1, 4):
            pixel = _mix(ink, ground, level * _OPAQUE // 3)
            inks[2 * level] = pixel >> 8
            inks[2 * level + 1] = pixel & 0xFF

    def _blend(self, data: bytearray, ground: int) -> None:
        inks = self._inks
        at = -1
        for slot in range(2, 2 * data[-1] + 2, 2):
            at -= 3
            pixel = data[at] << 8 | data[at + 1]
            if data[at + 2] < _OPAQUE:
                pixel = _mix(pixel, ground, data[at + 2])
            inks[slot] = pixel >> 8
            inks[slot + 1] = pixel & 0xFF
