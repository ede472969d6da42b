"""Turns edges on the button pins into presses and releases, in the order that they happened.

The chip queues eight interrupts in edge order and drops the rest, so the order of the handlers
decides a race, and nothing may crowd that queue. A handler therefore disarms its own pin. Once
the pin is seen high again it is armed on probation: an edge then is bounce or chatter, and only
a quiet spell makes the button ready for its next press. Few pins are on probation at a time.

A long lead also picks up spikes. So an edge only books its place in the order. It becomes a press
when the pin stays low for longer than a spike, and is struck out if that does not happen soon.
A spike before a press looks just like that press's first bounce. So the press keeps the edge's
place only if it follows at once. Otherwise it goes to the end of the order, and `doubt_ms` says
how much sooner it may really have begun.

A handler may cut in at any jump in the bytecode. It only ever moves a button towards being pressed.
"""

from time import sleep_us, ticks_diff, ticks_ms, ticks_us
from typing import Any

from machine import Pin
from micropython import const

# A pin's line.
_QUIET = const(0)
_DISTURBED = const(1)
_ON_PROBATION = const(2)

# Its contact. These are bits, so that a handler can add _UNSURE without a branch.
_OPEN = const(0)
_UNSURE = const(1)
_CLOSED = const(3)

# An event is a button's index, perhaps with this flag, or it is struck out.
_RELEASED = const(0x80)
_STRUCK_OUT = const(0xFF)

_SPIKE_US = const(45)
_PLACE_KEPT_US = const(900)
_NOISY_MS = const(250)  # a line that had a spike so lately is expected to have more
_UNHEARD_MS = const(15)  # the poll may take so long to find a bouncing press whose interrupt was lost
_BOUNCE_MS = const(11)  # a switch bounces for up to 10 ms
_FEW_FALLS = const(3)  # more of them in one unsure spell may be chatter
_SUSPECT = const(14)  # a button that has failed so many probations in a row may be chattering
_ARMED_PER_POLL = const(2)
_QUEUE = const(8)
_SLOTS = const(32)


class Buttons:
    """Call `poll` every few milliseconds, then `take` until it returns -1. Neither allocates."""

    def __init__(self, pins: list[Pin]) -> None:
        self.pins = pins
        self.pressed = False  # of the event last taken
        self.ticks = 0  # its ticks_ms()
        self.doubt_ms = 0  # how much sooner that press may have begun
        self._lines = bytearray(len(pins))
        self._contacts = bytearray(len(pins))
        self._tries = bytearray(len(pins))  # probations since the line was last quiet
        self._falls = bytearray(len(pins))  # edges since the button booked its place
        self._high_since: list[Any] = [0] * len(pins)
        self._edge_us: list[Any] = [0] * len(pins)  # when each button booked its place
        self._spiked_ms: list[Any] = [ticks_ms()] * len(pins)
        self._suspect = 0  # the last one put on probation
        self._events = bytearray(_SLOTS)
        self._times: list[Any] = [0] * _SLOTS
        self._doubts = bytearray(_SLOTS)
        self._latest = bytearray(len(pins))  # the slot of each button's latest event
        self._written = self._read = 0
        self._interrupted = False
        self._handler = self._on_edge  # binding a method allocates
        self._armed = -1
        self.restart()

    def restart(self) -> None:
        """Forget all events. A button that is down now makes no press until it has been released."""
        self._armed = -1
        for button, pin in enumerate(self.pins):
            if not pin.value() or self._contacts[button] == _UNSURE:
                self._contacts[button] = _CLOSED
                self._lines[button] = _DISTURBED
            self._arm(button, self._lines[button] != _DISTURBED)
        self._read = self._written

    def arm_only(self, mask: int) -> None:
        """Leave the other buttons to the poll, so that mashing them cannot crowd the queue."""
        changed = mask ^ self._armed
        self._armed = mask
        for button in range(len(self.pins)):
            if changed >> button & 1 and self._lines[button] == _QUIET:
                self._arm(button, mask >> button & 1)

    def is_down(self, button: int) -> bool:
        return self._contacts[button] == _CLOSED

    def poll(self) -> None:
        """Follow releases, catch the presses whose interrupt was off or lost, and stay until an edge is understood."""
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt
        if self._scan():
            began = ticks_ms()
            while self._scan() and ticks_diff(ticks_ms(), began) < _BOUNCE_MS:
                pass

    def take(self) -> int:
        """The button of the oldest event, or -1. `pressed`, `ticks` and `doubt_ms` describe that event."""
        while self._read != self._written:
            slot = self._read
            event = self._events[slot]
            if event < _RELEASED and self._contacts[event] == _UNSURE:
                break
            self._read = (slot + 1) % _SLOTS
            if event != _STRUCK_OUT:
                self.pressed = event < _RELEASED
                self.ticks = self._times[slot]
                self.doubt_ms = self._doubts[slot]
                return event & ~_RELEASED
        return -1

    def _scan(self) -> bool:
        """Look at each pin once. Returns whether an edge is still unsure."""
        pins, lines = self.pins, self._lines
        unsure = False
        room = _ARMED_PER_POLL
        count = len(pins)
        for index in range(self._suspect + 1, self._suspect + 1 + count):  # so that suspects take turns
            button = index % count
            line = lines[button]
            high = pins[button].value()
            if high and not line:
                continue
            contact = self._contacts[button]
            if contact == _UNSURE:
                self._watch(button)
            elif not high:
                if line != _DISTURBED or not contact:
                    for _ in range(_QUEUE):  # each jump runs one queued handler, and their edges came first
                        pass
                    self._fall(button, _UNHEARD_MS)
            elif line == _ON_PROBATION:
                self._end_probation(button)
            elif room:
                room -= self._begin_probation(button)
            unsure |= self._contacts[button] == _UNSURE
        return unsure

    def _on_edge(self, pin: Pin) -> None:
        try:
            self._fall(self.pins.index(pin), 0)
        except KeyboardInterrupt:  # the scheduler would swallow it
            self._interrupted = True

    def _fall(self, button: int, doubt_ms: int) -> None:
        contact = self._contacts[button]
        self._contacts[button] = contact | _UNSURE
        self._lines[button] = _DISTURBED
        if contact == _OPEN:
            self._push(button, ticks_ms(), doubt_ms)
            self._edge_us[button] = ticks_us()
            self._falls[button] = 1
        elif self._falls[button] <= _FEW_FALLS:
            self._falls[button] += 1
        if contact == _CLOSED or self._confirm(button, contact == _OPEN):  # until then, each bounce gives another look
            self._arm(button, False)

    def _confirm(self, button: int, at_its_edge: bool) -> bool:
        pin = self.pins[button]
        if pin.value():
            return False
        sleep_us(_SPIKE_US)
        if pin.value():
            return False
        contact = self._contacts[button]  # a handler may have cut in, and confirmed it already
        self._contacts[button] = _CLOSED
        if not at_its_edge and contact == _UNSURE and self._may_have_been_a_spike(button):
            slot = self._latest[button]
            self._events[slot] = _STRUCK_OUT
            self._push(button, ticks_ms(), min(ticks_diff(ticks_ms(), self._times[slot]), _UNHEARD_MS))
        return True

    def _may_have_been_a_spike(self, button: int) -> bool:
        """Of the edge that booked the button's place."""
        is_noisy = 0 <= ticks_diff(ticks_ms(), self._spiked_ms[button]) < _NOISY_MS
        return is_noisy or ticks_diff(ticks_us(), self._edge_us[button]) > _PLACE_KEPT_US

    def _watch(self, button: int) -> None:
        """A pin that has only had a spike stays armed, so that a press which follows it is queued in order."""
        self._lines[button] = _DISTURBED
        if self._confirm(button, False) or self._falls[button] > _FEW_FALLS:
            self._arm(button, False)
        slot = self._latest[button]
        if ticks_diff(ticks_ms(), self._times[slot]) >= _BOUNCE_MS and self._contacts[button] == _UNSURE:
            self._events[slot] = _STRUCK_OUT
            self._contacts[button] = _OPEN
            self._spiked_ms[button] = ticks_ms()

    def _begin_probation(self, button: int) -> bool:
        if self._tries[button] < _SUSPECT:
            self._tries[button] += 1
        elif self._lines[self._suspect] == _ON_PROBATION:
            return False
        else:
            self._suspect = button
        self._high_since[button] = ticks_ms()
        self._lines[button] = _ON_PROBATION
        self._arm(button, True)
        return True

    def _end_probation(self, button: int) -> None:
        since = self._high_since[button]
        was_closed = self._contacts[button] == _CLOSED
        if ticks_diff(ticks_ms(), since) >= _BOUNCE_MS and self._lines[button] == _ON_PROBATION:
            if was_closed:
                self._push(button | _RELEASED, since, 0)
                self._contacts[button] = _OPEN
            self._tries[button] = 0
            self._lines[button] = _DISTURBED if self._contacts[button] else _QUIET  # a handler may have cut in
            self._arm(button, self._armed >> button & 1)

    def _arm(self, button: int, on: int) -> None:
        self.pins[button].irq(self._handler if on else None, Pin.IRQ_FALLING)

    def _push(self, event: int, ticks: Any, doubt_ms: int) -> None:
        # No branch in here: the VM runs handlers only at jumps, so the poll cannot be caught half-way.
        slot = self._written
        self._events[slot] = event
        self._times[slot] = ticks
        self._doubts[slot] = doubt_ms
        self._latest[event & ~_RELEASED] = slot
        self._written = (slot + 1) % _SLOTS
