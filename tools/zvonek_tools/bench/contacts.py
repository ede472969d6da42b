"""Generates the edges of one race: bouncing presses, faulty buttons and noise spikes."""

import math
from dataclasses import dataclass, field
from random import Random

from zvonek_tools.virtual.bounce import LONGEST_BOUNCE_US, MOST_FALLS_IN_A_MS, Edge, press_edges

SHORTEST_TAP_US = 5000
SHORTEST_REST_US = 30_000  # A button rests at least this long between a release and its next press.
LOST_IRQ_GAP_US = 15_000
FAULTS = ("stuck", "chattering", "mashed")

_GAPS_US = (50, 100_000)
# This press outlasts its bounce by 5 ms. Without an interrupt, only a steady level lets the poll see it.
_VISIBLE_HOLD_US = 15_000
_LONGEST_SPIKE_US = 40
_HANDLER_US = 300  # After a stall ends, a handler needs this long to read its pin twice.
_PLACE_KEPT_US = 1000  # A press that follows a spike within this time may inherit the spike's place in the order.
_FIRM_US = 3000
_CHATTER_SPELLS_US = (300, 2000, 9000)  # A chattering contact stays open, or closed, for at most one of these times.


@dataclass
class Race:
    """One race's edges, and what really happened. Times are microseconds from power-on, and a seat is its button."""

    stall_us: int = 1000  # The board may keep an IRQ handler waiting for this long at most.
    winner: int = -1
    gap_us: int = 0
    first_us: int = 0
    sure_us: int = 0  # Until this time, the winner's bouncing press could be mistaken for spikes.
    irq_lost: bool = False
    faults: dict[int, str] = field(default_factory=dict)  # This maps each seat whose presses are void to its fault.
    # This maps a seat to the first falling edge of each of its presses. Chatter is not listed.
    presses: dict[int, list[int]] = field(default_factory=dict)
    spikes: int = 0
    # This many of the spikes came within a bounce's length before a press of their own button.
    spikes_like_bounces: int = 0
    edges: list[Edge] = field(default_factory=list)

    @property
    def end_us(self) -> int:
        return max(edge.time_us for edge in self.edges)

    def run(self, chance: Random, racers: list[int], first_us: int) -> None:
        """Add the presses. The first racer wins, the second is runner-up, and the others press later or not at all."""
        self.winner, self.first_us = racers[0], first_us
        self.irq_lost = chance.random() < 0.1
        self.gap_us = _spread(chance, LOST_IRQ_GAP_US if self.irq_lost else _GAPS_US[0], _GAPS_US[1])
        second_us = first_us + self.gap_us
        self._race_press(chance, racers[0], first_us, self.irq_lost)
        self.sure_us = self.end_of_doubt()
        self._race_press(chance, racers[1], second_us)
        for seat in racers[2:]:
            if chance.random() < 0.5:
                self._race_press(chance, seat, second_us + _spread(chance, 1, 20_000))

    def disturb(self, chance: Random, seat: int, fault: str, start_us: int, end_us: int) -> None:
        """Add a faulty button's edges. Call this after `run`, with a `start_us` at least 20 ms before the race."""
        self.faults[seat] = fault
        if fault == "stuck":
            self.press(chance, seat, start_us, max(end_us - start_us, _VISIBLE_HOLD_US))
        elif fault == "chattering":
            self.edges += chatter(chance, seat, start_us, end_us)
        elif chance.random() < 0.5:
            # The masher lets go at the worst moment, so that the release bounces as the winner presses.
            hold_us = self.first_us - chance.randint(0, 2500) - start_us
            self.press(chance, seat, start_us, hold_us)
            start_us += hold_us + SHORTEST_REST_US
        while fault == "mashed" and start_us < end_us:
            hold_us = chance.randint(_VISIBLE_HOLD_US, 30_000)
            self.press(chance, seat, start_us, hold_us)
            start_us += hold_us + SHORTEST_REST_US + _spread(chance, 1, 20_000)

    def spike(self, chance: Random, seat: int, at_us: int) -> None:
        """Add a spike, unless the button is faulty, pressed or about to be pressed. Call this after adding the rest."""
        own = [edge.time_us for edge in self.edges if edge.button == seat]
        lead_us = min(own) - at_us if own else math.inf
        is_clear = lead_us > self.stall_us + _HANDLER_US + _PLACE_KEPT_US or at_us > max(own) + 1000
        if seat not in self.faults and is_clear:
            self.edges += press_edges(seat, at_us, _spread(chance, 1, _LONGEST_SPIKE_US))
            self.spikes += 1
            self.spikes_like_bounces += 0 < lead_us < LONGEST_BOUNCE_US and seat in self.presses

    def press(self, chance: Random, seat: int, at_us: int, hold_us: int, irq_lost: bool = False) -> None:
        self.presses.setdefault(seat, []).append(at_us)
        edges = press_edges(seat, at_us, hold_us, chance)
        self.edges += [edge._replace(lost_irq=True) for edge in edges] if irq_lost else edges

    def end_of_doubt(self) -> int:
        """Return the time from which the firmware can be sure of the winner's press.

        A contact that closes for less than a stall may be open again before its handler runs, and then looks like a
        spike. So a press is certain only from the first closing that lasts longer.
        """
        firm_us = self.stall_us + _HANDLER_US
        times = [edge.time_us for edge in self.edges if edge.button == self.winner]
        firm = [fall for fall, rise in zip(times[::2], times[1::2], strict=True) if rise - fall >= firm_us]
        closed_us = min([*firm, self.first_us + LONGEST_BOUNCE_US])
        return closed_us if closed_us == self.first_us else closed_us + firm_us

    def _race_press(self, chance: Random, seat: int, at_us: int, irq_lost: bool = False) -> None:
        hold_us = _hold(chance, _VISIBLE_HOLD_US if irq_lost else SHORTEST_TAP_US)
        self.press(chance, seat, at_us, hold_us, irq_lost)
        if chance.random() < 0.1:
            self.press(chance, seat, at_us + hold_us + SHORTEST_REST_US, _hold(chance, _VISIBLE_HOLD_US))


def chatter(chance: Random, seat: int, start_us: int, end_us: int) -> list[Edge]:
    """Return the edges of a contact that closes firmly once, and then never rests for 10 ms.

    It may be mostly open or mostly closed. Without the firm first closing, the chatter could be taken for spikes, and
    the firmware would then be right to count a later, longer closing as the button's first press.
    """
    longest = [chance.choice(_CHATTER_SPELLS_US) for _ in range(2)]
    falls: list[int] = []
    edges: list[Edge] = []
    while start_us < end_us:
        falls.append(start_us)
        opens = start_us + (_spread(chance, 10, longest[0]) if edges else _FIRM_US)
        edges += [Edge(start_us, seat, 0), Edge(opens, seat, 1)]
        start_us = opens + _spread(chance, 10, longest[1])
        if len(falls) >= MOST_FALLS_IN_A_MS:
            start_us = max(start_us, falls[-MOST_FALLS_IN_A_MS] + 1001)
    return edges


def _hold(chance: Random, shortest_us: int) -> int:
    return shortest_us if chance.random() < 0.3 else _spread(chance, shortest_us, 40_000)


def _spread(chance: Random, least: int, most: int) -> int:
    """Pick a time evenly on a logarithmic scale, which favours short times, since those are the hard cases."""
    return round(least * math.exp(chance.random() * math.log(most / least)))
