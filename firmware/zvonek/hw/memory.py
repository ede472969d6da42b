"""Says when garbage is collected: often while things are loaded, and never in a race."""

import gc

from micropython import const

_TIDY_BYTES = const(6000)
_PIECES = const(4)
_WORDS = const(1024)


def collect_often() -> None:
    """The collector moves nothing. What is loaded amid much garbage leaves no free piece that holds a picture."""
    gc.collect()
    gc.threshold(_TIDY_BYTES)


def collect_seldom() -> None:
    """Only when asked to, or when the heap is full. Painting would otherwise count as making garbage."""
    gc.threshold(-1)


def make_room() -> None:
    """Call before races begin: the next 16 KB can then be allocated without a collection.

    `gc.mem_free()` cannot tell, since it counts areas that the heap takes only after a collection has failed. So this
    asks for the room, which collects or takes an area now if it has to, and gives it straight back.
    """
    pieces = []
    try:
        for _ in range(_PIECES):
            pieces.append([None] * _WORDS)
    except MemoryError:  # there is less, and the game can do with that
        pass
    for piece in pieces:
        piece.clear()
