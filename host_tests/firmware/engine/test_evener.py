"""Tests the automatic handicap race by race. The family benchmark measures what it does to whole games."""

import json
import random

import pytest

from support.sitting import Sitting, bell_game, setup_for
from zvonek.engine.evener import MOST_MS, STEP_MS, Evener
from zvonek.engine.events import CARD, LIVE


class Races:
    """Feeds races to an `Evener`. A race is each seat's reaction time, or None if the seat did not press."""

    def __init__(self, seats=2, learnt=(), people=None, head_starts=None):
        self.head_starts = head_starts or [0] * seats
        self.evener = Evener(self.head_starts, [0] * seats, people or list(range(seats)), list(learnt))

    def run(self, *races, stake=0, clean=True):
        """Run the races, and return the head starts. With no stake nothing is owed, so only the paces count."""
        for race in races:
            times = {seat: reaction for seat, reaction in enumerate(race) if reaction}
            self.winner = min(times, key=lambda seat: times[seat] - self.head_starts[seat])
            self.evener.open(self.winner, times.pop(self.winner), (1 << len(race)) - 1, stake, clean)
            for seat, reaction in times.items():
                self.evener.time(seat, reaction)
            self.evener.close()
        return self.head_starts

    def owed(self):
        return [numbers[3] for numbers in self.evener.learnt()]


def test_each_seat_gets_what_it_is_slower():
    assert Races(3).run(*[(900, 500, 700)] * 10) == [400, 0, 200]


def test_there_is_a_limit():
    assert Races().run(*[(60_000, 300)] * 40) == [MOST_MS, 0]


def test_a_child_who_gives_up_before_pressing_is_helped_too():
    assert Races().run(*[(None, 500)] * 2)[0] >= 400


def test_a_seat_that_was_not_in_the_race_is_owed_nothing():
    races = Races(3)
    races.run(*[(500, 600)] * 2, stake=6)
    assert races.owed()[2] == 0 != races.owed()[0]


def test_half_of_the_races_count_for_double_and_by_their_cards():
    def owed(stake):
        races = Races()
        races.run((400, 1500), (400, 1500), stake=stake)
        return races.owed()

    assert (owed(2), owed(10)) == ([-32, 32], [-160, 160])


@pytest.mark.parametrize(("winning_ms", "owed"), [(400, 96), (700, 0)])
def test_silence_counts_as_being_beaten_unless_there_was_ample_time(winning_ms, owed):
    races = Races(learnt=[[0, 500, 4, 0, 0]] * 2)
    # Only every other race counts, so use up one that does not.
    races.run((winning_ms + 1, 9000), stake=0, clean=False)
    races.run((winning_ms + 1, None), stake=6)
    assert races.owed()[1] == owed


def test_a_race_that_was_not_clean_tells_nothing_of_anybodys_pace():
    races = Races(learnt=[[0, 500, 4, 0, 0], [400, 900, 4, 0, 0]])
    assert races.run(*[(120, 130)] * 5, clean=False) == [0, 400]


def test_a_debt_goes_into_the_next_game_whole_and_a_claim_only_in_part():
    races = Races()
    races.run((400, 1500), (400, 1500), stake=40)
    assert races.owed() == [-640, 250]


@pytest.mark.parametrize(("reaction", "left"), [(610, 800), (590, 600)])
def test_a_press_far_quicker_than_ones_pace_may_cost_two_steps(reaction, left):
    assert Races(learnt=[[1000, 1000, 4, 0, 0], [0, 900, 4, 0, 0]]).run((reaction, 900))[0] == left


def test_one_quick_ring_gives_a_dawdler_away():
    races = Races(learnt=[[0, 1000, 4, 0, 0]] * 2)
    assert races.run((420, 1000)) == [0, STEP_MS]
    assert races.evener.learnt()[0][1] == 600


@pytest.mark.parametrize("seats", range(2, 7))
def test_only_a_win_shrinks_a_head_start_only_a_loss_grows_it_and_neither_jumps(seats):
    rng = random.Random(seats)
    races = Races(seats)
    changes = set()
    for number in range(400):
        before, paces = list(races.head_starts), [numbers[1] for numbers in races.evener.learnt()]
        race = [rng.randrange(150, 2500) if not seat or rng.random() < 0.8 else None for seat in range(seats)]
        for seat, now in enumerate(races.run(race, stake=rng.randrange(1, 40))):
            most = STEP_MS if number > 10 else 2 * STEP_MS
            least = -STEP_MS if (race[seat] or 0) >= paces[seat] * 3 // 5 else -2 * STEP_MS
            least, most = (least, 0) if seat == races.winner else (0, most)
            assert least <= now - before[seat] <= most
            assert now in range(0, MOST_MS + 1, 10)
            changes.add(now - before[seat])
        assert Races(seats, races.evener.learnt()).head_starts == races.head_starts
    assert {-STEP_MS, STEP_MS} <= changes


def test_a_computer_player_is_not_evened_and_the_quickest_person_keeps_the_ages_head_start():
    races = Races(3, people=[0, 1], head_starts=[200, 400, 0])
    assert races.run(*[(800, 1100, 300)] * 10, stake=6) == [200, 500, 0]
    assert races.owed() == [0, 0]


def test_a_person_alone_with_computer_players_keeps_her_head_start():
    table = bell_game("pig", "", ages=[1, 0], bots=[0, 3], even=True).until(CARD)
    assert table.until(LIVE).play.referee.head_starts == [200, 0]


@pytest.mark.parametrize(
    "learnt", [5, "ab", [[0, 500, 4, 0, 0]], [[0, 500]] * 2, [[9000, 500, 4, 0, 0]] * 2, [[0.5, 500, 4, 0, 0]] * 2]
)
def test_stored_numbers_that_do_not_fit_are_learnt_anew(learnt):
    head_starts = [0, 200]
    assert Evener(head_starts, [0, 0], [0, 1], learnt).learnt() == [[0, 600, 0, 0, 0], [200, 600, 0, 0, 0]]


def test_it_starts_from_the_ages_and_changes_only_as_a_verdict_ends():
    table = bell_game("pig", "", ages=[2, 0], even=True).until(CARD)
    table.tap(1, 500)
    table.tap(0, 700)
    assert table.play.referee.head_starts[0] == 400
    assert table.until(LIVE).play.referee.head_starts[0] == pytest.approx(700, abs=40)


def test_what_was_learnt_goes_into_the_next_game_and_its_save():
    first = bell_game("pig", "", even=True).until(CARD)
    first.tap(1, 500)
    first.tap(0, 300)
    second = Sitting(setup_for("bell", 2, even=True, learnt=first.race.learnt()))
    assert second.play.referee.head_starts == [pytest.approx(300, abs=40), 0]
    saved = json.loads(json.dumps(second.play.setup.to_json()))
    assert Sitting(saved, second.start).race.learnt() == first.race.learnt()


def test_without_it_the_ages_stand():
    table = bell_game("pig", "", ages=[1, 0]).until(CARD)
    table.tap(0, 150)
    assert table.until(LIVE).play.referee.head_starts[0] == 200
