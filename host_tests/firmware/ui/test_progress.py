"""A game with a set length shows how far along it is, and a game of two has one."""

from statistics import median

import pytest

from support.games import bell_game, cottage_game, with_settings
from support.reading import names_on
from zvonek.catalogue import named
from zvonek.engine.setup import Setup
from zvonek.rules.bell import Bell
from zvonek_tools.bench.family.grid import adult, child
from zvonek_tools.bench.family.simulation import Simulation
from zvonek_tools.probe import when


def ladybird_and_flag(game):
    """Return the x at which the ladybird ends, and the x at which the flag begins."""

    def walk(items):
        for kind, _, painted, children in items:
            yield from (rect for form, rect, _ in painted if form == "sprite" and kind == "Progress")
            yield from walk(children)

    (x, _, width, _), (flag_x, _, _, _) = walk(game.probe.items())
    return x + width, flag_x


def test_the_ladybird_walks_with_each_round_and_is_at_the_flag_for_the_last(built):
    with bell_game(built, "pig " * 5, "pig " * 5, options={"rounds": 4}) as game:
        steps = [ladybird_and_flag(game)]
        for _ in range(3):
            game.until(when.CALLING)
            game.press_and_wait_out_the_verdict(0, after_ms=400)
            steps.append(ladybird_and_flag(game))
        assert steps == sorted(set(steps))
        assert [end == flag for end, flag in steps] == [False, False, False, True]


def test_a_game_with_no_set_length_promises_no_end(built):
    with bell_game(built, "B", "P", "S") as game:
        assert not names_on(game.device) & {"ladybird", "ending"}


def test_in_the_cottage_she_walks_as_the_pile_shrinks(built):
    ends = []
    for cards in (33, 17, 1):
        with cottage_game(built, "", fillers=cards) as game:
            end, flag = ladybird_and_flag(game)
            ends.append(flag - end)
    assert ends[0] > ends[1] > ends[2] == 0


@pytest.mark.parametrize(
    ("settings", "buttons", "rounds"),
    [
        ({}, [0, 3], 18),
        ({"tempo": 3000}, [0, 3], 12),
        ({"tempo": 0}, [0, 3], 18),
        ({"game_of_two": "all-cards"}, [0, 3], 0),
        ({"ending": "all-cards"}, [0, 3], 0),
        ({"rounds": 50}, [0, 3], 50),
        ({}, [0, 2, 4], 0),
    ],
    ids=str,
)
def test_only_a_game_of_two_gets_a_length_that_nobody_asked_for(built, settings, buttons, rounds):
    with with_settings(built, settings, pictures=False) as hands:
        hands.start("bell", buttons)
        assert hands.probe.rules.rounds == hands.probe.setup["options"]["rounds"] == rounds


def test_the_librarys_game_of_two_is_still_for_all_the_cards():
    game = Bell([["B"], ["P"]])
    assert (game.ending, game.rounds) == ("all-cards", 0)


@pytest.mark.parametrize("preset", ["usual", "gentle"])
@pytest.mark.parametrize("rival", [None, adult(500)], ids=["snail", "adult"])
def test_a_simulated_game_of_two_takes_about_five_minutes(preset, rival):
    spec, minutes = named("bell"), []
    for seed in range(40):
        setup = Setup("bell", [0, 3], [0, 0 if rival else 1], [0, 0], 0, even=True)
        spec.configure(setup, spec.set_by("usual") | spec.set_by(preset))
        game = Simulation(setup, [child(900), rival], str(seed))
        game.wins()
        minutes.append(game.now / 60_000)
    assert 4 < median(minutes) < 6
    assert max(minutes) < 9
