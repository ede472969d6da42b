"""A menu that puts a list of choices beside the buttons. With more choices than buttons, one button shows more."""

from typing import Any, Sequence

from zvonek.context import Context
from zvonek.draw.sprites import Sprite
from zvonek.engine import NEVER
from zvonek.scene import Flow
from zvonek.ui.tile_menu import TileMenu

# For each number of choices, these places give a balanced screen that reads from the top left.
_PLACES = ((), (1,), (0, 2), (0, 1, 2), (0, 2, 5, 3), (0, 2, 5, 3, 1), (0, 1, 2, 5, 4, 3))
_HOST_PLACE = 4  # This is the middle of the bottom row, which is the last place to be filled.
_GREETING_MS = 4000


class Choice:
    def __init__(self, key: Any, picture: str, caption: str = "", badge: str = "") -> None:
        """`caption` is the name of a text. It defaults to the title that has the picture's name."""
        self.key = key
        self.picture = picture
        self.caption = caption or "title." + picture
        self.badge = badge


BACK = Choice("back", "back")
_MORE = Choice("more", "more")


class Choices(TileMenu):
    """A subclass gives its `choices`. Choosing one finishes the scene, unless `on_choice` is overridden."""

    outcome: Any = None  # This is the chosen key, or None after going back.
    button = -1  # This button made the choice.
    offers_back = True  # On a board without a menu button, a last choice goes back.
    waits_ms = 0  # Unless this is 0, the scene finishes when nobody has pressed for this long.
    has_host = False  # If True, the ladybird waves from an empty tile, if there is one, and then waits there.

    def __init__(self, context: Context, icon: str, caption: str, menu_icon: str = "back", key: Any = None) -> None:
        """The menu opens on the page that has `key`."""
        if len(context.settings.wired_seats()) == 2:  # Two tiles may as well be wide, and have captions.
            self.is_for_readers = True
        super().__init__(context, icon, caption, menu_icon)
        self.shown: dict[int, Choice] = {}  # This maps a button to the choice that it takes now.
        self._usable = [button for button in context.settings.wired_seats() if button in self.tiles]
        self._host_at = -1  # The ladybird stands on this button's tile.
        self._waves_until = NEVER
        pages = self._pages()
        self._page = 0
        for page, choices in enumerate(pages):
            if key in [choice.key for choice in choices]:
                self._page = page
        self._show(pages)
        self._wait_from(0)

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def on_choice(self, key: Any) -> None:
        self.outcome = key
        self.finish()

    def caption_of(self, button: int, choice: Choice) -> Sprite | None:
        return self.caption(button, choice.caption)

    def places_for(self, count: int) -> Sequence[int]:
        return _PLACES[count]

    def on_press(self, button: int, at: int) -> None:
        self._wait_from(at)
        choice = self.shown.get(button)
        if choice is _MORE:
            self._page += 1
            self.forget_pictures()
            self.refresh()
            self.context.display.send_all()
            self.double_taps.watch_all(self.context.clock.now())
        elif choice is BACK:
            self.finish()
        elif choice:
            self.button = button
            self.on_choice(choice.key)
        elif button == self._host_at:
            self._greet(at)

    def tick(self, now: int) -> None:
        super().tick(now)
        if now >= self._waves_until:
            self._waves_until = NEVER
            self.show_host(self._host_at, "ladybird_waits")

    def refresh(self) -> None:
        self._show(self._pages())

    def _show(self, pages: list[list[Choice]]) -> None:
        choices = pages[self._page % len(pages)]
        if len(pages) == 1:
            self.shown = dict(zip(self._buttons_for(len(choices)), choices))
        else:
            buttons = self._buttons_for(len(self._usable))
            self.shown = dict(zip(buttons, choices))
            self.shown[buttons[-1]] = _MORE
        for button, tile in self.tiles.items():
            if choice := self.shown.get(button):
                self.show_tile(button, choice.picture, self.caption_of(button, choice), choice.badge)
            elif tile.picture:
                tile.show(None)
        empty = [button for button in self.tiles if button not in self.shown]
        if self.has_host and empty and self._host_at < 0:
            places = self.context.board.places
            self._host_at = min(empty, key=lambda button: abs(places[button] - _HOST_PLACE))
            self._greet(0)

    def _greet(self, now: int) -> None:
        self._waves_until = now + _GREETING_MS
        self.show_host(self._host_at, "ladybird_waves")

    def _wait_from(self, now: int) -> None:
        if self.waits_ms:
            self.ends_at = now + self.waits_ms

    def _pages(self) -> list[list[Choice]]:
        choices = self.choices()
        if self.offers_back and not self.context.settings.menu_is_wired():
            choices.append(BACK)
        room = len(self._usable)
        if len(choices) <= room:
            return [choices]
        return [choices[first : first + room - 1] for first in range(0, len(choices), room - 1)]

    def _buttons_for(self, count: int) -> Sequence[int]:
        at_place = {self.context.board.places[button]: button for button in self._usable}
        places = self.places_for(count)
        if not all(place in at_place for place in places):
            places = _PLACES[-1]
        return [at_place[place] for place in places if place in at_place]


def choice_of(menu: Choices) -> Flow[tuple[Any, int]]:
    """Like `outcome_of`, but also return the button that made the choice, or -1 if no seat's button did."""
    yield menu
    choice = menu.outcome, menu.button
    del menu  # This generator must not keep the menu's pictures alive.
    return choice
