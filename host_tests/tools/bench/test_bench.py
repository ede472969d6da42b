"""The benchmark on a small sample: the counted and virtual-time targets hold, and the baselines miss them."""

import json
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from support.standin import StandIn
from zvonek_dev import screen_hashes
from zvonek_tools import boards
from zvonek_tools.bench import drawing, family, firmware_races, games, polled, report, rig, run, tally, targets
from zvonek_tools.bench.contacts import Race, chatter
from zvonek_tools.cli import main
from zvonek_tools.commands import bench
from zvonek_tools.game_list import NAMES as GAMES
from zvonek_tools.virtual import costs
from zvonek_tools.virtual.bounce import Edge

BARE_MACHINE = Path(__file__).parents[2] / "support" / "micropython" / "bare_machine.py"
REFERENCE = boards.load(boards.DEFAULT)
SMALL = run.Sample(rig_races=250, firmware_races=10, rounds=10, games=1)
KEYS = [
    *("races", "wrong_winners", "lost_presses", "phantom_presses", "longest_stall_us", "press_to_feedback_us"),
    *("bus_bytes_per_flip", "reveal_over_wire", "heap_bytes_per_flip"),
    *(*family.HEADLINE, "first_picture_ms", "boot_ms", "answer_ms", "tap_ms", "start_ms", "redraw_ms"),
    *("heap_live_bytes", "race_start_free_bytes", "baselines", "detail"),
]
ELSEWHERE = set(family.HEADLINE)  # simulated


@pytest.fixture(scope="module")
def figures(built):
    with ThreadPoolExecutor(1) as pool:
        jobs = run.submit(pool, built(), REFERENCE, SMALL)
        results = {name: [future.result() for future in group] for name, group in jobs.items()}
        return run.gather(REFERENCE, results | {"family": [dict.fromkeys(family.HEADLINE, 0.0)]})


def test_the_reference_board_meets_its_targets_in_every_game(figures):
    goals = [goal for goal in targets.for_board(REFERENCE, 260) if goal.key not in ELSEWHERE]
    missed = {goal.key: goal.figure(figures) for goal in goals if not goal.is_met(figures)}
    assert missed == {}
    assert figures["detail"]["flips"] > 50
    assert figures["longest_stall_us"] > 500
    assert figures["press_to_feedback_us"] > 1000
    assert figures["bus_bytes_per_flip"] > 5000
    assert figures["reveal_over_wire"] > 1


def test_no_wait_is_shorter_than_its_parts_allow(figures):
    wire_ms = 320 * 240 * 16 / 40_000
    assert costs.START_US / 1000 + wire_ms < figures["first_picture_ms"] < figures["boot_ms"]
    assert wire_ms < figures["redraw_ms"] < figures["start_ms"]
    assert figures["tap_ms"] > 11  # a release is certain only after its bounce
    assert figures["heap_live_bytes"] > 60_000
    assert figures["race_start_free_bytes"] < sum(costs.CHIP_AREAS) - 60_000
    assert "(file)" in figures["detail"]["slowest"]["boot_ms"]["us_by_function_or_kind"]


def test_the_races_hold_every_hard_condition(figures):
    counts = figures["detail"]["races_on_the_rig"]
    errors = {
        "wrong_winners",
        "lost_presses",
        "phantom_presses",
        "repeats_lost_in_a_crowd",
        "taps_lost_in_a_crowd",
        "edges_dropped_by_the_queue",
    }
    assert len(counts) > 15
    assert [key for key in counts if not counts[key] and key not in errors] == []


def test_the_baselines_fail(figures):
    baselines = figures["baselines"]
    for name in ("polled_50_ms", "polled_5_ms"):
        assert baselines[name]["wrong_winners"] > 20
        assert baselines[name]["lost_presses"] > 0
    assert baselines["polled_5_ms"]["phantom_presses"] > 0
    assert baselines["full_frame"]["bus_bytes_per_flip"] > 320 * 240 * 2
    assert baselines["full_frame"]["press_to_feedback_us"] > 10_000


@pytest.mark.parametrize("name", [name for name in screen_hashes.BOARDS if name != boards.DEFAULT])
def test_every_board_is_fair(built, name):
    board = boards.load(name)
    on_the_rig = rig.measure(built(name), board, 100, 1)["firmware"]
    assert [on_the_rig[key] for key in ("races", "wrong_winners", "lost_presses", "phantom_presses")] == [100, 0, 0, 0]
    whole = firmware_races.measure(built(name), board, 3, 0)
    assert (whole["tally"]["races"], whole["tally"]["wrong_winners"]) == (3, 0)
    assert whole["timeline"].longest_stall_us <= (3000 if "i2c" in board.device_config()["display"] else 1000)


@pytest.mark.parametrize("game", [game for game in GAMES if game != "bell"])
def test_the_flips_of_the_other_games_are_found_and_meet_their_targets(built, game):
    most = {goal.key: goal.most for goal in targets.for_board(REFERENCE, 0)}
    flips = games.flips(built(), REFERENCE, game, 2, SMALL.rounds, 0)["timeline"].flips
    assert len(flips) > 20
    assert max(flip.bus_bytes for flip in flips) <= most["bus_bytes_per_flip_with_two"]
    assert 1 < max(flip.reveal_over_wire for flip in flips) <= most["reveal_over_wire"]


def test_a_length_that_the_device_does_not_offer_is_refused(built):
    with pytest.raises(ValueError, match="no game of 5 rounds"):
        games.flips(built(), REFERENCE, "bell", 2, 5, 0)


@pytest.mark.parametrize(("wrong_winners", "status"), [(0, 0), (1, 1)])
def test_the_command_prints_the_figures_and_fails_on_a_missed_target(
    figures, monkeypatch, capsys, wrong_winners, status
):
    given = figures | {"races": 5000, "wrong_winners": wrong_winners}
    for goal in targets.for_board(REFERENCE, 5000):
        if goal.key in ELSEWHERE:
            given[goal.key] = goal.most
    monkeypatch.setattr(bench, "measure", lambda *_: given)
    assert main(["bench", "--json"]) == status
    assert list(json.loads(capsys.readouterr().out)) == KEYS
    assert main(["bench"]) == status
    row = next(line for line in capsys.readouterr().out.splitlines() if line.startswith("wrong_winners"))
    assert row.split() == ["wrong_winners", "0", str(wrong_winners), "FAIL" if status else "pass", "modelled"]


def test_chatter_stays_within_the_stated_limits():
    for seed in range(30):
        edges = chatter(Random(seed), 0, 0, 200_000)
        falls = [edge.time_us for edge in edges if not edge.level]
        assert all(0 < later.time_us - edge.time_us < 10_000 for edge, later in pairwise(edges))
        assert all(fifth - first > 1000 for first, fifth in zip(falls, falls[4:], strict=False))


def test_a_spike_is_short_and_keeps_clear_of_its_own_buttons_press():
    race = Race()
    race.press(Random(0), 0, 100_000, 5000)
    pressing = len(race.edges)
    for at_us in (98_000, 102_000, 94_000):
        race.spike(Random(at_us), 0, at_us)
    fall, rise = race.edges[pressing:]
    assert (race.spikes, fall.time_us, fall.level, rise.level) == (1, 94_000, 0, 1)
    assert 1 <= rise.time_us - fall.time_us <= 40


def test_errors_are_counted_against_the_edges_sent():
    race = Race(winner=0, faults={3: "chattering", 4: "chattering"}, presses={0: [0, 40_000], 1: [50]})
    assert tally.errors(race, 1, {0: 1, 1: 1, 2: 1, 3: 3, 4: 1}) == {
        "wrong_winners": 1,
        "photo_finishes_to_a_later_edge": 0,
        "lost_presses": 1,
        "repeats_lost_in_a_crowd": 0,
        "taps_lost_in_a_crowd": 0,
        "phantom_presses": 3,
    }


@pytest.mark.parametrize(
    ("others", "edge_us", "heard", "apart"),
    [(3, 20_000, 1, 1), (2, 20_000, 1, 0), (3, 5000, 1, 0), (3, 20_000, 2, 0), (3, 20_000, 0, 0)],
    ids=["in a crowd", "beside two", "long after the crowd", "both heard", "neither heard"],
)
def test_only_a_repeat_in_a_crowd_is_counted_apart_from_the_lost_presses(others, edge_us, heard, apart):
    race = Race(presses={0: [0, 40_000]}, edges=[Edge(edge_us, 1 + other, 1) for other in range(others)])
    errors = tally.errors(race, 0, {0: heard})
    assert (errors["repeats_lost_in_a_crowd"], errors["lost_presses"]) == (apart, 2 - heard - apart)


@pytest.mark.parametrize(
    ("others", "closed_us", "apart"), [(3, 900, 1), (2, 900, 0), (3, 1000, 0)], ids=["in a crowd", "beside two", "firm"]
)
def test_only_a_bouncing_tap_in_a_crowd_is_counted_apart_from_the_lost_presses(others, closed_us, apart):
    race = Race(presses={0: [0]}, edges=[Edge(500, 1 + other, 1) for other in range(others)])
    race.edges += [Edge(at_us, 0, index % 2) for index, at_us in enumerate((0, 300, 2000, 2000 + closed_us))]
    errors = tally.errors(race, 0, {0: 0})
    assert (errors["taps_lost_in_a_crowd"], errors["lost_presses"]) == (apart, 1 - apart)


@pytest.mark.parametrize(
    ("first_closing_us", "rival_us", "photo_finish", "wrong"),
    [(30, 500, True, 0), (30, 500, False, 1), (30, 4400, True, 1), (1300, 500, True, 1)],
    ids=["in doubt", "with no photo finish", "after the doubt", "a firm first closing"],
)
def test_a_later_edge_may_win_only_a_photo_finish_that_was_in_doubt(first_closing_us, rival_us, photo_finish, wrong):
    race = Race(winner=0, presses={0: [0], 1: [rival_us]})
    race.edges = [Edge(at_us, 0, index % 2) for index, at_us in enumerate((0, first_closing_us, 3000, 50_000))]
    race.sure_us = race.end_of_doubt()
    assert tally.verdict(race, 1, photo_finish) == Counter(
        wrong_winners=wrong, photo_finishes_to_a_later_edge=1 - wrong
    )


@pytest.mark.parametrize(("period_ms", "wrong_winners"), [(50, 1), (5, 0)])
def test_the_polled_baseline_is_right_when_a_poll_falls_between_the_presses(period_ms, wrong_winners):
    race = Race(winner=1)
    race.press(Random(0), 1, 1000, 80_000)
    race.press(Random(0), 0, 21_000, 80_000)
    assert polled.judge(race, period_ms)["wrong_winners"] == wrong_winners


def test_the_script_for_a_device_gives_the_models_costs_on_the_virtual_board(built):
    model = drawing.on_the_virtual_board(built(), REFERENCE)
    assert 600 <= model["blit_1600_pixels_us"] <= 1000
    assert 0 < model["marker_us"] < model["reveal_us"] < model["flip_us"]
    text = report.device({"board": REFERENCE.name, "device": model | {"flip_us": 12_345}, "model": model})
    assert ["flip_us", "12,345", f"{model['flip_us']:,}"] in [line.split() for line in text.splitlines()]


def test_a_device_without_the_firmware_is_told_to_be_flashed(tmp_path, capsys):
    with StandIn(tmp_path) as device:
        assert main(["bench", "--port", device.port]) == 1
    assert "zvonek flash" in capsys.readouterr().err


def test_a_device_is_measured_through_mpremote_and_keeps_its_files(built, tmp_path, capsys):
    shutil.copytree(built(), tmp_path, dirs_exist_ok=True)
    # The stand-in has no pins, so it gets those that do nothing.
    boot = f"from machine import reset\n{BARE_MACHINE.read_text('utf-8')}\n_machine.reset = reset\n"
    # The chip collects before it adds an area to its heap, which keeps objects together. The stand-in has one area.
    boot += "gc.threshold(32_000)\n"
    (tmp_path / "boot.py").write_text(boot, encoding="utf-8")
    with StandIn(tmp_path) as device:
        before = device.files()
        assert main(["bench", "--json", "--port", device.port]) == 0
        assert device.files() == before
    printed = json.loads(capsys.readouterr().out)
    assert printed["device"].keys() == printed["model"].keys()
    assert printed["device"]["heap_in_use_bytes"] > 50_000
