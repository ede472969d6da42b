"""The same rules files give the same results on real MicroPython as on CPython."""

import json
import os
import subprocess

from support import plain_replay
from support.sample_records import WORKED, random_game
from zvonek_tools import paths
from zvonek_tools.records import final_state
from zvonek_tools.virtual import interpreter

ALLOCATION = """
import gc, micropython
from zvonek.rules import bell, cottage

def bytes_a_flip(game, flips):
    total = 0
    for _ in range(flips):
        before = gc.mem_alloc()
        game.flip()
        total += max(0, gc.mem_alloc() - before)  # a stack that shrinks must not hide another flip's cost
    return total // flips

game = bell.Bell(bell.deal(bell.DECK, 6))
for _ in range(72):
    game.flip()
    micropython.heap_lock()
    game.verdict()
    game.score(0)
    micropython.heap_unlock()
gc.disable()
print(bytes_a_flip(bell.Bell(bell.deal(bell.DECK, 2)), 72))
print(bytes_a_flip(cottage.Cottage(cottage.DECK, [[], []], "heart"), 36))
"""


def micropython(*arguments):
    environment = os.environ | {"MICROPYPATH": str(paths.PACKAGE.parent)}
    command = [interpreter.find(), *arguments]
    result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=120)
    assert result.returncode == 0, result.stdout[-500:] + result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def replayed_on_micropython(records, folder):
    path = folder / "records.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return micropython(plain_replay.__file__, path)


def test_the_worked_records(tmp_path):
    states = [result["state"] for result in replayed_on_micropython(WORKED, tmp_path)]
    assert states == [record["expect"] for record in WORKED]


def test_a_thousand_random_games_go_the_same_way_move_by_move(tmp_path):
    records = [random_game(seed) for seed in range(1000)]
    for record, result in zip(records, replayed_on_micropython(records, tmp_path), strict=True):
        assert result == plain_replay.replay(record)
        assert result["state"] == final_state(record)


def test_a_verdict_allocates_nothing_and_a_flip_next_to_nothing():
    bell_bytes, cottage_bytes = micropython("-c", ALLOCATION)
    assert max(bell_bytes, cottage_bytes) <= 16
