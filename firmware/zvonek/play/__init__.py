"""Presses and time in, moves out: the referee, the pace of each game and the computer players.

Time is an argument: whole milliseconds on a game clock that starts at 0, stops in a pause and never wraps. Seats are
indices from 0, and a set of seats is a bit mask, which allocates nothing.

MicroPython folds `_NAME = const(1)` while compiling, so the name costs no heap. This package must also run on CPython,
which has no `micropython` module, so it says `const = int` where the rest of the firmware imports `const`.
"""
