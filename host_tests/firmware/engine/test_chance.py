"""These tests prove that the draws are unbiased by trying every possible sequence of random bytes, not by sampling."""

import itertools
from collections import Counter

import pytest

from zvonek.engine.chance import Chance


class OutOfBytes(Exception):
    pass


class Supply:
    """A pool of random bytes that ends after the given ones."""

    def __init__(self, values):
        self._values = list(values)

    def __getitem__(self, _):
        if not self._values:
            raise OutOfBytes
        return self._values.pop()


def outcomes(draw, length):
    counts = Counter()
    for values in itertools.product(range(256), repeat=length):
        try:
            counts[draw(Chance(lambda _, values=values: Supply(values)))] += 1
        except OutOfBytes:
            continue
    return counts


@pytest.mark.parametrize(("limits", "length"), [(range(1, 257), 1), ((3, 72, 300), 2)])
def test_every_number_is_equally_likely(limits, length):
    for limit in limits:
        counts = outcomes(lambda chance, limit=limit: chance.below(limit), length)
        assert set(counts) == set(range(limit))
        assert len(set(counts.values())) == 1


def test_every_order_of_three_cards_is_equally_likely():
    def shuffled(chance):
        cards = ["a", "b", "c"]
        chance.shuffle(cards)
        return tuple(cards)

    assert outcomes(shuffled, 2) == dict.fromkeys(itertools.permutations("abc"), 128 * 85)


def test_no_random_byte_is_used_twice():
    stream = iter(range(256))
    chance = Chance(lambda size: bytes(itertools.islice(stream, size)))
    assert sorted(chance.below(256) for _ in range(256)) == list(range(256))


def test_an_empty_range_is_refused():
    with pytest.raises(ValueError, match="0"):
        Chance(bytes).below(0)
