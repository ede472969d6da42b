"""Plays one whole game on MicroPython, with the heap locked around every idle tick and void press.

Prints the number of locked steps, of flips, and the bytes that a flip allocates on average.
"""

import gc
import json
import sys

import micropython
from zvonek.play import bell, cottage, events

from zvonek.engine.chance import Chance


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


def late_press():
    setup = {"buttons": [0, 1], "bots": [0, 0], "ages": [0, 0], "even": True, "first": 0, "tempo": 2000, "options": {}}
    setup["game"] = "bell"
    play = bell.Play(setup, Chance(Bytes()), {"stacks": [["pig"], ["B"]]})
    play.resume(0)
    while play.tick(play.due) != events.CARD:
        pass
    at = play.due - 1000
    play.press(0, at)
    micropython.heap_lock()
    event = play.press(1, at + 50)
    micropython.heap_unlock()
    assert event == events.LATE


def main(setup):
    play = (bell if setup["game"] == "bell" else cottage).Play(setup, Chance(Bytes()))
    play.resume(0)
    now = locked = flips = flip_bytes = 0
    event = events.NONE
    gc.disable()
    while event != events.OVER:
        now += 4
        if now < play.due:
            micropython.heap_lock()
            play.tick(now)
            play.fill(now)
            play.head_start(0)
            # A masher, void from the start. Not just before a computer player's press, which his would deliver.
            if now % 80 == 0 and now + 8 < play.due and (setup["game"] == "bell" or play.game.turn):
                play.press(0, now)
                play.release(0, now)
            micropython.heap_unlock()
            locked += 1
            continue
        gc.collect()
        before = gc.mem_alloc()
        event = play.tick(now)
        if event in (events.CARD, events.LIVE):
            play.shown(now)
        if event == events.CARD:
            flips += 1
            flip_bytes += gc.mem_alloc() - before
        if event == events.PAUSE:
            play.resume(now)
    print(json.dumps({"locked": locked, "flips": flips, "bytes_a_flip": flip_bytes // flips}))


late_press()
main(json.loads(sys.argv[1]))
