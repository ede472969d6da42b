"""Plays one whole game on MicroPython, with the heap locked around every idle tick and void press.

Prints the number of locked steps, of flips, and the bytes that a flip allocates on average.
"""

import gc
import json
import sys

import micropython

from zvonek import games
from zvonek.engine import events
from zvonek.engine.chance import Chance
from zvonek.engine.setup import Setup, read_setup
from zvonek.engine.table import Table


class Bytes:
    """A fixed stream that stands in for os.urandom."""

    def __init__(self):
        self.state = 1

    def __call__(self, size):
        pool = bytearray(size)
        for index in range(size):
            self.state = self.state * 75 % 65537
            pool[index] = self.state & 0xFF
        return pool


def seated(setup, start=None):
    play_class, chance = games.play_class(setup.game), Chance(Bytes())
    table = Table(play_class(setup, chance, start or play_class.deal(setup, chance)))
    table.resume(0)
    return table


def late_press():
    table = seated(Setup("bell", [0, 1], [0, 0], [0, 0], 0, even=True), {"stacks": [["pig"], ["B"]]})
    while table.tick(table.due) != events.CARD:
        pass
    at = table.due - 1000
    table.press(0, at)
    micropython.heap_lock()
    event = table.press(1, at + 50)
    micropython.heap_unlock()
    assert event == events.LATE


def main(setup):
    table = seated(setup)
    now = locked = flips = flip_bytes = 0
    event = events.NONE
    gc.disable()
    while event != events.OVER:
        now += 4
        if now < table.due:
            micropython.heap_lock()
            table.tick(now)
            table.play.gestures.fill(now)
            # A masher, void from the start. Not just before a computer player's press, which his would deliver.
            mashes = now % 80 == 0 and now + 8 < table.due and (setup.game == "bell" or table.play.rules.turn)
            if mashes and not table.listening & 1:
                table.press(0, now)
                table.release(0, now)
            micropython.heap_unlock()
            locked += 1
            continue
        gc.collect()
        before = gc.mem_alloc()
        event = table.tick(now)
        if event in (events.CARD, events.LIVE):
            table.shown(now)
        if event == events.CARD:
            flips += 1
            flip_bytes += gc.mem_alloc() - before
        if event == events.PAUSE:
            table.resume(now)
    print(json.dumps({"locked": locked, "flips": flips, "bytes_a_flip": flip_bytes // flips}))


late_press()
main(read_setup(json.loads(sys.argv[1])))
