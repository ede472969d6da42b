"""Compares the verdict on every combination of cards with that of a second implementation of the rules."""

from itertools import combinations_with_replacement, product

import pytest

from support import second_opinion
from zvonek.rules import bell
from zvonek.rules.common import RIGHT, VOID, WRONG

FACES = [None, *sorted(set(bell.DECK))]  # None is an empty pile.
WITH_DOUBLES = [*FACES, "BB", "PP", "SS", "LL"]
VERDICTS = {
    bell.DISLIKE: WRONG,
    bell.PIG: RIGHT,
    bell.NO_FRUIT: VOID,
    bell.ANIMAL: RIGHT,
    bell.PAIR: RIGHT,
    bell.NOTHING: WRONG,
}


def compare(tables, lone_animal):
    count = 0
    for table in tables:
        assert VERDICTS[bell.judge(table, lone_animal)] == second_opinion.verdict(table, lone_animal), table
        count += 1
    return count


@pytest.mark.parametrize("lone_animal", [False, True])
def test_every_table_of_up_to_six_cards(lone_animal):
    assert compare(combinations_with_replacement(WITH_DOUBLES, 6), lone_animal) == 296_010


def test_every_seating_of_up_to_four_cards():
    assert compare(product(FACES, repeat=4), lone_animal=False) == 18**4


@pytest.mark.long
def test_every_seating_of_up_to_six_cards():
    assert compare(product(FACES, repeat=6), lone_animal=False) == 18**6


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ("elephant S pig B B", bell.DISLIKE),
        ("pig elephant B B", bell.PIG),
        ("pig monkey", bell.PIG),
        ("elephant monkey", bell.NO_FRUIT),
        ("", bell.NO_FRUIT),
        ("monkey B B", bell.ANIMAL),
        ("B B P", bell.PAIR),
        ("B BB BP", bell.NOTHING),
    ],
)
def test_the_reason_is_the_first_that_applies(table, reason):
    assert bell.judge(table.split()) == reason
