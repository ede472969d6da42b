"""A menu with a tile beside each button and a band across the middle. Waiting can be one of its answers."""

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.sprites import Sprite
from zvonek.engine import NEVER
from zvonek.ui.band import Band
from zvonek.ui.menu import Menu
from zvonek.ui.tile import Tile

BAR_MS = 5000  # The bar shows only this last part of a longer wait, so that it hurries nobody who is still reading.

_HINT_MS = const(4000)
_LOOK = assets.layout("tiles")  # It is read only once, since each file adds 2 ms to the wait for a screen.


class TileMenu(Menu):
    # True if pictures are not enough. A panel with no room for captions then has only two tiles, each as wide as it is.
    is_for_readers = False
    enlarges_pictures = True  # A tile without a caption has room for a larger picture.

    def __init__(self, context: Context, icon: str, caption: str, menu_icon: str = "back") -> None:
        """The arguments are the band's."""
        super().__init__(context)
        rows = self.is_for_readers and not _LOOK["caption"][2]
        buttons = _one_for_each_row(context) if rows else range(len(context.board.places))
        self.tiles = {button: Tile(context, _LOOK, button, row if rows else -1) for row, button in enumerate(buttons)}
        self.band = Band(context, icon, caption, menu_icon)
        self.ends_at = NEVER  # The scene finishes by itself at this time.
        self._hint_at = _HINT_MS
        self._sprites: dict[tuple[str, int], Sprite] = {}
        self._captions: dict[str, Sprite] = {}

    def show_tile(self, button: int, picture: str, caption: Sprite | None = None, badge: str = "") -> None:
        """Show the named picture and badge on a button's tile."""
        size = _LOOK["large_picture" if self.enlarges_pictures and not caption else "picture"]
        self.tiles[button].show(self._sprite(picture, size), caption, self._sprite(badge, _LOOK["badge"]))

    def show_hint(self, button: int, picture: str) -> None:
        self.tiles[button].show_hint(self._sprite(picture, _LOOK["badge"]))

    def show_host(self, button: int, picture: str) -> None:
        self.tiles[button].show_host(self._sprite(picture, _LOOK["host"]))

    def caption(self, button: int, name: str) -> Sprite | None:
        """Load a text for a button's tile, if that has room for one. Tiles with the same text share it."""
        if not self.tiles[button].has_room_for_a_caption:
            return None
        if name not in self._captions:
            self._captions[name] = self.context.text(name)
        return self._captions[name]

    def wants_hint(self, button: int) -> bool:
        return self.tiles[button].picture is not None

    def tick(self, now: int) -> None:
        super().tick(now)
        if now >= self.ends_at:
            self.finish()
        elif now >= self._hint_at:
            self._hint_at = NEVER
            for button in self.tiles:
                if self.wants_hint(button):
                    self.show_hint(button, "hand")
        self.show_time(now)

    def show_time(self, now: int) -> None:
        left_ms = self.ends_at - now
        self.band.time.show(left_ms if left_ms <= BAR_MS else 0, BAR_MS)

    def forget_pictures(self) -> None:
        self._sprites.clear()
        self._captions.clear()

    def _sprite(self, name: str, size: int) -> Sprite | None:
        """Load a picture once, however many tiles show it."""
        if name and (name, size) not in self._sprites:
            self._sprites[name, size] = assets.sprite(name, size)
        return self._sprites.get((name, size))


def _one_for_each_row(context: Context) -> list[int]:
    """Return the buttons for a top and a bottom tile. They come from opposite sides, if the board has both."""
    places = context.board.places
    buttons = sorted(context.settings.wired_seats(), key=lambda button: places[button])
    return [buttons[0], buttons[-1]]
