"""Tests each sentence of the referee's six rules, from bouncing edges at the pins to the moves and the pictures."""

from random import Random

import pytest

from support.games import bell_game, cottage_game, heard
from support.glass import share_of
from zvonek.draw.palette import GOLD
from zvonek.games.cottage import COO_TUNE, RESCUE_TUNE
from zvonek_tools.probe import when
from zvonek_tools.virtual.bounce import press_edges

TIMES = {"times": True}


def hammer(game, button, first_ms, last_ms, every_ms=150):
    for after_ms in range(first_ms, last_ms + 1, every_ms):
        game.press(button, 50, after_ms)


class TestTheEarliestWins:
    @pytest.mark.parametrize(("first", "second"), [(0, 2), (2, 0)])
    def test_by_a_tenth_of_a_millisecond(self, built, first, second):
        with bell_game(built, "pig", "", "") as game:
            game.deal()
            game.press(first, after_ms=400)
            game.press(second, after_ms=400.1)
            game.run(600)
            assert game.presses() == [f"ring {first + 1}"]

    def test_a_ring_counts_at_its_first_falling_edge(self, built):
        with bell_game(built, "pig", "") as game:
            game.deal()
            at = game.device.now_us + 400_000
            game.device.edges([(at, 1, 0), (at + 200, 1, 1), (at + 9000, 1, 0), (at + 90_000, 1, 1)])
            game.press(0, after_ms=401, bounce=False)
            game.run(600)
            assert game.presses() == ["ring 2"]

    def test_so_does_a_grab(self, built):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.press(2, 500, 300)
            game.press(1, 20, 301)
            game.run(320)
            assert game.presses() == ["grab 3"]

    def test_the_bounce_of_a_release_is_no_press(self, built):
        with bell_game(built, "pig", "B", "P") as game:
            game.deal()
            game.press(1, 4600, 400, bounce=False)  # This press wins, and stays down until a ring would be wrong.
            at = game.device.now_us + 5_000_000
            game.device.edges((at + 700 * step, 1, (step + 1) % 2) for step in range(1, 13))
            game.run(4900)
            assert game.probe.rules.tops == [None, "B", None]
            game.run(1000)
            assert game.presses() == ["ring 2"]

    @pytest.mark.parametrize(("child_ms", "winner"), [(790, "ring 2"), (810, "ring 1")])
    def test_right_presses_rank_by_time_and_head_start(self, built, child_ms, winner):
        with bell_game(built, "pig", "", ages=[0, 2]) as game:
            game.deal()
            game.press(0, after_ms=400)
            game.press(1, after_ms=child_ms)
            game.run(1000)
            assert game.presses() == [winner]

    def test_the_deal_waits_and_shows_nothing_until_that_is_decided(self, built):
        with bell_game(built, "pig", "", ages=[0, 2]) as game:
            game.deal()
            game.press(0, after_ms=1900)
            game.run(1800)
            before = game.device.counters().bus_bytes, len(game.device.tones)
            game.run(490)
            assert (game.device.counters().bus_bytes, len(game.device.tones)) == before
            game.run(30)
            assert game.moves() == ["flip", "ring 1"]

    def test_a_wrong_press_is_judged_at_once(self, built):
        with bell_game(built, "B", "", ages=[0, 2]) as game:
            game.deal()
            game.press(0, after_ms=400)
            game.run(410)
            assert game.tags()[0].mark == "cross"


class TestOneRaceOneResult:
    @pytest.mark.parametrize(("top", "scores"), [("pig", [8, 10, 9]), ("B", [9, 9, 9])])
    def test_later_presses_cost_nothing(self, built, top, scores):
        with bell_game(built, top, "P", "S") as game:
            game.deal()
            game.press(1, after_ms=400)
            hammer(game, 0, 420, 1700)
            game.press(2, after_ms=900)
            game.run(2200)
            assert game.presses() == ["ring 2"]
            assert game.probe.rules.scores() == scores

    @pytest.mark.parametrize(("later_ms", "margin"), [(1950, 1950), (2050, None)])
    def test_later_presses_are_timed_for_two_seconds(self, built, later_ms, margin):
        with bell_game(built, "pig", "") as game:
            game.deal()
            game.press(0, after_ms=400)
            game.press(1, after_ms=400 + later_ms)
            game.run(2600)
            (press,) = game.record()["notes"]["presses"]
            assert press.get("margin_ms") == pytest.approx(margin, abs=3)

    @pytest.mark.parametrize(("after_ms", "rings"), [(80, []), (120, ["ring 3"])])
    def test_the_table_is_live_after_a_second_and_a_half_as_if_a_card_appeared(self, built, after_ms, rings):
        with bell_game(built, "elephant", "S", "B") as game:
            game.deal(3)
            # This wrong ring puts the strawberry under the bell, so the elephant now makes a ring right.
            game.press(1, after_ms=700)
            game.until_verdict()
            judged_at = game.device.now_ms
            game.until_live()
            assert 1495 <= game.device.now_ms - judged_at <= 1650
            game.press(2, after_ms=after_ms)
            game.run(400)
            assert game.presses() == ["ring 2", *rings]

    @pytest.mark.parametrize(("quiet_ms", "rings"), [(470, []), (530, ["ring 1"])])
    def test_a_seat_that_keeps_tapping_is_void_until_it_has_been_quiet(self, built, quiet_ms, rings):
        with bell_game(built, "elephant", "S", "B") as game:
            game.deal(3)
            game.press(1, after_ms=700)
            hammer(game, 0, 800, 2600)
            game.press(0, after_ms=2600 + quiet_ms)
            game.run(3400)
            assert game.presses() == ["ring 2", *rings]


class TestAPressAnswersTheTableThatThePlayerSaw:
    @pytest.mark.parametrize("card", ["pig", "B"])
    @pytest.mark.parametrize(("after_ms", "rings"), [(90, []), (110, ["ring 2"])])
    def test_a_ring_is_void_in_a_cards_first_100_ms(self, built, card, after_ms, rings):
        with bell_game(built, card, "") as game:
            game.deal()
            game.press(1, after_ms=after_ms)
            game.run(400)
            assert game.presses() == rings

    def test_so_is_a_grab(self, built):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.press(1, after_ms=90)
            game.press(2, after_ms=110)
            game.run(400)
            assert game.presses() == ["grab 3"]

    @pytest.mark.parametrize("after_ms", [1995, 2060])
    def test_unless_the_table_called_both_before_and_after(self, built, after_ms):
        with bell_game(built, "pig", "B", settings=TIMES) as game:
            game.deal()
            game.press(1, after_ms=after_ms)
            game.run(2300)
            assert game.presses() == ["ring 2"]
            assert game.tags()[1].time == pytest.approx(after_ms, abs=3)

    @pytest.mark.parametrize(("after_ms", "rings"), [(590, []), (610, ["ring 1"])])
    def test_a_ring_is_void_for_600_ms_after_a_card_spoils_the_table(self, built, after_ms, rings):
        with bell_game(built, "B", "elephant", "S") as game:
            game.deal(3)
            game.press(0, after_ms=after_ms)
            game.run(900)
            assert game.presses() == rings

    @pytest.mark.parametrize("before_ms", [-2, 1])
    def test_a_ring_as_the_spoiling_card_comes_is_never_wrong(self, built, before_ms):
        with bell_game(built, "B", "elephant", "S") as game:
            game.deal(2)
            game.press(0, after_ms=2000 - before_ms)
            game.run(2300)
            assert game.probe.rules.bell == []


class TestNoButtonChangesItsMeaningUnderAFinger:
    def test_the_long_press_that_goes_on_with_a_game_is_no_ring(self, built):
        with bell_game(built, "pig", "") as game:
            game.deal()
            game.hands.tap("menu")
            game.hands.get_ready(1)
            game.press(1, 2600, bounce=Random(3))
            game.run(3200)
            assert game.probe.read(when.LIVE)
            assert game.presses() == []

    def test_nor_does_it_turn_a_card_or_pause_again(self, built):
        with cottage_game(built, "star") as game:
            game.hands.tap("menu")
            game.hands.get_ready(0)
            game.press(0, 4000)
            game.run(5000)
            assert game.hands.scene == "cottage"
            assert game.moves() == []

    @pytest.mark.parametrize(("after_ms", "moves"), [(680, []), (720, ["flip"])])
    def test_taps_are_void_for_700_ms_when_the_turn_passes(self, built, after_ms, moves):
        with cottage_game(built, "star") as game:
            self.stop_after_one(game)
            game.press(1, after_ms=after_ms)
            game.run(1500)
            assert game.moves() == ["flip", "stop", *moves]

    @pytest.mark.parametrize("after_ms", [680, 720])
    def test_so_are_grabs_until_the_turns_first_card(self, built, after_ms):
        with cottage_game(built, "star") as game:
            self.stop_after_one(game)
            game.press(0, after_ms=after_ms)
            game.run(1500)
            assert game.presses() == []
            game.turn(1)
            game.press(0, after_ms=400)
            game.run(1000)
            assert game.presses() == ["grab 1"]

    @pytest.mark.parametrize(("after_ms", "dove"), [(680, "heart"), (720, "star")])
    def test_and_taps_when_the_doves_placing_begins(self, built, after_ms, dove):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.press_and_wait_out_the_verdict(1, after_ms=400)
            game.press(0, after_ms=after_ms)
            game.run(6000)
            assert game.moves()[-1] == f"dove {dove}"

    def test_the_turners_long_press_cannot_keep_the_others_from_an_alarm(self, built):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.press(0, 800, 150)
            game.press(1, after_ms=700)
            game.run(1200)
            assert game.moves() == ["flip", "grab 2"]

    @staticmethod
    def stop_after_one(game):
        game.turn(0)
        game.until_verdict()
        game.until_live()


class TestNothingGivesTheAnswerAway:
    @staticmethod
    def signs(game, since_us):
        """Return every bus write, tone and change of light since that time. The pixels' colours are not compared."""
        kinds = ("pixels", "tone", "light")
        return [
            event for kind in kinds for event in game.device.trace if event.kind == kind and event.time_us >= since_us
        ]

    def assert_alike(self, calm, calling, within_ms):
        assert calm
        assert [(sign.kind, sign.value, sign.window) for sign in calm] == [
            (sign.kind, sign.value, sign.window) for sign in calling
        ]
        lags = [one.time_us - other.time_us for one, other in zip(calm, calling, strict=True)]
        assert max(lags) - min(lags) <= within_ms * 1000

    @pytest.mark.parametrize("card", ["B", "monkey"])
    def test_a_calling_bell_card_has_the_tempo_sound_and_flicker_of_any_other(self, built, card):
        runs = []
        for second in ("PS", card):
            with bell_game(built, "B", second, "P", handheld={"trace": True}) as game:
                since_us = game.device.now_us
                game.deal(3)
                runs.append(self.signs(game, since_us))
        self.assert_alike(*runs, within_ms=10)

    def test_so_has_a_guarded_card_until_the_hint(self, built):
        runs = []
        for card in ("star", "heart"):
            with cottage_game(built, card, handheld={"trace": True}) as game:
                since_us = game.device.now_us
                game.turn(0)
                game.run(1480)
                runs.append(self.signs(game, since_us))
        self.assert_alike(*runs, within_ms=10)

    def test_the_dove_coos_and_the_witch_comes_out_once_an_alarm_is_old(self, built):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.run(1480)
            calm = game.device.picture()
            game.run(700)
            assert heard(game.device, COO_TUNE)
            assert share_of(game.device.picture(), GOLD) > share_of(calm, GOLD) + 0.01
            assert game.probe.rules.phase == "alarm"

    def test_or_after_the_grab(self, built):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.press(1, after_ms=300)
            game.run(290)
            house = game.device.picture().crop((0, 120, 80, 215))
            game.run(900)
            assert heard(game.device, RESCUE_TUNE)
            assert game.device.picture().crop((0, 120, 80, 215)) != house


class TestGuessingNeverPays:
    def test_a_wrong_ring_with_an_empty_pile_bars_the_seat_for_the_round(self, built):
        with bell_game(built, "B pig", "P pig", "pig", options={"strikes": False}) as game:
            game.deal()
            game.press_and_wait_out_the_verdict(1, after_ms=400)
            assert [tag.mark == "barred" for tag in game.tags()] == [False, True, False]
            game.deal()
            game.press(1, after_ms=300)
            game.press_and_wait_out_the_verdict(0, after_ms=900)
            assert game.presses() == ["ring 2", "ring 1"]
            assert "barred" not in [tag.mark for tag in game.tags()]
            game.deal()
            game.press(1, after_ms=300)
            game.run(400)
            assert game.presses()[-1] == "ring 2"

    def test_a_false_grab_bars_the_seat_until_the_turn_passes(self, built):
        with cottage_game(built, "star " * 3, fillers=0, players=4) as game:
            game.turn(0)
            game.press_and_wait_out_the_verdict(2, after_ms=400)
            assert [tag.mark == "barred" for tag in game.tags()] == [False, False, True, False]
            game.press(2, after_ms=900)
            game.press(0, 800, 1200)
            game.until_verdict()
            game.until_live()
            assert game.presses() == ["grab 3"]
            assert "barred" not in [tag.mark for tag in game.tags()]

    def test_bars_lift_when_nobody_is_left_to_press(self, built):
        with cottage_game(built, "star") as game:
            game.turn(0)
            for button in (1, 2):
                game.press_and_wait_out_the_verdict(button, after_ms=400)
            assert game.presses() == ["grab 2", "grab 3"]
            assert "barred" not in [tag.mark for tag in game.tags()]

    def test_a_masher_wins_no_bell_from_a_slow_honest_player(self, built):
        with bell_game(built, "B B pig", "P B pig", options={"strikes": False}) as game:
            chance = Random(1)
            for at_ms in range(100, 40_000, 130):
                game.device.edges(press_edges(1, game.device.now_us + at_ms * 1000, 50_000, chance))
            while game.device.now_ms < 30_000:
                game.run(900)
                if game.probe.read(when.LIVE) and game.probe.rules.verdict() == 1:
                    game.press(0)
            assert game.probe.best_reactions[1] == 0 < game.probe.best_reactions[0]


class TestAfterARace:
    def test_the_screen_shows_the_reaction_time_and_the_margin(self, built):
        with bell_game(built, "pig", "", "", settings=TIMES) as game:
            game.deal()
            for button, after_ms in ((2, 437), (0, 471), (1, 520)):
                game.press(button, after_ms=after_ms, bounce=False)
            game.run(700)
            second, third, winner = game.tags()
            assert (winner.mark, winner.time) == ("tick", pytest.approx(437, abs=2))
            assert (second.mark, second.time) == ("stopwatch", pytest.approx(34, abs=1))
            assert third.time == -1

    @pytest.mark.parametrize(("gap_ms", "mark", "number"), [(1.4, "photo", -1), (5, "stopwatch", 5)])
    def test_a_margin_too_fine_to_measure_is_a_photo_finish(self, built, gap_ms, mark, number):
        with cottage_game(built, "heart", settings=TIMES) as game:
            game.turn(0)
            game.press(1, after_ms=400)
            game.press(2, after_ms=400 + gap_ms)
            game.run(900)
            _, winner, second = game.tags()
            assert (winner.mark, second.mark, second.time) == ("tick", mark, pytest.approx(number, abs=1))
