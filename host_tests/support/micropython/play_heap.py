"""Plays one whole game on MicroPython, with the heap locked around every idle tick and void press.

It prints the number of locked steps, the number of flips, and the bytes that a flip allocates on average.
"""

import gc
import json
import sys

import micropython

from zvonek import games
from zvonek.engine import events
from zvonek.engine.chance import Chance
from zvonek.engine.game_loop import GameLoop
from zvonek.engine.setup import Setup, read_setup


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
    loop = GameLoop(play_class(setup, chance, start or play_class.deal(setup, chance)))
    loop.resume(0)
    return loop


def late_press():
    loop = seated(Setup("bell", [0, 1], [0, 0], [0, 0], 0, even=True), {"stacks": [["pig"], ["B"]]})
    while loop.tick(loop.due) != events.CARD:
        pass
    at = loop.due - 1000
    loop.press(0, at)
    micropython.heap_lock()
    event = loop.press(1, at + 50)
    micropython.heap_unlock()
    assert event == events.LATE


def main(setup):
    loop = seated(setup)
    now = locked = flips = flip_bytes = 0
    event = events.NONE
    gc.disable()
    while event != events.OVER:
        now += 4
        if now < loop.due:
            micropython.heap_lock()
            loop.tick(now)
            # Seat 0 mashes its button whenever its press is void. It holds off just before a computer player's press is
            # due, because its own press would make the loop apply that one, which allocates.
            mashes = now % 80 == 0 and now + 8 < loop.due and (setup.game == "bell" or loop.play.rules.turn)
            if mashes and not loop.listening & 1:
                loop.press(0, now)
                loop.release(0, now)
            micropython.heap_unlock()
            locked += 1
            continue
        gc.collect()
        before = gc.mem_alloc()
        event = loop.tick(now)
        if event in (events.CARD, events.LIVE):
            loop.shown(now)
        if event == events.CARD:
            flips += 1
            flip_bytes += gc.mem_alloc() - before
        if event == events.PAUSE:
            loop.resume(now)
    print(json.dumps({"locked": locked, "flips": flips, "bytes_a_flip": flip_bytes // flips}))


late_press()
main(read_setup(json.loads(sys.argv[1])))
