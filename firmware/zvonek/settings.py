"""The settings that the family has chosen, and their copy in flash."""

from typing import TYPE_CHECKING, Any

from zvonek.engine.setup import PEOPLE
from zvonek.hw import storage
from zvonek.rules.common import MAX_PLAYERS

if TYPE_CHECKING:  # The host's tools import this module too, and have no board.
    from zvonek.hw.board import Board


class Settings:
    """`data` holds only the keys that were ever set, and keeps unknown ones, which a later release may have written.

    Its values are not validated on loading, so whoever reads a key must check its value.
    """

    def __init__(self, board: "Board", languages: list[str], unsaved: dict[str, Any]) -> None:
        """`unsaved` is what `unsaved_changes` gave in the last program."""
        self.board = board
        self.defaults = {"volume": board.volume}  # These are the defaults that depend on the board.
        self._stored = storage.load("settings") or {}
        self.data = dict(self._stored)
        self.data.update(unsaved)
        self._is_partial = False  # True once `data` lacks some of the stored keys.
        language, best = self.data.get("language"), self.data.get("record")
        self.language = str(language) if language in languages else ""  # It is empty until one has been chosen.
        self.best_time_ms = best if type(best) is int and best > 0 else 0  # It is 0 until somebody has set a best time.
        self.unsaved = bool(unsaved)  # True while the stored file lacks a change. `Context.save` then tries again.
        wired = self.data.get("wired")
        self._wired = [button for button in board.optional_buttons if isinstance(wired, list) and button in wired]
        self._unseen = [button for button in board.optional_buttons if button not in self._wired]

    def save(self) -> None:
        if self.language:
            self.data["language"] = self.language
        if self.best_time_ms or "record" in self.data:
            self.data["record"] = self.best_time_ms
        whole = self._with_the_forgotten() if self._is_partial else self.data
        self.unsaved = whole is None or not storage.save("settings", whole)
        if not self.unsaved:
            self._stored = dict(self.data)

    def forget(self, keys: tuple[str, ...]) -> None:
        """Free the heap of these keys' stored values. They stay in the stored file, also after a save."""
        for key in keys:
            if key in self._stored and self._stored.pop(key) == self.data[key]:
                del self.data[key]
                self._is_partial = True

    def _with_the_forgotten(self) -> dict[str, Any] | None:
        try:  # `storage.load` would take a game's lack of memory for a damaged file, and set that aside.
            with storage.open_file("settings") as file:
                return dict(storage.read_data(file), **self.data)
        except (OSError, ValueError):
            return None

    def unsaved_changes(self) -> dict[str, Any]:
        """Return the keys whose values the stored file lacks. All of `data` might not fit into RTC memory."""
        stored = self._stored
        return {key: value for key, value in self.data.items() if key not in stored or stored[key] != value}

    def note_wired(self, button: int) -> None:
        """Note a press. Menus put no choice on an optional button until a press has shown that it is there."""
        if button in self._unseen:
            self._unseen.remove(button)
            self._wired.append(button)
            self.data["wired"] = sorted(self._wired)
            self.unsaved = True

    def wired_seats(self) -> list[int]:
        return [button for button in range(len(self.board.places)) if button not in self._unseen]

    def menu_is_wired(self) -> bool:
        return self.board.menu_button >= 0 and self.board.menu_button not in self._unseen

    def sound_is_on(self) -> bool:
        return self.data.get("sound") is not False

    def shows_times(self) -> bool:
        return self.data.get("times") is True

    def volume(self) -> int:
        """Return the volume, from 1 to 3, even while the sound is off."""
        volume = self.data.get("volume")
        return volume if type(volume) is int and 1 <= volume <= 3 else self.defaults["volume"]

    def faces(self) -> list[str]:
        """Return the face that each button last had. No two buttons have the same one."""
        faces = self.data.get("faces")
        if isinstance(faces, list) and len(faces) == len([face for face in PEOPLE if face in faces]) == MAX_PLAYERS:
            return list(faces)
        return list(PEOPLE[:MAX_PLAYERS])
