"""Small seeded samples of the family benchmark. Each bound leaves room for its sample's noise."""

from dataclasses import replace
from statistics import fmean

import pytest

from zvonek import ratings
from zvonek.engine import evener, referee
from zvonek_tools import boards
from zvonek_tools.bench import family, targets
from zvonek_tools.bench.family import evenings, pairs, sandbagging
from zvonek_tools.bench.family.evenings import Variant
from zvonek_tools.bench.family.grid import adult, child
from zvonek_tools.bench.family.guessing import Attack
from zvonek_tools.bench.family.players import Guesser, Masher, Person
from zvonek_tools.bench.family.simulation import Simulation

USUAL, GENTLE, QUICK = (Variant("bell", preset) for preset in ("usual", "gentle", "quick"))
COTTAGE = Variant("cottage", "usual")


def last_seats_share(variant, people, count, fair=False):
    return evenings.share(evenings.play(variant, people, False, count, "test"), -1, fair).value


def tricksters_share(trick, variant, count):
    return last_seats_share(variant, (child(900), replace(adult(500), trick=trick)), count)


@pytest.mark.long
def test_the_default_sample_meets_the_targets():
    figures = {key: value for part in family.PARTS for key, value in part(long=False).items()}
    goals = [goal for goal in targets.for_board(boards.load(boards.DEFAULT), 0) if goal.key in family.HEADLINE]
    assert [goal.is_met(figures | {"detail": {"family": {}}}) for goal in goals] == [True] * len(family.HEADLINE)


@pytest.mark.parametrize(("loss", "met"), [(0.03, True), (0.031, False)])
def test_the_long_run_holds_dawdling_to_three_points(loss, met):
    goals = targets.for_board(boards.load(boards.DEFAULT), 0, long=True)
    (goal,) = (goal for goal in goals if goal.key == "worst_dawdling_loss")
    assert goal.is_met({"detail": {"family": {"worst_dawdling_loss": loss}}}) is met


@pytest.mark.parametrize(
    ("variant", "people", "count"),
    [
        (USUAL, (*[adult(500)] * 3, child(900)), 80),
        (QUICK, (adult(500), child(900)), 40),
        (COTTAGE, (adult(500), adult(500), child(900)), 80),
        (USUAL, (adult(450), child(1100, gives_up=1)), 50),
    ],
    ids=["three adults", "quick", "cottage", "she gives up"],
)
def test_a_child_gets_a_fair_share(variant, people, count):
    assert 0.7 <= last_seats_share(variant, people, count, fair=True) <= 1.3


def test_it_sees_a_child_lose_without_head_starts(monkeypatch):
    monkeypatch.setattr(evener, "MOST_MS", 0)
    assert last_seats_share(USUAL, (adult(500), child(900)), 5) < 0.1


@pytest.mark.parametrize(
    "trick",
    [
        sandbagging.SKIPS_SMALL_POTS,
        sandbagging.dawdles_early(400, 8),
        sandbagging.DAWDLES_LATE,
        sandbagging.DAWDLES_WHEN_BEATEN,
        sandbagging.SPRINTS,
        sandbagging.THROWS_GAMES,
    ],
    ids=lambda trick: trick.name,
)
def test_holding_back_does_not_pay(trick):
    assert tricksters_share(trick, USUAL, 60) < 0.62


def test_a_dawdler_pays_for_it_though_the_family_alternates_the_games():
    def share(keeps_settings):
        people, wins = (replace(adult(500), trick=sandbagging.SPRINTS), adult(500)), []
        for evening in range(400):
            settings = {}
            for number, variant in enumerate([QUICK, COTTAGE] * 4):
                settings = settings if keeps_settings else {}
                setup = variant.setup([0, 0], evening + number // 2)
                setup.learnt = ratings.recall(settings, setup)
                game = Simulation(setup, people, f"test {evening} {number}", number)
                won = game.wins()[0]
                wins += [won] * (variant == QUICK and number > 0)  # the first game knows nobody either way
                setup.learnt = game.play.race.learnt()
                ratings.remember(settings, setup)
        return fmean(wins)

    assert share(keeps_settings=True) < 0.57 < share(keeps_settings=False)


def test_it_sees_skipping_pay_if_all_races_count_alike(monkeypatch):
    monkeypatch.setattr(evener.Evener, "open", _for_six_cards(evener.Evener.open))
    assert tricksters_share(sandbagging.SKIPS_SMALL_POTS, USUAL, 25) > 0.62


def _for_six_cards(open_race):
    return lambda self, winner, reaction, runners, _, clean: open_race(self, winner, reaction, runners, 6, clean)


def test_it_sees_dawdling_pay_if_only_paces_count(monkeypatch):
    monkeypatch.setattr(evener, "_CARD_MS", 0)
    assert tricksters_share(sandbagging.DAWDLES_WHEN_BEATEN, USUAL, 10) > 0.75


@pytest.mark.parametrize("fault", pairs.CARELESS)
def test_between_equals_the_careless_one_loses(fault):
    assert last_seats_share(USUAL, (pairs.CAREFUL, pairs.CARELESS[fault]), 200) < 0.45


def test_a_robot_keeps_its_level():
    def robots_share(level):
        wins = []
        for game in range(30):
            setup = USUAL.setup([0, 0, 0], game)
            setup.bots[2] = level
            wins.append(Simulation(setup, [adult(700), child(1000), None], f"test {game}").wins()[2])
        return fmean(wins)

    assert robots_share(1) < 0.1 < 0.8 < robots_share(3)


@pytest.mark.parametrize("trick", [Masher(560), Guesser(110), Guesser(1100)], ids=repr)
@pytest.mark.parametrize("variant", [GENTLE, COTTAGE], ids=str)
def test_pressing_blindly_does_not_pay_with_even_us_out(variant, trick):
    assert Attack(variant, 3, trick, Person(1100), "even us out").win_ratio(24, "test") <= 1


def test_guessing_after_ones_own_cards_does_not_pay_without_strikes():
    assert Attack(GENTLE, 2, Guesser(110, careful=True), Person(800), "none").win_ratio(10, "test") == 0


def test_a_late_blind_grab_with_a_head_start_does_not_pay():
    assert Attack(COTTAGE, 6, Guesser(1100), Person(1100), "the trickster's").win_ratio(60, "test") <= 1


def test_it_sees_guessing_pay_without_the_referee(monkeypatch):
    def admit_all(self, able):
        self.able, self.barred = able, 0

    monkeypatch.setattr(referee.Referee, "admit", admit_all)
    monkeypatch.setattr(referee, "_QUIET_MS", 0)
    assert Attack(GENTLE, 2, Guesser(110, careful=True), Person(800), "none").win_ratio(10, "test") > 1
