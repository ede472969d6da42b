"""The journal: every move and timed press of one game, appended as it happens.

This is a stored format, so the meaning of an entry must never change. Byte 0 is the version, 1, and the entries follow.
A journal of no bytes has no entries. An entry's first byte is `kind * 8 + subject`:

    kind           subject                        bytes   meaning
    0 to 4         as the game's `play` defines   1       One of the game's own moves was made.
    5 PRESS        the seat that pressed          5       A ring or a grab was judged right or wrong.
    6 LATE_PRESS   the seat that pressed          5       This seat lost the race that the last PRESS won.
    7 REOPENED     0                              1       The next PRESS was for cards that had been seen before.
    8 SHUFFLE      0                              5       The face-down cards were shuffled.

LATE_PRESS and REOPENED change nothing in the rules. A LATE_PRESS directly follows a right PRESS or another LATE_PRESS.

The other four bytes of a press are the reaction time in ms (two bytes, little-endian, at most 65,535), the seat's head
start in units of 10 ms, and the random number from `Play.depth`. In a LATE_PRESS, that last byte instead says how many
ms earlier the press may really have begun. A SHUFFLE keeps its random seed in the two bytes of the reaction time.
"""

from typing import Iterable, Iterator

from zvonek.engine import const

PRESS, LATE_PRESS, REOPENED, SHUFFLE = 5, 6, 7, 8

_VERSION = const(1)
_ROOM = const(160)  # This is more bytes than are ever added between two verdicts.


def entries(data: Iterable[int]) -> Iterator[tuple[int, int, int, int, int]]:
    """Yield each entry of a journal's bytes as (kind, subject, reaction ms, head start ms, depth).

    Raise ValueError on damage.
    """
    rest = iter(data)
    if next(rest, _VERSION) != _VERSION:
        raise ValueError("damaged journal")
    for first in rest:
        kind, subject = divmod(first, 8)
        if kind < PRESS or kind == REOPENED:
            yield kind, subject, 0, 0, 0
            continue
        low, high, head_start, depth = next(rest, -1), next(rest, -1), next(rest, -1), next(rest, -1)
        if kind > SHUFFLE or depth < 0:
            raise ValueError("damaged journal")
        yield kind, subject, low | high << 8, head_start * 10, depth


class Journal:
    """Buffers only the entries that are not stored yet, so that a long game takes no more heap than a short one."""

    def __init__(self) -> None:
        self._bytes = bytearray(3 * _ROOM)
        self._bytes[0] = _VERSION
        self._size = 1

    def add(self, kind: int, subject: int) -> None:
        # A PRESS begins a verdict. The buffer grows then, ahead of need, so that it need not allocate during a race.
        if len(self._bytes) - self._size < (_ROOM if kind == PRESS else 5):
            self._bytes = self._bytes + bytes(2 * _ROOM)
        self._bytes[self._size] = kind * 8 + subject
        self._size += 1

    def add_press(self, kind: int, seat: int, reaction: int, head_start: int, depth: int) -> None:
        self.add(kind, seat)
        reaction = min(reaction, 0xFFFF)
        at, data = self._size, self._bytes
        data[at] = reaction & 0xFF
        data[at + 1] = reaction >> 8
        data[at + 2] = head_start // 10
        data[at + 3] = depth
        self._size += 4

    def unsaved(self) -> memoryview:
        """Return the bytes that were added since the last `clear`, or since the start."""
        return memoryview(self._bytes)[: self._size]

    def clear(self) -> None:
        self._size = 0
