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
        try:
            with storage.open_file("pictures") as file:
                starts = [part[0] if self._is_sound(file, part) else None for part in parts]
        except OSError:
            return []
        return starts if starts.count(None) < len(starts) else []

    def _sprite(self, part: Any) -> Sprite | None:
        if not part:
            return None
        try:
            with storage.open_file("pictures") as file:
                return read_sprite(file) if self._is_sound(file, part) else None
        except OSError:
            return None

    def _is_sound(self, file: IO[bytes], part: Any) -> bool:
        """Return whether a part of the file has its checksum, and leave the file at the part's start."""
        is_a_part = isinstance(part, list) and len(part) == 3 and all(type(each) is int and each >= 0 for each in part)
        if not (is_a_part and self._is_for_this_panel):
            return False
        start, length, checksum = part
        file.seek(start)
        # One buffer takes all the pieces, since the garbage of eight photos would cost several collections.
        crc, piece = 0, memoryview(bytearray(_PIECE_BYTES))
        while length and (size := file.readinto(piece[:length])):
            crc = crc32(piece[:size], crc)
            length -= size
        file.seek(start)
        return bool(crc == checksum)


def _is_a_person(person: Any) -> bool:
    if not isinstance(person, dict):
        return False
    return person.get("face") in PEOPLE and type(person.get("age")) is int and 0 <= person["age"] < AGES
