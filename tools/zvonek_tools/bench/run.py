"""Shares the benchmark out among the processor's cores, and gathers the figures."""

import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future, ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Any

from zvonek_tools.bench import drawing, family, firmware_races, games, live_heap, rig, screens
from zvonek_tools.bench.timeline import Timeline
from zvonek_tools.boards import Board
from zvonek_tools.build import build
from zvonek_tools.game_list import NAMES as GAMES
from zvonek_tools.virtual import interpreter

_RIG_RACES_IN_A_BOOT = 250
_PROFILE_LINES = 10


@dataclass(frozen=True)
class Sample:
    rig_races: int
    firmware_races: int
    rounds: int  # The length of a bell game. With 0 it is played to the end that the rule book gives.
    games: int  # How many games of each kind and size are played to see what a flip costs.
    long: bool = False


DEFAULT = Sample(rig_races=5000, firmware_races=30, rounds=10, games=1)
LONG = Sample(rig_races=10_000, firmware_races=100, rounds=0, games=1, long=True)


def measure(board: Board, sample: Sample, progress: Callable[[float], None]) -> dict[str, Any]:
    interpreter.find()  # This installs them, if need be, before the workers would each try to.
    interpreter.find_node()
    with tempfile.TemporaryDirectory() as scratch:
        pool = ProcessPoolExecutor(min(os.cpu_count() or 1, 16), get_context("spawn"))
        try:
            simulated = [pool.submit(part, sample.long) for part in family.PARTS]
            build(board, Path(scratch))
            jobs = submit(pool, Path(scratch), board, sample) | {"family": simulated}
            futures = [future for group in jobs.values() for future in group]
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                progress(done / len(futures))
        finally:
            pool.shutdown(cancel_futures=True)
    return gather(board, {name: [future.result() for future in group] for name, group in jobs.items()})


def submit(pool: Executor, files: Path, board: Board, sample: Sample) -> dict[str, list[Future[Any]]]:
    """Submit the longest jobs first, so that no core is left alone with a long one at the end."""

    def start(job: Callable[..., Any], cases: Iterable[tuple[Any, ...]]) -> list[Future[Any]]:
        return [pool.submit(job, files, board, *case) for case in cases]

    tables = [(game, players) for game in GAMES for players in (6, 2)]
    return {
        "live": start(live_heap.measure, [(game, sample.rounds) for game in GAMES]),
        "flips": start(
            games.flips, [(*table, sample.rounds, seed) for table in tables for seed in range(sample.games)]
        ),
        "firmware": start(firmware_races.measure, _shares(sample.firmware_races, firmware_races.RACES_IN_A_GAME)),
        "rig": start(rig.measure, _shares(sample.rig_races, _RIG_RACES_IN_A_BOOT)),
        "screens": start(screens.measure, [(game,) for game in GAMES]),
        "baseline": start(drawing.full_frame, [()]),
    }


def gather(board: Board, results: dict[str, list[Any]]) -> dict[str, Any]:
    on_the_rig = {referee: _total(each[referee] for each in results["rig"]) for referee in results["rig"][0]}
    rigged, whole = on_the_rig.pop("firmware"), _total(each["tally"] for each in results["firmware"])
    timelines: list[Timeline] = [each["timeline"] for each in results["flips"] + results["firmware"]]
    flips = [flip for timeline in timelines for flip in timeline.flips]
    bus_bytes: dict[int, int] = {}
    for game in results["flips"]:
        most = max(flip.bus_bytes for flip in game["timeline"].flips)
        bus_bytes[game["players"]] = max(most, bus_bytes.get(game["players"], 0))
    heap_bytes = [flip.heap_bytes for game in results["flips"] for flip in game["timeline"].flips]
    [full_frame] = results["baseline"]
    simulated = {key: value for part in results["family"] for key, value in part.items()}
    feedback_us = [max(each["feedback_us"][lost] for each in results["firmware"]) for lost in (False, True)]
    slowest = {key: max(wait for game in results["screens"] for wait in game[key]) for key in screens.KEYS}
    return {
        "races": rigged["races"] + whole["races"],
        "wrong_winners": rigged["wrong_winners"] + whole["wrong_winners"],
        "lost_presses": rigged["lost_presses"],
        "phantom_presses": rigged["phantom_presses"],
        "longest_stall_us": max(timeline.longest_stall_us for timeline in timelines),
        "press_to_feedback_us": feedback_us[False],
        "bus_bytes_per_flip": bus_bytes[6],
        "reveal_over_wire": round(max(flip.reveal_over_wire for flip in flips), 3),
        "heap_bytes_per_flip": round(fmean(heap_bytes), 1),
        **{key: round(simulated[key], 4) for key in family.HEADLINE},
        **{key: round(wait.us / 1000, 1) for key, wait in slowest.items()},
        "heap_live_bytes": max(results["live"]),
        "race_start_free_bytes": min(timeline.least_room_bytes for timeline in timelines),
        "baselines": {**on_the_rig, "full_frame": full_frame},
        "detail": {
            "board": board.name,
            "photo_finishes_to_a_later_edge": sum(each["photo_finishes_to_a_later_edge"] for each in (rigged, whole)),
            "repeats_lost_in_a_crowd": rigged["repeats_lost_in_a_crowd"],
            "taps_lost_in_a_crowd": rigged["taps_lost_in_a_crowd"],
            "races_on_the_rig": rigged,
            "races_through_the_whole_firmware": whole,
            "feedback_after_a_lost_interrupt_us": feedback_us[True],
            "flips": len(flips),
            "bus_bytes_per_flip_with_two": bus_bytes[2],
            "heap_bytes_in_the_worst_flip": max(heap_bytes),
            "heap_live_bytes": dict(zip(GAMES, results["live"], strict=True)),
            "slowest": {key: _explained(wait) for key, wait in slowest.items()},
            "longest_bus_write_us": max(game["longest_write_us"] for game in results["flips"]),
            "collections_in_races": sum(timeline.collections for timeline in timelines),
            "garbage_in_a_race_bytes": max(timeline.garbage_bytes for timeline in timelines),
            "file_accesses_in_races": sum(timeline.file_accesses for timeline in timelines),
            "family": {key: value for key, value in simulated.items() if key not in family.HEADLINE},
        },
    }


def _explained(wait: screens.Wait) -> dict[str, Any]:
    return {"what": wait.what, "us_by_function_or_kind": dict(wait.profile.most_common(_PROFILE_LINES))}


def _shares(count: int, most: int) -> list[tuple[int, int]]:
    """Split `count` races into jobs of at most `most`, and return each job's count and seed."""
    return [(min(most, count - done), seed) for seed, done in enumerate(range(0, count, most))]


def _total(tallies: Iterable[Counter[str]]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for tally in tallies:
        total.update(tally)  # Unlike +, this keeps the zeros.
    return {key: int(total[key]) for key in sorted(total)}
