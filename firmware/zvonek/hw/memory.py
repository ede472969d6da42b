"""Keeps garbage collections out of races, because no button handler runs during one."""

from micropython import const

_PIECES = const(26)
_WORDS_IN_A_PIECE = const(128)  # 512 bytes, which a fragmented heap still has room for


def make_room() -> None:
    """Call before a race can begin. The next 12 KB can then be allocated without a collection.

    `gc.collect()` does not ensure that, because the ESP32 adds an area to its heap only when a collection has failed.
    So this allocates the memory, which collects or adds an area now if it must, and frees it again at once.
    """
    pieces = [[None] * _WORDS_IN_A_PIECE for _ in range(_PIECES)]
    for piece in pieces:
        piece.clear()
