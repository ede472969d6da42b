"""The six referee rules and the controls, in the cottage game. Seat 0 is on turn and hearts are guarded."""

import pytest

from support.sitting import DRAWING_MS, cottage_game
from zvonek.engine.events import CARD, LATE, LIVE, NONE, OVER, PAUSE, RIGHT_PRESS, WRONG_PRESS
from zvonek.games.cottage.play import CAUGHT, DOVE_MOVED, HINT, KEPT, TAKEN_OVER

MORE = " almond" * 8


def card_on_show(card, **changes):
    table = cottage_game(card + MORE, **changes)
    assert table.tap(0) == CARD
    return table


def placing_the_dove():
    table = card_on_show("heart")
    table.tap(1, 300)
    return table.until(LIVE)


def test_a_tap_turns_a_card_and_a_hold_stops():
    table = card_on_show("star")
    assert (table.play.card, table.play.seat) == ("star", 0)
    assert table.hold(0, 200) == [KEPT]
    assert (table.rules.scores(), table.play.seat, table.engine.racing) == ([3, 2, 2], 0, False)
    assert table.wait(table.play.timer.verdict_ms) == [LIVE]


def test_a_press_that_is_let_go_before_the_circle_is_full_turns_a_card():
    table = card_on_show("star")
    table.down(0, 700)
    assert table.up(0, 500) == CARD
    assert table.wait(3000) == []


def test_a_hold_before_the_first_card_pauses():
    assert cottage_game(MORE).hold(0) == [PAUSE]


def test_a_tap_that_comes_too_soon_waits_for_the_gap():
    table = card_on_show("star")
    assert table.tap(0, 200) == table.tap(0, 200) == NONE
    assert table.wait(3000) == [CARD]
    assert table.log[-1][0] - table.log[-2][0] == 600 + DRAWING_MS


def test_a_waiting_tap_does_not_outlive_a_false_grab():
    table = card_on_show("star")
    table.tap(0, 200)
    assert table.tap(1, 100) == WRONG_PRESS
    assert table.wait(5000) == [LIVE]


def test_the_earliest_grab_wins_and_the_turner_is_not_in_the_race():
    table = card_on_show("heart")
    assert [table.tap(0, 200), table.down(2, 200), table.tap(0, 10), table.down(1, 20)] == [
        NONE,
        RIGHT_PRESS,
        NONE,
        LATE,
    ]
    assert (table.play.seat, table.race.reaction, table.race.margin) == (2, 400, 30)
    assert (table.rules.scores(), table.play.card) == ([2, 2, 3], "heart")


@pytest.mark.parametrize("grabbed", [1400, 3900])
def test_neither_the_hint_nor_the_witch_interrupts_a_decision(grabbed):
    table = card_on_show("heart", ages=[0, 0, 2])
    table.tap(1, grabbed)
    assert table.wait(500) == [RIGHT_PRESS]


def test_the_turners_head_start_keeps_nobody_waiting():
    assert card_on_show("heart", ages=[2, 0, 0]).tap(1, 300) == RIGHT_PRESS


@pytest.mark.parametrize(("card", "verdict"), [("heart", RIGHT_PRESS), ("star", WRONG_PRESS)])
def test_a_grab_under_100_ms_is_void(card, verdict):
    table = card_on_show(card)
    assert (table.tap(1, 99), table.tap(1, 1)) == (NONE, verdict)


@pytest.mark.parametrize(("tempo", "alarm"), [(0, 4000), (1500, 4000), (2000, 4000), (3000, 6000)])
def test_an_alarm_gives_a_hint_and_then_runs_out(tempo, alarm):
    table = card_on_show("heart", tempo=tempo)
    shown = table.now
    table.until(CAUGHT)
    assert table.log[-2:] == [(shown + 1500, HINT), (shown + alarm, CAUGHT)]
    assert (table.tap(1, 50), table.rules.cottage, table.engine.racing) == (NONE, 1, False)


def test_taps_move_the_dove_and_a_hold_leaves_it():
    table = placing_the_dove()
    assert (table.tap(0, 699), table.engine.racing) == (NONE, False)
    assert [(table.tap(0, 100), table.play.dove) for _ in range(4)] == [
        (DOVE_MOVED, kind) for kind in ("star", "almond", "heart", "star")
    ]
    assert table.tap(1) == table.tap(2) == NONE
    assert table.hold(0, 100) == [LIVE]
    assert (table.rules.dove, table.rules.turn) == ("star", 1)


@pytest.mark.parametrize("after_dove", [False, True])
def test_all_presses_are_void_for_700_ms_when_the_turn_passes(after_dove):
    table = placing_the_dove() if after_dove else card_on_show("star")
    table.hold(0, 700)
    if not after_dove:
        table.until(LIVE)
    assert table.tap(0, 699) == table.tap(1) == table.tap(2) == NONE
    assert table.tap(1, 1) == CARD
    assert table.play.barred == 0


def test_an_impatient_child_gets_her_card_and_no_penalty():
    table = card_on_show("star")
    table.down(0, 200)
    table.wait(400)
    while table.tap(1, 200) != CARD:
        assert table.now < 5000
    assert (table.rules.scores(), table.rules.turn) == ([3, 2, 2], 1)


def test_a_press_begun_before_the_turn_was_hers_is_nothing():
    table = card_on_show("star")
    table.hold(0, 200)
    table.until(LIVE).down(1, 650)
    assert table.up(1, 100) == NONE


@pytest.mark.parametrize(("held", "event"), [(350, WRONG_PRESS), (351, NONE), (699, NONE)])
def test_grabs_are_void_while_a_stop_circle_fills(held, event):
    table = card_on_show("star")
    table.down(0, 200)
    assert table.tap(1, held) == event


def test_a_false_grab_ends_the_turners_hold():
    table = card_on_show("star")
    table.down(0, 200)
    table.tap(1, 100)
    assert table.wait(3000) == [LIVE]


def test_the_turner_can_neither_stop_an_alarm_nor_block_its_grab():
    table = card_on_show("heart")
    assert table.hold(0, 100) == []
    table.down(0, 50)
    assert table.tap(1, 500) == RIGHT_PRESS


@pytest.mark.parametrize("more", [MORE, ""], ids=["early", "last card"])
@pytest.mark.parametrize("bots", [[0, 0, 0], [2, 0, 0]])
def test_a_guarded_card_is_like_a_safe_one_until_the_hint(more, bots):
    def trace(card):
        table = cottage_game(card + more, bots=bots)
        play = table.play
        if not table.tap(0):
            table.until(CARD)
        table.down(0, 900)
        return [
            (
                table.wait(1),
                table.engine.racing,
                table.engine.listening,
                play.barred,
                play.gestures.holder,
                play.gestures.fill(table.now),
            )
            for _ in range(599)
        ]

    assert trace("heart") == trace("star")


def test_a_false_grab_bars_until_the_turn_passes():
    table = card_on_show("star", seats=4)
    assert (table.tap(1, 300), table.rules.scores()[1]) == (WRONG_PRESS, 1)
    table.until(LIVE)
    assert (table.play.barred, table.engine.listening, table.tap(1, 600)) == (0b0010, 0b1101, NONE)
    assert (table.hold(0), table.play.barred) == ([KEPT], 0)


def test_a_false_grab_costs_some_of_a_head_start_for_good():
    table = card_on_show("star", ages=[0, 2, 0])
    table.tap(1, 300)
    table.until(LIVE).tap(2, 300)
    resumed = table.resumed()
    assert [resumed.play.referee.head_starts[seat] for seat in range(3)] == [0, 300, 0]


def test_bars_lift_when_nobody_is_left_to_grab():
    table = card_on_show("star")
    table.tap(1, 300)
    assert (table.until(LIVE).tap(2, 300), table.play.barred) == (WRONG_PRESS, 0)
    assert table.until(LIVE).tap(1, 300) == WRONG_PRESS


def test_the_rules_own_bar_shows_and_does_not_lift():
    table = card_on_show("star", hand=())
    table.tap(1, 300)
    table.until(LIVE).tap(2, 300)
    assert (table.until(LIVE).tap(1, 300), table.play.barred) == (NONE, 0b110)


def test_a_false_grabs_card_can_go_anywhere_in_the_pile():
    depths = set()
    for seed in range(40):
        table = cottage_game("almond almond almond", seed=seed)
        table.tap(0)
        table.tap(1, 300)
        depths.add(table.rules.pile.index("star"))
    assert depths == {0, 1, 2}


def test_without_rescue_a_guarded_card_shows_and_is_lost():
    table = card_on_show("heart", seats=2)
    assert (table.tap(1, 300), table.tap(0, 300), table.engine.racing) == (NONE, NONE, False)
    assert (table.next(), table.play.seat, table.play.card) == (CAUGHT, 0, "heart")
    assert (table.next(), table.rules.turn) == (LIVE, 1)


def test_a_safe_last_card_is_kept_and_the_game_ends():
    table = cottage_game("star")
    table.tap(0)
    assert table.tap(1, 300) == NONE
    assert table.wait(9000) == [KEPT, OVER]


def test_it_pauses_when_the_player_on_turn_is_long_silent():
    table = cottage_game(MORE)
    assert table.wait(44_000) == []
    assert table.wait(3000) == [PAUSE]


def test_a_stuck_button_does_not_stall_its_turn():
    table = card_on_show("star", seats=2)
    table.down(1, 200)
    table.hold(0)
    table.until(KEPT)
    assert (table.rules.scores(), table.rules.turn) == ([3, 4], 0)


def test_a_dead_button_is_played_for_after_one_pause_and_only_until_it_presses():
    table = cottage_game(MORE)
    assert table.next() == PAUSE
    table = table.resumed()
    assert table.wait(15_000) == [LIVE]
    assert (table.next(), table.play.absent) == (TAKEN_OVER, 0b001)
    assert table.wait(2400) == []  # The player has time to see the robot, and to press.
    assert table.next() == CARD
    table.down(0, 200)
    table.up(0, 500)
    assert (table.wait(30_000), table.play.absent) == ([], 0)


def test_pausing_by_a_hold_is_not_taken_for_a_stuck_button():
    table = cottage_game(MORE)
    table.down(0)
    assert table.next() == PAUSE
    table.engine.resume(table.now)
    assert table.wait(30_000) == [LIVE]


def test_a_press_before_a_turns_first_card_costs_nothing():
    table = cottage_game(MORE)
    assert (table.tap(1, 500), table.play.ignored, table.play.barred) == (NONE, 1, 0)
    assert table.rules.scores() == [2, 2, 2]


def signed(table, seat, after):
    table.tap(seat, after)
    return table.play.ignored == seat


@pytest.mark.parametrize("more", [MORE, ""], ids=["early", "last card"])
@pytest.mark.parametrize(("seat", "after", "sign"), [(1, 50, True), (0, 50, True), (0, 300, False), (0, 1400, False)])
def test_a_sign_is_the_same_for_a_guarded_card_and_a_safe_one(more, seat, after, sign):
    for card in ("heart", "star"):
        table = cottage_game(card + more)
        table.tap(0)
        assert signed(table, seat, after) == sign


def test_a_grab_that_waits_for_a_head_start_gives_no_sign_however_often_it_is_repeated():
    table = card_on_show("heart", ages=[0, 0, 2])
    assert [signed(table, 1, 150), signed(table, 1, 100)] == [False, False]


def test_every_other_void_press_gets_a_sign():
    assert signed(placing_the_dove(), 1, 800)
    assert signed(card_on_show("star", seats=2), 1, 300)
    assert signed(card_on_show("heart", seats=2), 0, 300)
    assert signed(card_on_show("heart").until(HINT), 0, 100)
    table = card_on_show("star", seats=4)
    # The first is a false grab, and the second a press during its verdict.
    assert [signed(table, 1, 300), signed(table, 2, 100)] == [False, True]
    assert signed(table.until(LIVE), 1, 600)  # The seat is barred now.
    table = card_on_show("heart", seats=4)
    # The runner-up's tag shows its margin instead.
    assert [signed(table, seat, 150) for seat in (1, 2, 3)] == [False, False, True]


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("asked_ms", [100, 1000])
def test_a_pause_waits_until_the_witch_has_had_her_cards(seats, asked_ms):
    table = card_on_show("heart", seats=seats)
    table.wait(asked_ms)
    table.engine.ask_pause(table.now)
    table.wait(9000)
    (caught_at, caught), (paused_at, paused) = table.log[-2:]
    assert (caught, paused, paused_at - caught_at) == (CAUGHT, PAUSE, 1500)
