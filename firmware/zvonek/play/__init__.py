"""Presses and time in, moves out: the referee, the pace of each game and the computer players.

Time is an argument: whole milliseconds on a game clock that starts at 0, stops in a pause and never wraps. Seats are
indices from 0, and a set of seats is a bit mask, which allocates nothing.

MicroPython folds `_NAME = const(1)` while compiling, so the name costs no heap, and likewise drops the blocks under
`TYPE_CHECKING = const(False)`. `const = int` lets CPython read both.
"""
