"""The six referee rules and the controls, in the bell game."""

import pytest

from support.sitting import DRAWING_MS, Sitting, bell_game, setup_for
from zvonek.engine.events import CARD, LATE, LIVE, NONE, OVER, PAUSE, RIGHT_PRESS, WRONG_PRESS
from zvonek.engine.journal import entries
from zvonek.games.bell.play import NEWS_MS, OUT, PLAYED_OUT, YOUR_TURN
from zvonek.rules.bell import DISLIKE, PIG

NO_STRIKES = {"strikes": False}
ALL_CARDS = {"ending": "all-cards"}


def pig_on_show(seats=3, **changes):
    return bell_game("pig", *[""] * (seats - 1), **changes).until(CARD)


def wrong_ring(**changes):
    """Have seat 0 ring wrongly, at an elephant beside its strawberry.

    The strawberry goes under the bell. That leaves the elephant beside a banana, so the next ring would be right.
    """
    table = bell_game("S", "elephant", "B", **changes).until(CARD, 3)
    assert table.tap(0, 700) == WRONG_PRESS
    return table


# Rule 1: the earliest wins.


def test_a_ring_counts_as_the_button_goes_down():
    table = pig_on_show()
    assert table.down(1, 432) == RIGHT_PRESS
    play = table.play
    assert (play.seat, play.race.reaction, play.race.runner_up, play.race.margin, play.race.photo_finish) == (
        1,
        432,
        -1,
        0,
        False,
    )
    assert (play.judged, play.reason, play.race.best) == (["pig", None, None], PIG, [0, 432, 0])


@pytest.mark.parametrize(("gap", "photo_finish"), [(0, True), (2, True), (3, False)])
def test_the_first_call_wins_however_close(gap, photo_finish):
    table = pig_on_show()
    assert (table.down(2, 400), table.down(0, gap)) == (RIGHT_PRESS, LATE)
    play = table.play
    assert (play.seat, play.race.runner_up, play.race.margin, play.race.photo_finish) == (2, 0, gap, photo_finish)


@pytest.mark.parametrize(("child_later", "winner", "margin"), [(399, 1, 1), (400, 0, 0), (401, 0, 1), (0, 1, 400)])
def test_right_rings_rank_by_time_less_head_start(child_later, winner, margin):
    table = pig_on_show(2, ages=[0, 2])
    assert [table.play.referee.head_starts[seat] for seat in (0, 1)] == [0, 400]
    assert table.tap(0, 300) == NONE
    assert table.tap(1, child_later) == RIGHT_PRESS
    assert (table.play.seat, table.race.runner_up, table.race.margin) == (winner, 1 - winner, margin)
    assert table.race.reaction == 300 + winner * child_later


def test_nobody_waits_for_a_rival_who_cannot_win():
    assert pig_on_show(ages=[0, 2, 1]).tap(1, 900) == RIGHT_PRESS


def test_the_wait_is_only_as_long_as_the_remaining_rivals_need():
    table = pig_on_show(ages=[0, 2, 1])
    assert table.tap(2, 300) == NONE
    assert table.tap(0, 50) == NONE
    assert table.engine.listening == 0b010
    assert table.wait(153) == []
    assert table.wait(1) == [RIGHT_PRESS]
    assert (table.play.seat, table.race.runner_up, table.race.margin) == (2, 0, 250)


def test_the_deal_waits_for_the_decision():
    table = bell_game("elephant", "B", "S", ages=[0, 2, 0]).until(CARD, 2)
    table.tap(0, 1990)
    assert table.engine.racing
    assert table.wait(1000) == [RIGHT_PRESS]  # The strawberry was due, but is held back, and so cannot spoil the ring.
    assert table.play.seat == 0


def test_nothing_pressed_during_the_wait_robs_the_leader():
    table = pig_on_show(ages=[0, 2, 0])
    table.tap(0, 300)
    for _ in range(3):
        assert table.tap(0, 40) == table.tap(2, 40) == NONE
    assert table.next() == RIGHT_PRESS
    assert (table.play.seat, table.race.reaction) == (0, 300)
    assert not any(table.rules.warned)


def test_an_edge_that_is_reported_a_little_late_still_beats_the_deadline():
    table = pig_on_show(2, ages=[0, 2])
    table.tap(0, 300)
    assert table.wait(403) == []
    assert table.engine.press(1, table.now - 4) == RIGHT_PRESS
    assert table.play.seat == 1


def test_a_pause_does_not_rob_a_ring_that_is_waiting():
    table = pig_on_show(2, ages=[0, 2])
    table.tap(0, 300)
    table.engine.resume(table.now)
    assert table.wait(1100) == [LIVE, RIGHT_PRESS]
    assert table.play.seat == 0


def test_a_wrong_ring_is_judged_at_once_despite_head_starts():
    table = wrong_ring(ages=[0, 2, 2])
    assert (table.play.judged, table.play.reason, table.race.reaction) == (["S", "elephant", "B"], DISLIKE, 700)
    assert table.race.best == [0, 0, 0]


# Rule 2: one race, one result.


def test_losing_a_race_costs_nothing():
    table = pig_on_show()
    table.tap(0, 300)
    scores = table.rules.scores()
    assert (table.tap(1, 100), table.tap(2, 100), table.tap(0, 600)) == (LATE, NONE, NONE)
    assert (table.rules.scores(), table.race.runner_up, table.race.margin) == (scores, 1, 100)


def test_a_later_press_with_a_head_start_can_be_the_runner_up():
    table = pig_on_show(ages=[2, 0, 2])
    table.tap(0, 300)
    assert (table.tap(1, 100), table.tap(2, 100)) == (LATE, LATE)
    assert (table.race.runner_up, table.race.margin) == (2, 200)


@pytest.mark.parametrize(("after", "runner_up"), [(2000, 1), (2001, -1)])
def test_late_presses_are_timed_for_two_seconds(after, runner_up):
    table = pig_on_show()
    table.tap(0, 300)
    assert table.tap(1, after) == NONE  # There is no LATE event, because the verdict has left the screen.
    assert table.race.runner_up == runner_up


def test_following_a_wrong_ring_costs_nothing():
    table = wrong_ring()
    assert table.tap(1, 50) == NONE
    assert (table.rules.warned, table.race.runner_up) == ([True, False, False], -1)


def test_each_race_starts_afresh():
    table = bell_game("pig", "pig", "").until(CARD)
    table.tap(1, 300)
    table.tap(0, 10)
    assert table.until(CARD).tap(2, 800) == RIGHT_PRESS
    assert (table.play.seat, table.race.reaction, table.race.runner_up) == (2, 800, -1)
    assert table.tap(1, 10) == LATE


@pytest.mark.parametrize(("tempo", "length"), [(1500, 1500), (2000, 1500), (3000, 2500)])
def test_the_verdict_shows_and_then_counts_as_a_card_appearing(tempo, length):
    table = wrong_ring(tempo=tempo)
    rung = table.now
    assert (table.play.timer.verdict_ms, table.engine.racing, table.engine.listening) == (length, False, 0b111)
    table.until(CARD)
    assert table.log[-2:] == [(rung + length, LIVE), (rung + length + DRAWING_MS + tempo, CARD)]


@pytest.mark.parametrize(("after", "event"), [(99, NONE), (100, RIGHT_PRESS)])
def test_the_table_after_a_verdict_cannot_be_jumped(after, event):
    assert wrong_ring().until(LIVE).tap(1, after) == event


@pytest.mark.parametrize(("quiet", "event"), [(499, NONE), (500, RIGHT_PRESS)])
def test_a_seat_that_is_still_tapping_stays_void_until_it_is_quiet(quiet, event):
    table = wrong_ring()
    for _ in range(6):
        assert table.tap(1, 400) == NONE
    assert table.engine.listening == 0b101
    assert table.tap(1, quiet) == event


def test_tappers_are_listened_to_again_as_each_falls_quiet():
    table = wrong_ring()
    table.tap(1, 1300)
    table.tap(2, 100)
    heard = []
    for ms in (399, 1, 99, 1):
        table.wait(ms)
        heard.append(table.engine.listening)
    assert heard == [0b001, 0b011, 0b011, 0b111]


# Rule 3: a press answers the table that the player saw.


@pytest.mark.parametrize(("card", "verdict"), [("pig", RIGHT_PRESS), ("B", WRONG_PRESS)])
def test_a_press_under_100_ms_is_void_and_the_next_counts(card, verdict):
    table = bell_game(card, "").until(CARD)
    assert (table.tap(1, 99), table.tap(1, 1)) == (NONE, verdict)


@pytest.mark.parametrize("cards", [("B", "pig"), ("elephant", "B", "S"), ("B", "P")])
def test_an_edge_from_just_before_the_card_is_not_judged_by_it(cards):
    table = bell_game(*cards).until(CARD, len(cards))
    assert table.engine.press(0, table.log[-1][0] - 2) == NONE


def test_a_press_counts_at_once_if_the_table_called_before_and_after():
    table = bell_game("pig", "B").until(CARD, 2)
    assert table.engine.press(0, table.log[-1][0] - 2) == RIGHT_PRESS
    assert table.race.reaction == 1998  # The time counts from the pig, not from the second card.


@pytest.mark.parametrize(("after", "event"), [(599, NONE), (600, WRONG_PRESS)])
def test_a_press_for_a_table_that_was_just_spoilt_is_void(after, event):
    assert bell_game("elephant", "B", "S").until(CARD, 3).tap(0, after) == event


def test_the_grace_for_a_spoilt_table_outlasts_a_quick_next_card():
    table = bell_game("elephant", "B", "S", "P", tempo=0)
    for _ in range(4):
        table.wait(200)
        assert table.turn_card() == CARD
    assert (table.tap(0, 300), table.tap(0, 100)) == (NONE, WRONG_PRESS)


def test_a_card_that_is_still_being_drawn_cannot_be_answered():
    table = bell_game("pig", "")
    now = table.engine.due
    assert table.engine.tick(now) == CARD
    assert table.engine.press(0, now + 349) == NONE
    # The card counts as drawn after 250 ms, even if `shown` is never called.
    assert table.engine.press(1, now + 350) == RIGHT_PRESS


# Rules 4 and 5: no button changes its meaning under a finger, and nothing gives the answer away.


def test_the_press_that_started_the_game_does_not_count_in_it():
    table = Sitting(setup_for("bell", 2))
    table.up(0)
    assert table.tap(1) == NONE
    assert table.wait(1000) == [LIVE]
    assert not any(table.rules.warned)


def test_a_table_that_calls_looks_and_keeps_time_like_any_other():
    def trace(card):
        table = bell_game(card, "", "")
        return [(table.wait(50), table.engine.racing, table.engine.listening, table.engine.due) for _ in range(200)]

    assert trace("pig") == trace("S")


# Rule 6: guessing never pays.


def test_a_wrong_ring_with_an_empty_pile_bars_for_the_round():
    table = bell_game("B", "P", "pig").until(CARD)
    assert table.tap(2, 300) == WRONG_PRESS
    table.until(CARD, 3)
    assert (table.play.barred, table.engine.listening) == (0b100, 0b011)
    assert (table.tap(2, 200), table.tap(0, 200)) == (NONE, RIGHT_PRESS)
    assert (table.play.barred, table.tap(2, 600)) == (0, NONE)


def test_a_first_wrong_ring_with_a_pile_does_not_bar_but_a_second_does():
    table = bell_game("", "", options=NO_STRIKES).until(CARD)
    assert (table.tap(0, 300), table.play.barred) == (WRONG_PRESS, 0)
    assert (table.until(CARD, 2).tap(0, 300), table.play.barred) == (WRONG_PRESS, 0b01)


def test_bars_lift_when_everyone_is_barred():
    table = bell_game("", "", options=NO_STRIKES).until(CARD)
    table.tap(1, 300)
    table.until(CARD, 2).tap(0, 300)
    assert table.play.barred == 0b10
    assert (table.until(CARD).tap(0, 300), table.play.barred) == (WRONG_PRESS, 0)


def test_bars_lift_when_the_last_free_seat_drops_out():
    start = {"stacks": [["B"], ["P"] * 9, ["S"] * 9]}
    table = Sitting(setup_for("bell", 3, options=ALL_CARDS), start).until(CARD)
    table.tap(1, 300)
    table.until(LIVE).tap(2, 300)
    assert table.play.barred == 0b110
    table.until(OUT)
    assert (table.play.seat, table.play.barred, table.engine.listening) == (0, 0, 0b110)


# These tests cover the timing and the controls.


def test_a_drop_out_keeps_the_beat():
    table = Sitting(setup_for("bell", 3, options=ALL_CARDS), {"stacks": [["B", "B"], [], ["P", "P"]]}).until(CARD)
    assert table.play.next_card() is None
    assert table.wait(4000) == [OUT, CARD]
    assert table.log[-1][0] - table.log[-2][0] == 2000
    assert table.tap(1, 300) == NONE


def test_the_game_is_over_once_the_last_verdict_has_shown():
    table = pig_on_show(options={"rounds": 1})
    table.tap(0, 300)
    assert table.wait(1499 + NEWS_MS) == []
    assert table.wait(9000) == [OVER]


@pytest.mark.parametrize("after_ms", [1, 600, 1199, 2300])
@pytest.mark.parametrize("other_card", ["S", "P"], ids=["wrong", "right"])
def test_no_ring_can_end_the_game_until_the_last_round_has_been_announced(other_card, after_ms):
    table = Sitting(setup_for("bell", 3), {"stacks": [["B"], ["P"] * 9, [other_card] * 9]}).until(OUT)
    assert table.rules.last_round()
    assert (table.tap(1, after_ms), table.rules.over) == (NONE, False)
    table.until(LIVE).tap(1, 700)
    assert table.rules.over
    assert table.race.best == table.resumed().race.best == [0, 0, 0], "these cards had been studied during the break"


@pytest.mark.parametrize("late_ms", [50, 499, 650, 1400])
@pytest.mark.parametrize("first_ring", ["right", "wrong"])
def test_a_late_ring_is_never_a_pause_however_long_it_is_held(first_ring, late_ms):
    table = bell_game("pig" if first_ring == "right" else "B", "", "").until(CARD)
    table.tap(0, 450)
    table.down(1, late_ms)
    assert PAUSE not in table.wait(6000)


@pytest.mark.parametrize(("first_ms", "gap_ms"), [(50, 100), (1400, 300), (1700, 100), (2500, 700)])
def test_one_table_punishes_a_player_once(first_ms, gap_ms):
    table = bell_game("B", "P", "S").until(CARD, 3)
    assert table.down(0, 700) == WRONG_PRESS
    table.up(0, first_ms)
    assert (table.tap(0, gap_ms), table.rules.out[0]) == (NONE, False)


def test_she_may_still_ring_rightly_for_that_table_and_wrongly_for_the_next():
    assert wrong_ring().until(LIVE).tap(0, 400) == RIGHT_PRESS
    table = bell_game("B", "P", "S").until(CARD, 3)
    table.tap(0, 700)
    assert (table.until(CARD).tap(0, 400), table.rules.out[0]) == (WRONG_PRESS, True)


def test_a_double_tap_that_outlasts_the_pause_screen_is_no_ring():
    table = bell_game("B", "P").until(CARD, 2)
    table.engine.resume(table.now)
    table.up(0, 1500)
    assert (table.tap(0, 200), table.tap(0, 400)) == (NONE, WRONG_PRESS)


def test_a_button_that_is_stuck_for_ever_stalls_nothing():
    table = bell_game("B", "P", "pig").until(CARD)
    assert table.down(0, 300) == WRONG_PRESS
    assert table.until(CARD, 2).tap(1, 300) == RIGHT_PRESS
    assert table.wait(3600) == [LIVE, CARD]


def test_with_no_tempo_only_the_menu_button_turns_cards():
    table = bell_game("pig", "", tempo=0, ages=[0, 2])
    assert table.wait(10_000) == []
    assert table.turn_card() == CARD
    table.tap(0, 300)
    assert table.turn_card() == NONE  # No card is turned while a race is being decided.
    assert table.until(RIGHT_PRESS).turn_card() == NONE
    assert table.wait(50_000) == [LIVE, PAUSE]


def test_it_pauses_when_chance_after_chance_goes_by():
    table = Sitting(setup_for("bell", 2))
    while table.next() != PAUSE:
        assert not table.rules.over
    assert table.now >= 45_000
    assert table.next() is None
    table.engine.resume(table.now)
    assert table.wait(3100) == [LIVE, CARD]


def test_it_does_not_pause_on_a_child_who_has_no_reason_to_ring():
    assert bell_game("", "").until(CARD, 100).now > 200_000


@pytest.mark.parametrize("tempo", [0, 2000])
def test_when_the_last_person_is_out_the_result_comes_at_once(tempo):
    stacks = [[], ["B", "B", "pig"] * 12, ["P", "B", "S"] * 12]
    setup = setup_for("bell", 3, bots=[0, 2, 2], tempo=tempo, options={"ending": "all-cards", "rounds": 20})
    table = Sitting(setup, {"stacks": stacks}).until(LIVE)
    assert table.turn_card() == OUT
    assert table.wait(1999) == []
    moves_in_a_step = []
    while not table.rules.over:
        before = len(list(entries(table.journal)))
        table.wait(1)
        moves_in_a_step.append(len(list(entries(table.journal))) - before)
    assert set(moves_in_a_step) == {1}
    assert table.events[-1:] + table.wait(9000) == [PLAYED_OUT, OVER]
    assert table.rules.winners()
    assert table.resumed().rules.stacks == table.rules.stacks  # The journal has every move.


@pytest.mark.parametrize("seats", [2, 3])
def test_no_computer_player_throws_a_game_away(seats):
    for seed in range(15):
        table = Sitting(setup_for("bell", seats, bots=[1] * seats, options={"rounds": 40}), seed=seed)
        while (event := table.next()) != OVER:
            assert event != WRONG_PRESS or not (table.rules.out[table.play.seat] or table.rules.over)


def test_those_who_went_out_rank_by_who_lasted_longer():
    table = Sitting(
        setup_for("bell", 4, options={"ending": "all-cards"}), {"stacks": [["B"], ["P"] * 3, [], ["S"] * 2]}
    )
    merits = table.until(OVER).play.merits()
    assert sorted(range(4), key=merits.__getitem__) == [2, 0, 3, 1]
    assert len(set(merits)) == 4
    assert table.resumed().play.merits() == merits


def test_the_cards_under_the_bell_keep_their_owners():
    table = bell_game("B", "P", "S").until(CARD, 4)
    table.tap(0, 700)
    table.until(LIVE).tap(2, 700)
    assert table.play.owners == table.resumed().play.owners == [0, 0, 2]


# Players turn their own cards.


def by_hand(*stacks, **changes):
    return bell_game(*stacks, pace={"by_hand": True}, **changes)


@pytest.mark.parametrize(("tempo", "stands_ms"), [(1500, 1500), (3000, 3000), (0, 2000)])
def test_the_player_on_turn_is_invited_after_the_tempo_and_a_press_turns_the_card(tempo, stands_ms):
    table = by_hand("B", "P", tempo=tempo)
    assert (table.wait(stands_ms - 1), table.wait(1), table.wait(9000)) == ([], [YOUR_TURN], [])
    assert (table.down(0), table.wait(1), table.rules.tops) == (NONE, [CARD], ["B", None])
    assert table.wait(3500) == [YOUR_TURN]  # The button is still down, which neither rings nor pauses.


@pytest.mark.parametrize("card", ["pig", "B"])
def test_a_press_just_after_the_invitation_is_neither_a_ring_nor_a_turn(card):
    table = by_hand(card, "P").until(YOUR_TURN)
    table.tap(0, 300)
    table.until(YOUR_TURN)
    assert (table.tap(1, 299), table.wait(1)) == (NONE, [])
    assert (table.tap(1), table.wait(1)) == (NONE, [CARD])


@pytest.mark.parametrize(("seat", "after_ms"), [(1, 1990), (0, 2100), (0, 5000)])
def test_everybody_may_ring_until_invited_and_the_others_after_that(seat, after_ms):
    table = by_hand("pig", "P").until(YOUR_TURN)
    table.tap(0, 300)
    assert table.until(CARD).tap(seat, after_ms) == RIGHT_PRESS


@pytest.mark.parametrize("card", ["pig", "B"])
@pytest.mark.parametrize(("first_ms", "gap_ms"), [(50, 100), (100, 349), (750, 200), (1500, 100)])
def test_a_double_tap_turns_a_card_and_does_not_ring(card, first_ms, gap_ms):
    table = by_hand(card, "P").until(YOUR_TURN)
    table.down(0, 400)
    table.up(0, first_ms)
    assert (table.tap(0, gap_ms), table.rules.tops) == (NONE, [card, None])
    assert table.tap(0, 350) == (RIGHT_PRESS if card == "pig" else WRONG_PRESS)


@pytest.mark.parametrize(
    ("cards", "after_ms", "event"),
    [
        (("S", "elephant", "B"), 599, WRONG_PRESS),
        (("S", "elephant", "B"), 600, NONE),
        (("B", "B", "P"), 599, RIGHT_PRESS),
        (("B", "B", "P"), 600, NONE),
        (("P", "B", "B"), 5000, RIGHT_PRESS),
        (("P", "B", "S"), 5000, WRONG_PRESS),
    ],
)
def test_nobody_is_judged_by_the_card_that_the_invitation_covers(cards, after_ms, event):
    table = by_hand(*cards)
    for seat in range(3):
        table.until(YOUR_TURN).tap(seat, 400)
    assert table.until(YOUR_TURN).tap(2, after_ms) == event


def test_nobody_waits_for_a_computer_player_or_an_empty_stack_to_turn():
    setup = setup_for("bell", 3, bots=[1, 0, 0], options=ALL_CARDS, pace={"by_hand": True})
    table = Sitting(setup, {"stacks": [["elephant"], [], ["P"]]}).until(LIVE)
    assert table.wait(9000) == [CARD, OUT, YOUR_TURN]


def test_an_invitation_that_nobody_takes_ends_in_a_pause():
    assert by_hand("B", "P").wait(50_000) == [YOUR_TURN, PAUSE]
