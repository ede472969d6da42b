from statistics import fmean

import pytest
from zvonek.play import evener, referee

from zvonek_tools import boards
from zvonek_tools.bench import family, targets
from zvonek_tools.bench.players import Guesser, Honest


def test_the_default_sample_meets_the_targets():
    figures = family.measure(long=False)
    assert 0.4 <= figures["child_win_share"] <= 0.6
    assert figures["masher_win_ratio"] <= 1
    assert len(figures["child_cases"]) == len(family.PAIRS)


@pytest.mark.parametrize(("loss", "met"), [(0.03, True), (0.031, False)])
def test_the_long_run_holds_dawdling_to_three_points(loss, met):
    goals = targets.for_board(boards.load(boards.DEFAULT), 0, long=True)
    (goal,) = (goal for goal in goals if goal.key == "worst_dawdling_loss")
    assert goal.is_met({"detail": {"family": {"worst_dawdling_loss": loss}}}) is met


def test_dawdling_helps_the_child():
    assert fmean(family.child_wins(family.PAIRS[1], False, 30, dawdle_ms=400, dawdle_rounds=8)) > 0.7


def test_guessing_after_ones_own_cards_does_not_pay_without_strikes():
    attack = family.Attack("bell", "gentle", 2, Guesser(110, careful=True), Honest(800), "none")
    assert attack.win_ratio(10, "test") == 0


def test_a_late_blind_grab_with_a_head_start_does_not_pay():
    attack = family.Attack("cottage", "book", 6, Guesser(1100), Honest(1100), "the trickster's")
    assert attack.win_ratio(60, "test") <= 1


def test_it_sees_a_child_lose_without_head_starts(monkeypatch):
    monkeypatch.setattr(evener, "_MOST_MS", 0)
    assert fmean(family.child_wins(family.PAIRS[0], False, 30)) < 0.1


def test_it_sees_guessing_pay_without_the_referee(monkeypatch):
    def admit_all(self, able):
        self.able, self.barred = able, 0

    monkeypatch.setattr(referee.Referee, "admit", admit_all)
    monkeypatch.setattr(referee, "_QUIET_MS", 0)
    attack = family.Attack("bell", "gentle", 2, Guesser(110), Honest(800), "none")
    assert attack.win_ratio(6, "test") > 1
