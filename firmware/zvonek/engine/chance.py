"""Unbiased draws from a source of random bytes."""

from typing import Callable

from zvonek.engine import const

_POOL = const(32)  # bytes fetched at once, since each fetch allocates


class Chance:
    def __init__(self, urandom: Callable[[int], bytes]) -> None:
        self._urandom = urandom
        self._pool = b""
        self._left = 0

    def below(self, limit: int) -> int:
        """One of 0 .. limit - 1, all equally likely."""
        if limit < 1:
            raise ValueError(limit)
        value, span = 0, 1  # value is uniform below span
        while True:
            if span >= limit:
                spare = span % limit
                if value >= spare:
                    return value % limit
                span = spare  # these few values would favour some results, so they only seed the next try
            if not self._left:
                self._pool = self._urandom(_POOL)
                self._left = _POOL
            self._left -= 1
            value = value << 8 | self._pool[self._left]
            span <<= 8

    def shuffle(self, items: list[str]) -> None:
        """Fisher-Yates, in place."""
        for last in range(1, len(items)):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def seeded(seed: int) -> Chance:
    """The same draws on every interpreter and in every release: saved games rely on that."""
    state = seed + 1

    def lehmer(count: int) -> bytes:
        nonlocal state
        drawn = bytearray(count)
        for index in range(count):
            state = state * 48271 % 0x7FFFFFFF
            drawn[index] = state >> 8 & 0xFF
        return bytes(drawn)

    return Chance(lehmer)
