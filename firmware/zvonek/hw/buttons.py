"""Turns edges on the button pins into presses and releases, in the order that they happened.

The chip queues eight interrupts in edge order and drops the rest, so the order of the handlers
decides a race, and nothing may crowd that queue. A handler therefore disarms its own pin. Once
the pin is seen high again it is armed on probation: an edge then is bounce or chatter, and only
a quiet spell makes the button ready for its next press. Few pins are on probation at a time.

A handler may cut in at any jump in the bytecode. It only ever moves a button to _DOWN.
"""

from time import ticks_diff, ticks_ms

from machine import Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_UP = const(0)
_DOWN = const(1)
_SETTLING = const(2)

_QUIET_MS = const(11)  # a switch bounces for up to 10 ms
_SUSPECT = const(14)  # a button that has failed so many probations in a row may be chattering
_ARMED_PER_POLL = const(2)
_QUEUE = const(8)
_SLOTS = const(32)
_RELEASED = const(0x80)


class Buttons:
    """Call `poll` every few milliseconds, then `take` until it returns -1. Neither allocates."""

    def __init__(self, pins: list[Pin]) -> None:
        self.pins = pins
        self.pressed = False  # of the event last taken
        self.ticks = 0  # its ticks_ms()
        self._states = bytearray(len(pins))
        self._tries = bytearray(len(pins))  # probations since the last release
        self._high_since: "list[Any]" = [0] * len(pins)
        self._suspect = 0  # the last one put on probation
        self._events = bytearray(_SLOTS)
        self._times = [0] * _SLOTS
        self._written = self._read = 0
        self._interrupted = False
        self._handler = self._on_edge  # binding a method allocates
        self._armed = -1
        self.restart()

    def restart(self) -> None:
        """Forget all events. A button that is down now makes no press until it has been released."""
        self._armed = -1
        for button, pin in enumerate(self.pins):
            if not pin.value():
                self._states[button] = _DOWN
            self._arm(button, self._states[button] != _DOWN)
        self._read = self._written

    def arm_only(self, mask: int) -> None:
        """Leave the other buttons to the poll, so that mashing them cannot crowd the queue."""
        changed = mask ^ self._armed
        self._armed = mask
        for button in range(len(self.pins)):
            if changed >> button & 1 and self._states[button] == _UP:
                self._arm(button, mask >> button & 1)

    def is_down(self, button: int) -> bool:
        return self._states[button] != _UP

    def poll(self) -> None:
        """Follow releases, and catch the presses whose interrupt was off or lost."""
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt
        states = self._states
        room = _ARMED_PER_POLL
        first = self._suspect + 1  # so that suspects take turns
        for index in range(len(states)):
            button = (first + index) % len(states)
            state = states[button]
            if not self.pins[button].value():
                if state != _DOWN:
                    for _ in range(_QUEUE):  # each jump runs one queued handler, and their edges came first
                        pass
                    self._fall(button)
            elif state == _SETTLING:
                self._end_probation(button)
            elif state == _DOWN and room:
                room -= self._begin_probation(button)

    def take(self) -> int:
        """The button of the oldest event, or -1. `pressed` and `ticks` describe that event."""
        slot = self._read
        if slot == self._written:
            return -1
        self._read = (slot + 1) % _SLOTS
        self.pressed = self._events[slot] < _RELEASED
        self.ticks = self._times[slot]
        return self._events[slot] & ~_RELEASED

    def _on_edge(self, pin: Pin) -> None:
        try:
            self._fall(self.pins.index(pin))
        except KeyboardInterrupt:  # the scheduler would swallow it
            self._interrupted = True

    def _fall(self, button: int) -> None:
        state = self._states[button]
        self._states[button] = _DOWN
        if state == _UP:
            self._push(button, ticks_ms())
        self._arm(button, False)

    def _begin_probation(self, button: int) -> bool:
        if self._tries[button] < _SUSPECT:
            self._tries[button] += 1
        elif self._states[self._suspect] == _SETTLING:
            return False
        else:
            self._suspect = button
        self._high_since[button] = ticks_ms()
        self._states[button] = _SETTLING
        self._arm(button, True)
        return True

    def _end_probation(self, button: int) -> None:
        since = self._high_since[button]
        if ticks_diff(ticks_ms(), since) >= _QUIET_MS and self._states[button] == _SETTLING:
            self._push(button | _RELEASED, since)
            self._tries[button] = 0
            self._states[button] = _UP
            self._arm(button, self._armed >> button & 1)

    def _arm(self, button: int, on: int) -> None:
        self.pins[button].irq(self._handler if on else None, Pin.IRQ_FALLING)

    def _push(self, event: int, ticks: "Any") -> None:
        # No branch in here: the VM runs handlers only at jumps, so the poll cannot be caught half-way.
        slot = self._written
        self._events[slot] = event
        self._times[slot] = ticks
        self._written = (slot + 1) % _SLOTS
