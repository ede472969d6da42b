"""The journal: every move and timed press of one game, appended as it happens.

This is a stored format, so what an entry means never changes. Byte 0 is the version, 1, and the entries follow; an
empty journal holds no entries. An entry's first byte is `kind * 8 + subject`:

    kind           subject                          bytes
    0 to 4         as the game's `play` says        1    the game's own moves
    5 PRESS        the seat that pressed first      5
    6 LATE_PRESS   a seat that lost that race       5    not a move; follows its right PRESS or another LATE_PRESS
    7 REOPENED     0                                1    not a move; the next PRESS was on a table seen before
    8 SHUFFLE      0                                5    the face-down cards, by the seed that stands for the reaction

The other four bytes are the reaction time in ms (two bytes, low first, at most 65,535), the seat's head start in tens
of ms, and the `Play.depth` that chance gave the press. In a LATE_PRESS that last byte is its doubt: how many ms
sooner it may have begun.
"""

from typing import Iterator

from zvonek.engine import const

PRESS, LATE_PRESS, REOPENED, SHUFFLE = 5, 6, 7, 8

_VERSION = const(1)
_ROOM = const(160)  # more bytes than are written from one verdict to the next


def entries(data: bytes | memoryview) -> Iterator[tuple[int, int, int, int, int]]:
    """Each entry as (kind, subject, reaction ms, head start ms, depth). Raises ValueError on damage."""
    if data and data[0] != _VERSION:
        raise ValueError("damaged journal")
    at = 1
    while at < len(data):
        kind, subject = divmod(data[at], 8)
        if kind < PRESS or kind == REOPENED:
            yield kind, subject, 0, 0, 0
            at += 1
        elif kind <= SHUFFLE and at + 5 <= len(data):
            yield kind, subject, data[at + 1] | data[at + 2] << 8, data[at + 3] * 10, data[at + 4]
            at += 5
        else:
            raise ValueError("damaged journal")


class Journal:
    """Holds only what has not been stored yet, so that a long game takes no more heap than a short one."""

    def __init__(self) -> None:
        self._bytes = bytearray(3 * _ROOM)
        self._bytes[0] = _VERSION
        self._size = 1

    def add(self, kind: int, subject: int) -> None:
        if len(self._bytes) - self._size < (_ROOM if kind == PRESS else 5):  # at a verdict, so that nothing else has to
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

    def news(self) -> memoryview:
        """What was added since `clear`, or else since the start."""
        return memoryview(self._bytes)[: self._size]

    def clear(self) -> None:
        self._size = 0
