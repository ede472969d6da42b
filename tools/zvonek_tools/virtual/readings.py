"""What the host learns from a run: counters, tones, the trace and the picture."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np
from PIL import Image

from zvonek_tools.virtual import protocol
from zvonek_tools.virtual.panels.panel import Panel


class Tone(NamedTuple):
    time_us: int
    hz: int  # A frequency of 0 is silence.


class Event(NamedTuple):
    time_us: int  # This is when the event began.
    kind: str  # This is one of protocol.NAMES, or "pixels" for a write of pixels to the panel.
    duration_us: int
    value: int  # `protocol` gives its meaning for each kind. For "pixels" it is the number of bytes sent.
    window: tuple[int, int, int, int] | None = None  # For "pixels", this is x, y, width and height on the screen.


@dataclass
class Counters:
    steps: int = 0
    bus_bytes: int = 0
    bus_writes: int = 0
    handler_runs: int = 0
    handler_errors: int = 0
    dropped_edges: int = 0
    collections: int = 0
    unasked_collections: int = 0
    file_accesses: int = 0
    file_writes: int = 0
    pwm_updates: int = 0  # This counts the speaker and the backlight alike.
    allocated_bytes: int = 0
    spinning_us: int = 0
    resting_us: int = 0
    light_sleep_us: int = 0
    soft_resets: int = 0
    longest_bus_write_us: int = 0
    longest_stall_us: int = 0
    longest_stall_cause: str = ""

    def add(self, counts: Sequence[int]) -> None:
        """Add what the board counted between two pauses."""
        for name, index in _SUMS:
            setattr(self, name, getattr(self, name) + counts[index])
        self.longest_bus_write_us = max(self.longest_bus_write_us, counts[protocol.LONGEST_BUS_WRITE_US])
        if counts[protocol.LONGEST_STALL_US] > self.longest_stall_us:
            self.longest_stall_us = counts[protocol.LONGEST_STALL_US]
            self.longest_stall_cause = protocol.NAMES[counts[protocol.LONGEST_STALL_KIND]]


_SUMS = [(f.name, getattr(protocol, f.name.upper())) for f in fields(Counters) if not f.name.startswith("longest")]


def photograph(panel: Panel) -> Image.Image:
    """Return what the screen shows. It is black while the panel is dark, but dimming is not applied."""
    if not panel.brightness():
        return Image.new("RGB", (panel.width, panel.height))
    pixels = np.frombuffer(panel.frame(), ">u2").reshape(panel.height, panel.width).astype(np.uint16)
    if panel.inverted:
        pixels = ~pixels
    red, green, blue = pixels >> 11, pixels >> 5 & 63, pixels & 31
    if panel.swapped:
        red, blue = blue, red
    channels = [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2]
    return Image.fromarray(np.stack(channels, axis=-1).astype(np.uint8))
