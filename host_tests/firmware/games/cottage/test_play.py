"""The six referee rules and the controls, in the cottage game. Seat 0 is on turn and hearts are guarded."""

import pytest

from support.sitting import DRAWING_MS, cottage_game
from zvonek.engine.events import CARD, LATE, LIVE, NONE, OVER, PAUSE, RIGHT_PRESS, WRONG_PRESS
from zvonek.games.cottage.play import CAUGHT, CLIMBING, DOVE_MOVED, HINT, KEPT, TAKEN_OVER

MORE = " almond" * 8


def card_on_show(card, **changes):
    table = cottage_game(card + MORE, **changes)
    assert table.peel(0) == CARD
    return table


def placing_the_dove():
    table = card_on_show("heart")
    table.tap(1, 300)
    return table.until(LIVE)


def test_a_press_turns_a_card_and_waiting_keeps_it():
    table = card_on_show("star")
    shown = table.now
    assert (table.play.card, table.play.seat) == ("star", 0)
    assert table.until(KEPT).log[-2:] == [(shown + 1500, CLIMBING), (shown + 5500, KEPT)]
    assert (table.rules.scores(), table.play.seat, table.engine.racing) == ([3, 2, 2], 0, False)
    assert table.wait(table.play.timer.verdict_ms) == [LIVE]


@pytest.mark.parametrize("length_ms", [1, 750, 2500, 60_000])
def test_how_long_the_button_stays_down_does_not_matter(length_ms):
    table = cottage_game("star" + MORE)
    table.down(0)
    events = table.wait(min(length_ms, 6000))
    table.up(0)
    assert events + table.wait(6000 - min(length_ms, 6000)) == [CARD, CLIMBING, KEPT]


@pytest.mark.parametrize("after_ms", [1600, 5499])
def test_a_press_while_marenka_climbs_down_turns_another_card(after_ms):
    table = card_on_show("star")
    table.wait(after_ms)
    assert (table.peel(0), len(table.rules.turned)) == (CARD, 2)


@pytest.mark.parametrize(("seats", "gap_ms"), [(3, 1500), (2, 900)])
def test_a_press_that_comes_too_soon_waits_for_the_gap(seats, gap_ms):
    table = card_on_show("star", seats=seats)
    assert table.tap(0, 500) == NONE
    assert table.next() == CARD
    assert table.log[-1][0] - table.log[-2][0] == gap_ms + DRAWING_MS


@pytest.mark.parametrize(("first_ms", "gap_ms"), [(50, 100), (50, 440), (750, 349), (2500, 100)])
def test_a_double_tap_turns_one_card(first_ms, gap_ms):
    table = cottage_game("star heart" + MORE)
    table.down(0)
    table.up(0, first_ms)
    table.tap(0, gap_ms)
    assert table.until(KEPT).rules.scores() == [3, 2, 2]


def test_a_waiting_press_does_not_outlive_a_false_grab():
    table = card_on_show("star")
    table.tap(0, 600)
    assert table.tap(1, 100) == WRONG_PRESS
    assert table.wait(5000) == [LIVE, CLIMBING]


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


def test_presses_move_the_dove_and_waiting_leaves_it():
    table = placing_the_dove()
    assert (table.tap(0, 699), table.engine.racing) == (NONE, False)
    assert [(table.peel(0, wait_ms), table.play.dove) for wait_ms in (1, 400, 4900, 400)] == [
        (DOVE_MOVED, kind) for kind in ("star", "almond", "heart", "star")
    ]
    assert table.tap(1) == table.tap(2) == table.tap(0, 300) == NONE
    assert (table.wait(4690), table.wait(20)) == ([], [LIVE])
    assert (table.rules.dove, table.rules.turn) == ("star", 1)


def test_a_dove_that_nobody_moves_stays():
    table = placing_the_dove()
    assert (table.wait(4999), table.wait(1), table.rules.dove) == ([], [LIVE], "heart")


@pytest.mark.parametrize("after_dove", [False, True])
def test_all_presses_are_void_for_700_ms_when_the_turn_passes(after_dove):
    table = (placing_the_dove() if after_dove else card_on_show("star")).until(LIVE)
    assert table.tap(0, 699) == table.tap(1) == table.tap(2) == NONE
    assert table.peel(1, 1) == CARD
    assert table.play.barred == 0


def test_an_impatient_child_gets_one_card_and_no_penalty():
    table = card_on_show("star").until(KEPT)
    for _ in range(25):
        table.tap(1, 200)
    assert (table.rules.scores(), table.rules.turn, table.rules.turned) == ([3, 2, 2], 1, ["almond"])


def test_a_press_begun_before_the_turn_was_hers_is_nothing():
    table = card_on_show("star").until(LIVE)
    table.down(1, 650)
    table.up(1, 100)
    assert table.wait(3000) == []


def test_a_grab_is_still_false_while_marenka_climbs_down():
    assert card_on_show("star").until(CLIMBING).tap(1, 2000) == WRONG_PRESS


def test_the_turner_can_neither_get_past_an_alarm_nor_block_its_grab():
    table = card_on_show("heart")
    table.tap(0, 600)
    assert table.wait(1500) == [HINT]
    table.down(0, 50)
    assert table.tap(1, 500) == RIGHT_PRESS


@pytest.mark.parametrize("more", [MORE, ""], ids=["early", "last card"])
@pytest.mark.parametrize("bots", [[0, 0, 0], [2, 0, 0]])
@pytest.mark.parametrize("presses_at", [None, 300, 700, 1400])
def test_a_guarded_card_is_like_a_safe_one_until_the_hint(more, bots, presses_at):
    def trace(card):
        table = cottage_game(card + more, bots=bots)
        table.peel(0)
        play, seen = table.play, []
        for ms in range(1499):
            if ms == presses_at:
                seen.append(table.tap(0))
            state = (table.engine.racing, table.engine.listening, play.barred, play.pressed, play.countdown_ms)
            seen.append((table.wait(1), play.ignored, play.timer.due, *state))
        return seen

    assert trace("heart") == trace("star")


def test_a_false_grab_bars_until_the_turn_passes():
    table = card_on_show("star", seats=4)
    assert (table.tap(1, 300), table.rules.scores()[1]) == (WRONG_PRESS, 1)
    table.until(LIVE)
    assert (table.play.barred, table.engine.listening, table.tap(1, 600)) == (0b0010, 0b1101, NONE)
    assert table.until(KEPT).play.barred == 0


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
        table.peel(0)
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
    table.peel(0)
    assert table.tap(1, 300) == NONE
    assert table.wait(9000) == [KEPT, OVER]


def test_it_pauses_when_the_player_on_turn_is_long_silent():
    table = cottage_game(MORE)
    assert table.wait(44_000) == []
    assert table.wait(3000) == [PAUSE]


def test_a_dead_button_is_played_for_after_one_pause_and_only_until_it_presses():
    table = cottage_game(MORE)
    assert table.next() == PAUSE
    table = table.resumed()
    assert table.wait(15_000) == [LIVE]
    assert (table.next(), table.play.absent) == (TAKEN_OVER, 0b001)
    assert table.wait(2400) == []  # The player has time to see the robot, and to press.
    assert table.next() == CARD
    table.tap(0, 700)  # This takes the seat back, and must not risk the card that the robot has turned.
    assert (table.wait(5000), table.play.absent) == ([CLIMBING, KEPT], 0)


def test_a_stand_in_never_risks_a_card():
    table = cottage_game("star heart" + MORE).until(PAUSE).resumed()
    assert table.until(KEPT).rules.scores() == [3, 2, 2]


@pytest.mark.parametrize("pauses", [0, 1, 3])
def test_a_half_played_turn_is_kept_and_never_taken_over(pauses):
    table = cottage_game("star almond heart" + MORE)
    table.peel(0)
    table.peel(0, 600)
    for _ in range(pauses):
        table.engine.ask_pause(table.now)
        table = table.until(PAUSE).resumed()
    assert table.until(KEPT).rules.scores() == [4, 2, 2]
    assert TAKEN_OVER not in table.events


def test_a_press_before_a_turns_first_card_costs_nothing():
    table = cottage_game(MORE)
    assert (table.tap(1, 500), table.play.ignored, table.play.barred) == (NONE, 1, 0)
    assert table.rules.scores() == [2, 2, 2]


def signed(table, seat, after):
    table.play.ignored = -1
    table.tap(seat, after)
    return table.play.ignored == seat


@pytest.mark.parametrize("more", [MORE, ""], ids=["early", "last card"])
@pytest.mark.parametrize(("seat", "after", "sign"), [(1, 50, True), (0, 400, True), (0, 500, False), (0, 1400, False)])
def test_a_sign_is_the_same_for_a_guarded_card_and_a_safe_one(more, seat, after, sign):
    for card in ("heart", "star"):
        table = cottage_game(card + more)
        table.peel(0)
        assert signed(table, seat, after) == sign


def test_a_grab_that_waits_for_a_head_start_gives_no_sign_however_often_it_is_repeated():
    table = card_on_show("heart", ages=[0, 0, 2])
    assert [signed(table, 1, 150), signed(table, 1, 100)] == [False, False]


def test_every_other_void_press_gets_a_sign():
    assert signed(placing_the_dove(), 1, 800)
    assert signed(card_on_show("star", seats=2), 1, 300)
    assert signed(card_on_show("heart", seats=2), 0, 600)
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
