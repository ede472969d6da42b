import random
import statistics

import pytest

from support.sitting import Sitting, bell_game, cottage_game, setup_for
from zvonek.catalogue import GAMES
from zvonek.engine.bots import Bots
from zvonek.engine.chance import Chance
from zvonek.engine.events import CARD, LIVE, NONE, OVER, RIGHT_PRESS, WRONG_PRESS
from zvonek.games.cottage.play import DOVE_MOVED, KEPT
from zvonek.rules import common


def delays(level, ruling, cards=2):
    """Return the delays of the presses that a computer player plans for 3,000 cards."""
    bots = Bots([level], Chance(random.Random(1).randbytes))
    planned = []
    for _ in range(3000):
        bots.plan(ruling, cards)
        planned.append(bots.delay)
    return [delay for delay in planned if delay < 10_000]


@pytest.mark.parametrize(("level", "median"), [(1, 1100), (2, 800), (3, 450)])
def test_reactions_spread_by_a_quarter_and_slow_on_a_fuller_table(level, median):
    sample = delays(level, common.RIGHT)
    assert statistics.median(sample) == pytest.approx(median, rel=0.03)
    assert statistics.stdev(sample) == pytest.approx(median / 4, rel=0.05)
    assert statistics.median(delays(level, common.RIGHT, 6)) == pytest.approx(1.2 * median, rel=0.03)


def test_all_err_and_the_better_ones_less():
    noticed = [len(delays(level, common.RIGHT)) for level in (1, 2, 3)]
    blundered = [len(delays(level, common.WRONG)) for level in (1, 2, 3)]
    assert 2500 < noticed[0] < noticed[1] < noticed[2] < 3000
    assert 100 > blundered[0] > blundered[1] > blundered[2] > 0
    assert delays(1, common.VOID) == []


def test_a_computer_player_races_like_a_person():
    alone = bell_game("pig", "", bots=[0, 3]).until(RIGHT_PRESS)
    reaction = alone.race.reaction
    for lead, winner in ((1, 0), (-1, 1)):
        table = bell_game("pig", "", bots=[0, 3]).until(CARD)
        assert table.tap(0, reaction - lead) == RIGHT_PRESS
        table.wait(50)
        assert (table.play.seat, table.race.runner_up, table.race.margin) == (winner, 1 - winner, 1)


def test_a_computer_player_waits_out_a_childs_head_start():
    table = bell_game("pig", "", bots=[0, 3], ages=[2, 0]).until(CARD)
    assert (table.tap(0, 600), table.play.seat) == (RIGHT_PRESS, 0)


def test_the_button_of_a_computer_players_seat_does_nothing():
    table = bell_game("B", "", bots=[0, 3]).until(CARD)
    assert (table.tap(1, 150), table.engine.listening) == (NONE, 0b01)


@pytest.mark.parametrize("game", ["bell", "cottage"])
def test_mashing_never_delays_them(game):
    def log(mash):
        table = Sitting(setup_for(game, 3, bots=[3, 2, 0], options={"rounds": 3} if game == "bell" else {}))
        while table.now < 12_000:
            table.wait(50)
            if mash and (game == "bell" or table.rules.turn != 2):
                table.tap(2)
        return [(time, event) for time, event in table.log if event in (CARD, RIGHT_PRESS, WRONG_PRESS)][:3]

    assert len(log(mash=False)) == 3
    assert log(mash=True) == log(mash=False)


def test_a_planned_press_never_leaks_onto_the_next_card():
    wrong = 0
    for seed in range(100):
        start = {"stacks": [["elephant", "P"], ["B", "P"], ["S", "P"]]}
        table = Sitting(setup_for("bell", 3, bots=[0, 1, 0], tempo=0), start, seed=seed).until(LIVE)
        for _ in range(3):
            table.turn_card()
        wrong += WRONG_PRESS in table.wait(2500)
    assert wrong < 10  # A few are its own blunders. A leaked plan would ring wrongly for most of the seeds.


def test_a_planned_press_does_not_outlive_a_pause():
    table = bell_game("pig", "", bots=[0, 3]).until(CARD)
    table.engine.resume(table.now)
    assert table.wait(1100) == [LIVE]


@pytest.mark.parametrize(("level", "kept"), [(1, 1), (2, 2), (3, 2)])
def test_from_a_fresh_pile_they_stop_at_one_or_two(level, kept):
    assert cottage_game("star " * 9, seats=2, bots=[level, 0]).until(KEPT).rules.scores() == [2 + kept, 2]


def test_the_counter_goes_on_when_it_has_seen_the_guarded_cards_go():
    table = cottage_game("heart " * 8 + "star almond " * 6, seats=2, bots=[3, 3]).until(KEPT)
    # With 4 hearts unseen, a fifth card pays (20 > 4 * 4) and a sixth does not (19 < 4 * 5).
    assert table.rules.scores() == [2 + 5, 2]


def test_the_counter_does_not_look_into_the_pile():
    for rest in ("heart " * 9, "star " * 9):
        assert cottage_game("star star " + rest, seats=2, bots=[3, 0]).until(KEPT).rules.scores() == [4, 2]


def test_the_counter_puts_the_dove_on_the_kind_with_most_unseen():
    table = cottage_game("star heart star star", seats=2, bots=[3, 0], options={"dove_moves": True})
    assert table.until(DOVE_MOVED, 2).until(LIVE).rules.dove == "almond"


@pytest.mark.parametrize(("hand", "won", "unseen"), [(["star"], False, 11), ([], True, 12)])
def test_a_card_that_goes_back_is_counted_only_if_it_was_seen(hand, won, unseen):
    table = cottage_game("star almond almond", hand=hand)
    table.peel(0)
    if won:
        table.until(LIVE).peel(1, 700)
    assert table.tap(0 if won else 1, 300) == WRONG_PRESS
    assert table.play._unseen["star"] == unseen


@pytest.mark.parametrize("game", [spec.name for spec in GAMES])
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_they_finish_a_game_among_themselves(game, seats):
    table = Sitting(setup_for(game, seats, bots=[1 + seat % 3 for seat in range(seats)])).until(OVER)
    assert table.rules.winners()
