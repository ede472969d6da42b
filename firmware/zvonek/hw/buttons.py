"""Debounces the button pins, and turns their edges into presses and releases in the order in which they happened.

MicroPython queues up to eight pin IRQs in edge order, and drops any more. The order of the handlers decides a race, so
contact bounce must not fill that IRQ queue. A handler therefore disarms its own pin, which means disabling its IRQ.
When the poll sees the pin high again, it re-arms it "on probation": an edge now counts as bounce or chatter, and the
button is ready for its next press only after a quiet debounce time. Only a few pins are put on probation at a time.

A long lead also picks up noise spikes. So a falling edge only reserves a slot in the event queue. It becomes a press if
the pin stays low for longer than a spike, and is struck out if that does not happen within the debounce time.

A spike just before a press looks like that press's first bounce. So the press keeps the reserved slot only if it
follows the edge at once. Otherwise it moves to the end of the event queue, and `doubt_ms` says how much earlier it may
really have begun.

A handler can interrupt the poll at any jump in the bytecode. It only ever moves a button's state towards "pressed".
"""

from time import sleep_us, ticks_diff, ticks_ms, ticks_us
from typing import Any

from machine import Pin
from micropython import const

# These are the debounce states of a pin's line.
_QUIET = const(0)
_DISTURBED = const(1)
_ON_PROBATION = const(2)

# These are the states of a button's contact. They are bit patterns, so that a handler can OR in _UNSURE without a
# branch.
_OPEN = const(0)
_UNSURE = const(1)
_CLOSED = const(3)

# An event is a button's index, with _RELEASED set for a release. _STRUCK_OUT marks a cancelled event.
_RELEASED = const(0x80)
_STRUCK_OUT = const(0xFF)

_SPIKE_US = const(45)
_PLACE_KEPT_US = const(900)
_NOISY_MS = const(250)  # A line counts as noisy for this long after a spike.
_UNHEARD_MS = const(15)  # The poll may need this long to find a bouncing press whose IRQ was lost.
_BOUNCE_MS = const(11)  # This is the debounce time. A switch bounces for up to 10 ms.
_FEW_FALLS = const(3)  # More falling edges than this, with no press confirmed, may be chatter, and disarm the pin.
_SUSPECT = const(14)  # A button that has failed this many probations in a row is suspected of chattering.
_ARMED_PER_POLL = const(2)
_QUEUE = const(8)
_SLOTS = const(32)


class Buttons:
    """Call `poll` every few milliseconds, then `take` until it returns -1. Neither allocates."""

    def __init__(self, pins: list[Pin]) -> None:
        self.pins = pins
        self.pressed = False  # This says whether the event that `take` last returned is a press or a release.
        self.ticks = 0  # This is that event's `ticks_ms()`.
        self.doubt_ms = 0  # That press may have begun this many ms before `ticks`.
        self._lines = bytearray(len(pins))
        self._contacts = bytearray(len(pins))
        self._tries = bytearray(len(pins))  # This counts each button's probations since its line was last quiet.
        self._falls = bytearray(len(pins))  # This counts each button's falling edges since it reserved a slot.
        self._high_since: list[Any] = [0] * len(pins)
        self._edge_us: list[Any] = [0] * len(pins)  # Each button reserved its slot at this `ticks_us()`.
        self._spiked_ms: list[Any] = [ticks_ms()] * len(pins)
        # This is the chattering button that was last put on probation. They take turns, one at a time.
        self._suspect = 0
        self._events = bytearray(_SLOTS)
        self._times: list[Any] = [0] * _SLOTS
        self._doubts = bytearray(_SLOTS)
        self._latest = bytearray(len(pins))  # This is the slot of each button's latest event.
        self._written = self._read = 0
        self._polled = -1  # The poll is recording this button's fall, so a handler must not record it a second time.
        self._interrupted = False
        self._handler = self._on_edge  # Binding a method allocates, so it is done only once.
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
        """Enable the IRQs of only the buttons in `mask`. The rest are polled, so mashing cannot fill the IRQ queue."""
        changed = mask ^ self._armed
        self._armed = mask
        for button in range(len(self.pins)):
            if changed >> button & 1 and self._lines[button] == _QUIET:
                self._arm(button, mask >> button & 1)

    def is_down(self, button: int) -> bool:
        return self._contacts[button] == _CLOSED

    def poll(self) -> None:
        """Detect releases, and presses whose IRQ was disabled or lost.

        While an edge is neither confirmed as a press nor struck out, this keeps scanning, for up to the debounce time.
        """
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt
        if self._scan():
            began = ticks_ms()
            while self._scan() and ticks_diff(ticks_ms(), began) < _BOUNCE_MS:
                pass

    def has_events(self) -> bool:
        return self._read != self._written

    def take(self) -> int:
        """Remove the oldest event, and return its button, or -1. `pressed`, `ticks` and `doubt_ms` then describe it."""
        while self._read != self._written:
            slot = self._read
            event = self._events[slot]
            if event < _RELEASED and self._contacts[event] == _UNSURE:
                break
            self._read = (slot + 1) % _SLOTS
            event = self._events[slot]  # A handler may have struck it out since it was read above.
            if event != _STRUCK_OUT:
                self.pressed = event < _RELEASED
                self.ticks = self._times[slot]
                self.doubt_ms = self._doubts[slot]
                return event & ~_RELEASED
        return -1

    def _scan(self) -> bool:
        """Sample each pin once, and return whether any edge is still unconfirmed."""
        pins, lines = self.pins, self._lines
        unsure = False
        room = _ARMED_PER_POLL
        count = len(pins)
        # Start after the last suspect, so that chattering buttons take turns at probation.
        for index in range(self._suspect + 1, self._suspect + 1 + count):
            button = index % count
            line = lines[button]
            high = pins[button].value()
            if high and not line:
                continue
            contact = self._contacts[button]
            if contact == _UNSURE:
                self._watch(button)
                # A real press may be bouncing just as an earlier spike is struck out, so its IRQ is needed at once.
                if room and self._contacts[button] == _OPEN:
                    room -= self._begin_probation(button)
            elif not high:
                if line != _DISTURBED or not contact:
                    # Let the queued IRQ handlers run first, since their edges were earlier. Each jump runs one.
                    for _ in range(_QUEUE):
                        pass
                    self._polled = button
                    self._fall(button, _UNHEARD_MS)
                    self._polled = -1
            elif line == _ON_PROBATION:
                self._end_probation(button)
            elif room:
                room -= self._begin_probation(button)
            unsure |= self._contacts[button] == _UNSURE
        return unsure

    def _on_edge(self, pin: Pin) -> None:
        try:
            button = self.pins.index(pin)
            if button != self._polled:
                self._fall(button, 0)
        except KeyboardInterrupt:  # The scheduler would swallow a Ctrl-C in a handler, so `poll` raises it again.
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
        # The IRQ stays enabled until the press is confirmed, so that each bounce samples the pin again.
        if contact == _CLOSED or self._confirm(button, contact == _OPEN):
            self._arm(button, False)

    def _confirm(self, button: int, at_its_edge: bool) -> bool:
        pin = self.pins[button]
        if pin.value():
            return False
        sleep_us(_SPIKE_US)
        if pin.value():
            return False
        contact = self._contacts[button]  # A handler may have run meanwhile, and confirmed the press already.
        self._contacts[button] = _CLOSED
        if not at_its_edge and contact == _UNSURE and self._may_have_been_a_spike(button):
            slot = self._latest[button]
            self._events[slot] = _STRUCK_OUT
            self._push(button, ticks_ms(), min(ticks_diff(ticks_ms(), self._times[slot]), _UNHEARD_MS))
        return True

    def _may_have_been_a_spike(self, button: int) -> bool:
        """Return whether the edge that reserved the button's slot may have been noise, and not part of this press."""
        is_noisy = 0 <= ticks_diff(ticks_ms(), self._spiked_ms[button]) < _NOISY_MS
        return is_noisy or ticks_diff(ticks_us(), self._edge_us[button]) > _PLACE_KEPT_US

    def _watch(self, button: int) -> None:
        """Confirm an unconfirmed edge as a press, or strike it out once the debounce time is over.

        A pin that has only had a spike stays armed, so that a press which follows is still queued in edge order.
        """
        self._lines[button] = _DISTURBED
        if self._confirm(button, False) or self._falls[button] > _FEW_FALLS:
            self._arm(button, False)
        slot = self._latest[button]
        if ticks_diff(ticks_ms(), self._times[slot]) >= _BOUNCE_MS and self._contacts[button] == _UNSURE:
            self._events[slot] = _STRUCK_OUT
            self._spiked_ms[button] = ticks_ms()
            # A handler may have confirmed a press at the jump above. If not, this opens the contact, with no jump.
            self._contacts[button] = _CLOSED * (self._contacts[button] == _CLOSED)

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
            # A handler may see a new edge at any jump here, so look at the contact only after the line has been set.
            self._lines[button] = _QUIET
            if self._contacts[button] != _OPEN:
                self._lines[button] = _DISTURBED
            self._arm(button, self._armed >> button & 1)

    def _arm(self, button: int, on: int) -> None:
        self.pins[button].irq(self._handler if on else None, Pin.IRQ_FALLING)

    def _push(self, event: int, ticks: Any, doubt_ms: int) -> None:
        # This method must have no branch. The VM runs IRQ handlers only at jumps, so straight-line code is atomic.
        slot = self._written
        self._events[slot] = event
        self._times[slot] = ticks
        self._doubts[slot] = doubt_ms
        self._latest[event & ~_RELEASED] = slot
        self._written = (slot + 1) % _SLOTS
