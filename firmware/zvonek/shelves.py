"""What each face has won: its crowns, its best time and the robots that it has beaten."""

from typing import Any

from zvonek.engine.setup import PEOPLE, ROBOTS
from zvonek.hw import storage

_FILE = "shelves"


class Prizes:
    """What stands on one face's shelf."""

    def __init__(self, stored: Any) -> None:
        stored = stored if isinstance(stored, dict) else {}
        self.crowns = _count(stored.get("crowns"))
        self.best_ms = _count(stored.get("best"))  # It is 0 until the face has won a clean race.
        robots = stored.get("robots")
        self.robots = [robot for robot in ROBOTS if isinstance(robots, list) and robot in robots]

    def add_time(self, ms: int) -> None:
        if ms and not 0 < self.best_ms <= ms:
            self.best_ms = ms

    def add_robot(self, robot: str) -> None:
        if robot not in self.robots:
            self.robots.append(robot)


class Shelves:
    """They have a file of their own, since the settings take up heap in every game."""

    def __init__(self) -> None:
        self._stored = storage.load(_FILE) or {}
        self.prizes = {face: Prizes(self._stored.get(face)) for face in PEOPLE}
        owners = self._stored.get("owners")
        # This maps each face of the family to its person's id, so that her prizes can follow her to another face.
        self.owners: dict[str, Any] = owners if isinstance(owners, dict) else {}

    def filled(self) -> list[str]:
        """Return the faces that have anything on their shelves."""
        return [face for face in PEOPLE if (won := self.prizes[face]).crowns or won.best_ms or won.robots]

    def clear(self, face: str) -> None:
        self.prizes[face] = Prizes(None)

    def save(self) -> bool:
        data = {key: value for key, value in self._stored.items() if key not in PEOPLE}
        for face in self.filled():
            won = self.prizes[face]
            data[face] = {"crowns": won.crowns, "best": won.best_ms, "robots": won.robots}
        return storage.save(_FILE, dict(data, owners=self.owners))


def _count(value: Any) -> int:
    return value if type(value) is int and value > 0 else 0
