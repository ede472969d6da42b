"""Loads the pictures, texts and layouts that `zvonek build` made.

Call none of this while a race can be on, because flash access delays the buttons' IRQs.
"""

import json
from typing import TYPE_CHECKING, Any

from zvonek.draw.sprites import IN_FLASH, Sprite, read_sprite

if TYPE_CHECKING:
    from zvonek.draw.photos import Photos

photos: "Photos | None" = None  # `Context.use_photos` sets this on a handheld that has the family's photos.


def sprite(name: str, size: int) -> Sprite:
    if photos and (photo := photos.sprite(name, size)):
        return photo
    with open("/firmware/art/%s@%d" % (name, size), "rb") as file:
        return read_sprite(file)


def large(name: str, size: int) -> Sprite:
    """Return a square picture that takes next to no heap, since it is read from flash whenever it is painted.

    So it must not be on the screen while a race can be on.
    """
    return Sprite((name, size, size, IN_FLASH), 0, 0, size, size, None)


def series(name: str, size: int, count: int) -> list[Sprite]:
    """Load `count` sprites that are stored one after another in one file, such as the digits."""
    with open("/firmware/art/%s@%d" % (name, size), "rb") as file:
        return [read_sprite(file) for _ in range(count)]


def text(name: str, language: str) -> Sprite:
    with open("/firmware/text/%s/%s" % (language, name), "rb") as file:
        return read_sprite(file)


def counted_text(name: str, count: int, language: str) -> Sprite:
    """Load a text in the plural form that goes with `count`."""
    with open("/firmware/text/%s/plural" % language, "rb") as file:
        forms = file.read()
    return text("%s.%d" % (name, forms[min(count, len(forms) - 1)]), language)


def layout(name: str) -> Any:
    """Load one section of this panel's layout."""
    return _json("layout/" + name)


def own_deck(game: str) -> Any:
    """Return the owner's custom deck for this game, as a count for each card face, or None if there is none."""
    try:
        with open("zvonek/decks.json", "rb") as file:
            return json.loads(file.read()).get(game)
    except OSError:
        return None


def languages() -> Any:
    """Return the language codes, in the order of the menu."""
    return _json("languages")


def games() -> Any:
    """Return the names of the games that this build has the pictures for, in the order of the menu."""
    return _json("games")


def _json(path: str) -> Any:
    with open("/firmware/" + path, "rb") as file:
        return json.loads(file.read())
