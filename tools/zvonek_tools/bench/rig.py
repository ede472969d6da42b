"""Runs thousands of races on a rig of the built firmware's buttons, referee and drawing. See micropython/rig.py."""

import json
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from zvonek_tools.bench import polled, scripts, tally, targets
from zvonek_tools.bench.contacts import FAULTS, Race
from zvonek_tools.boards import Board
from zvonek_tools.virtual.handheld import Handheld

_BOOT_US = 3_000_000
# After a race's last edge, the buttons get this long to be armed again. Chattering ones are armed in turn, so `_plan`
# allows more for each of them.
_QUIET_US = 15_000
_TIDYING_US = 25_000  # Between two races, the rig gets this long to print its result, collect garbage and deal.
_TICKS_WRAP = 2**30


def measure(files: Path, board: Board, count: int, seed: int) -> dict[str, Any]:
    """Run `count` races after one power-on, which is timed so that ticks_ms wraps during one of them."""
    chance = Random(f"rig {seed}")
    seats = len(board.device_config()["buttons"]["seats"])
    races, plan = [], []
    start_us = _BOOT_US
    for _ in range(count):
        race, slot = _plan(chance, seats, start_us, targets.longest_stall_us(board))
        races.append(race)
        plan.append(slot)
        start_us = slot["ends"] * 1000 + _TIDYING_US
    wrapped = chance.choice(races)
    start_ms = _TICKS_WRAP - (wrapped.first_us + wrapped.gap_us // 2 + 500) // 1000

    with tempfile.TemporaryDirectory() as scratch:
        lines = [json.dumps(line) for line in (start_ms, *plan)]
        Path(scratch, "zvonek-data").mkdir()
        Path(scratch, "zvonek-data", "plan").write_text("\n".join(lines), encoding="utf-8")
        entry = scripts.entry(Path(scratch), "rig", "race_as_planned()")
        options: dict[str, Any] = {"storage": Path(scratch), "entry": entry, "start_ms": start_ms}
        with Handheld(files, board, seed=seed, pictures=False, timed=True, **options) as device:
            for race in races:
                device.edges(sorted(race.edges))
                device.run((race.end_us - device.now_us) / 1000)
            device.run(1000)
            results = [json.loads(line) for line in device.console.splitlines()]
            dropped = device.counters().dropped_edges

    figures: dict[str, Any] = {"firmware": Counter(across_the_tick_wrap=1, edges_dropped_by_the_queue=dropped)}
    for race, result in zip(races, results, strict=True):
        figures["firmware"].update(tally.conditions(race))
        presses = dict(enumerate(result["presses"]))
        figures["firmware"].update(tally.errors(race, result["winner"], presses, result["photo_finish"]))
        figures["firmware"][f"during_{result['load']}"] += 1
        for period_ms in polled.PERIODS_MS:
            figures.setdefault(f"polled_{period_ms}_ms", Counter()).update(polled.judge(race, period_ms))
    return figures


def _plan(chance: Random, seats: int, start_us: int, stall_us: int) -> tuple[Race, dict[str, Any]]:
    players = chance.sample(range(seats), chance.randint(2, seats))
    void = players[2:][: chance.randint(1, 4)] if chance.random() < 0.5 else []
    # The faulty buttons go down before the table opens, so that the only press of a stuck or chattering one is void.
    opens_us = start_us + (chance.randint(20_000, 60_000) if void else 0)
    race = Race(stall_us)
    racers = [seat for seat in players if seat not in void]
    race.run(chance, racers, opens_us + chance.randint(2000, 12_000))
    faults = FAULTS if chance.random() < 0.5 else [chance.choice(FAULTS)]
    for seat in void:
        begins_us = chance.randint(start_us, opens_us - 20_000)
        race.disturb(chance, seat, chance.choice(faults), begins_us, race.first_us + race.gap_us + 5000)
    for _ in range(chance.choice((0, 0, 1, 3))):
        race.spike(chance, chance.randrange(seats), chance.randint(opens_us, race.first_us + race.gap_us))
    # This spike would win the race if the firmware took it for the first bounce of the runner-up's press.
    if chance.random() < 0.1:
        race.spike(chance, racers[1], chance.randint(opens_us, race.first_us))
    return race, {
        "players": sorted(players),
        "out": [seat for seat in void if race.faults[seat] == "mashed" or chance.random() < 0.3],
        "load": chance.choice(("reveals", "reveals", "redrawing", "redrawing", "rest")),
        "opens": opens_us // 1000,
        "calm": (race.end_us if chance.random() < 0.15 else race.first_us + race.gap_us + 8000) // 1000,
        "ends": (race.end_us + _QUIET_US * (1 + 2 * [*race.faults.values()].count("chattering") + bool(race.spikes)))
        // 1000,
    }
