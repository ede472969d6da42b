"""A pause or a power cut gives no player an advantage, and only a clean race sets a best time."""

import pytest

from support.sitting import Sitting, bell_game, cottage_game, setup_for
from zvonek.engine.chance import seeded
from zvonek.engine.events import CARD, LIVE, PAUSE, RIGHT_PRESS, WRONG_PRESS
from zvonek.games.cottage.play import CAUGHT, HINT
from zvonek_tools.device_game import to_record
from zvonek_tools.errors import ZvonekError
from zvonek_tools.records import final_state


def until_paused(table):
    """Ask for a pause, and return the events up to and including it."""
    table.engine.ask_pause(table.now)
    seen = len(table.events)
    while table.next() != PAUSE:
        assert len(table.events) < seen + 5
    return table.events[seen:]


def test_a_pause_as_the_card_appears_leaves_the_race_to_the_robot():
    table = bell_game("pig", "", bots=[0, 3]).until(CARD)
    assert until_paused(table) == [RIGHT_PRESS, PAUSE]
    assert table.play.seat == 1


def test_a_pause_during_the_alarm_leaves_the_grab_to_the_robot():
    table = cottage_game("heart star", bots=[0, 0, 3])
    table.peel(0)
    assert until_paused(table) == [RIGHT_PRESS, PAUSE]
    assert table.rules.scores() == [2, 2, 3]


def test_an_alarm_that_nobody_answers_runs_out_first():
    table = cottage_game("heart star")
    table.peel(0)
    assert until_paused(table) == [HINT, CAUGHT, PAUSE]


@pytest.mark.parametrize(("tempo", "waits_ms"), [(1500, 1500), (3000, 2000)])
@pytest.mark.parametrize("card", ["pig", "B"])
def test_the_wait_for_a_pause_is_short_and_does_not_tell_whether_to_ring(card, tempo, waits_ms):
    table = bell_game(card, "", tempo=tempo).until(CARD)
    shown = table.now
    assert (until_paused(table), table.now - shown) == ([PAUSE], waits_ms)


def test_nor_whether_to_grab_before_the_hint_would():
    table = cottage_game("star star")
    table.peel(0)
    shown = table.now
    assert (until_paused(table), table.now - shown) == ([PAUSE], 1500)


@pytest.mark.parametrize("begin", [lambda: bell_game("pig", ""), lambda: cottage_game("heart")])
def test_with_no_card_in_sight_it_pauses_at_once(begin):
    table = begin()
    asked = table.now
    assert (until_paused(table), table.now - asked) == ([PAUSE], 1)


@pytest.mark.parametrize(("reaction", "best"), [(199, 0), (200, 200)])
def test_a_guess_wins_the_cards_but_sets_no_best_time(reaction, best):
    table = bell_game("pig", "").until(CARD)
    assert table.tap(0, reaction) == RIGHT_PRESS
    assert table.race.best == table.resumed().race.best == [best, 0]


@pytest.mark.parametrize("cut", [False, True])
def test_nor_does_a_ring_for_a_table_that_was_seen_before_a_pause_or_a_cut(cut):
    table = bell_game("pig", "").until(CARD)
    until_paused(table)
    table = table.resumed() if cut else table
    table.engine.resume(table.now)
    assert table.until(LIVE).tap(0, 250) == RIGHT_PRESS
    assert table.race.best == table.resumed().race.best == [0, 0]
    assert to_record(table.setup, table.start, table.journal)["moves"] == ["flip", "ring 1"]


def test_nor_one_for_a_table_that_was_seen_during_a_verdict():
    table = bell_game("elephant", "B", "S").until(CARD, 3)
    assert table.tap(2, 700) == WRONG_PRESS
    assert table.until(LIVE).tap(0, 250) == RIGHT_PRESS
    assert table.race.best == table.resumed().race.best == [0, 0, 0]


@pytest.mark.parametrize("game", ["bell", "cottage"])
def test_a_shuffle_is_in_the_journal_and_in_the_record(game):
    table = Sitting(setup_for(game, 3))
    before = [list(cards) for cards in table.play.face_down()]
    table.engine.shuffle()
    after = table.play.face_down()
    assert all(new != old and sorted(new) == sorted(old) for new, old in zip(after, before, strict=True))
    assert table.resumed().play.face_down() == after
    state = final_state(to_record(table.setup, table.start, table.journal))
    assert (state["stacks"] if game == "bell" else [state["pile"]]) == after


def test_a_seed_always_means_the_same_shuffle():
    cards = list("abcdefgh")
    seeded(4711).shuffle(cards)
    assert "".join(cards) == "acfhedgb"


def test_any_card_is_as_likely_to_come_first():
    firsts = []
    for seed in range(0, 0x10000, 16):
        cards = list("abcdefgh")
        seeded(seed).shuffle(cards)
        firsts.append(cards[0])
    assert [firsts.count(card) for card in "abcdefgh"] == pytest.approx([512] * 8, rel=0.15)


def test_a_shuffle_may_be_typed_as_any_move_may():
    record = {"game": "bell", "stacks": [["BP", "pig"], [], ["S"]], "moves": [" Shuffle PIG pb//s"]}
    assert final_state(record)["stacks"] == [["pig", "BP"], [], ["S"]]


@pytest.mark.parametrize("move", ["shuffle", "shuffle pig / B S", "shuffle pig B S", "shuffle pig 7 / S"])
def test_but_it_cannot_change_anybodys_cards(move):
    with pytest.raises(ZvonekError, match=r"move 1 .*: a shuffle"):
        final_state({"game": "bell", "stacks": [["B", "pig"], ["S"]], "moves": [move]})
