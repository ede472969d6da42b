"""The family's own people and greeting, which the page "Make it yours" stores. docs/storage.md has the format.

Each person has one of the eight faces, and the rest of the firmware knows her by that face alone.
"""

from binascii import crc32
from typing import IO, Any

from micropython import const

from zvonek.context import Context
from zvonek.draw.sprites import Sprite, read_sprite
from zvonek.engine.setup import AGES, PEOPLE
from zvonek.hw import storage

_PIECE_BYTES = const(2048)


class Family:
    """It is empty on a handheld that has none. A picture that is missing or damaged is None."""

    def __init__(self, context: Context) -> None:
        data = storage.load("family") or {}
        listed, greeting = data.get("people"), data.get("greeting")
        people = [person for person in listed if _is_a_person(person)] if isinstance(listed, list) else []
        self.people: dict[str, dict[str, Any]] = {person["face"]: person for person in people}
        self.faces: list[str] = [person["face"] for person in people if self.people[person["face"]] is person]
        self.greeting: dict[str, Any] = greeting if isinstance(greeting, dict) else {}
        self._is_for_this_panel = data.get("panel") == [context.display.width, context.display.height]

    def name(self, face: str, style: str) -> Sprite | None:
        """Return the name of the person with this face. `style` is "title", or the smaller "caption" for a tile."""
        return self._sprite(self.people.get(face, {}).get(style))

    def greeting_words(self) -> Sprite | None:
        return self._sprite(self.greeting.get("picture"))

    def sound_photos(self) -> list[int | None]:
        """Check every photo. Return where each face's begins, in the order of PEOPLE, or [] if none is sound."""
        parts: list[Any] = [self.people.get(face, {}).get("photo") for face in PEOPLE]
        starts = [part[0] if self._is_sound(part) else None for part in parts]
        return starts if starts.count(None) < len(starts) else []

    def _sprite(self, part: Any) -> Sprite | None:
        if not self._is_sound(part):
            return None
        with storage.open_file("pictures") as file:
            file.seek(part[0])
            return read_sprite(file)

    def _is_sound(self, part: Any) -> bool:
        if not (part and self._is_for_this_panel):
            return False
        try:
            start, length, checksum = part
            with storage.open_file("pictures") as file:
                return bool(_crc_of(file, start, length) == checksum)
        except (OSError, TypeError, ValueError):
            return False


def _is_a_person(person: Any) -> bool:
    if not isinstance(person, dict):
        return False
    return person.get("face") in PEOPLE and type(person.get("age")) is int and 0 <= person["age"] < AGES


def _crc_of(file: IO[bytes], start: int, length: int) -> int:
    file.seek(start)
    crc = 0
    for done in range(0, length, _PIECE_BYTES):
        crc = crc32(file.read(min(_PIECE_BYTES, length - done)), crc)
    return crc
