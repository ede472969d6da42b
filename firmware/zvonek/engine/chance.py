"""Unbiased draws from a source of random bytes."""

from typing import Callable

from zvonek.engine import const

_POOL = const(32)  # This many random bytes are fetched at once, because each fetch allocates.


class Chance:
    def __init__(self, urandom: Callable[[int], bytes]) -> None:
        self._urandom = urandom
        self._pool = b""
        self._left = 0

    def below(self, limit: int) -> int:
        """Return a uniformly random integer from 0 to `limit - 1`."""
        if limit < 1:
            raise ValueError(limit)
        value, span = 0, 1  # `value` is always uniformly distributed over range(span).
        while True:
            if span >= limit:
                spare = span % limit
                if value >= spare:
                    return value % limit
                span = spare  # These values would cause modulo bias, so they are rejected and feed the next try.
            if not self._left:
                self._pool = self._urandom(_POOL)
                self._left = _POOL
            self._left -= 1
            value = value << 8 | self._pool[self._left]
            span <<= 8

    def shuffle(self, items: list[str]) -> None:
        """Shuffle the list in place, by the Fisher-Yates method."""
        for last in range(1, len(items)):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def seeded(seed: int) -> Chance:
    """Return a generator whose draws are the same on every interpreter and in every release, as saved games need."""
    state = seed + 1

    def lehmer(count: int) -> bytes:
        nonlocal state
        drawn = bytearray(count)
        for index in range(count):
            state = state * 48271 % 0x7FFFFFFF
            drawn[index] = state >> 8 & 0xFF
        return bytes(drawn)

    return Chance(lehmer)
