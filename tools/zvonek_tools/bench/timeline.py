"""Reads the figures of a game out of the virtual board's trace."""

import bisect
import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field

from zvonek_tools.film.family import players_of
from zvonek_tools.probe import when
from zvonek_tools.virtual import costs
from zvonek_tools.virtual.handheld import Handheld
from zvonek_tools.virtual.readings import Event

_PLAYING, _LIVE, _RACING, _DRAWING, _MOVE = 1, 2, 4, 8, 16
_BUS = {"pixels", "command", "data", "i2c"}
_STALLS = _BUS | {"deaf", "framebuf", "inflate", "native", "collection", "file"}


@dataclass
class Flip:
    """The cost of one card, from the step that turns it until the screen is up to date and the next is composed."""

    bus_bytes: int
    reveal_over_wire: float
    heap_bytes: int = 0  # This also includes what is allocated afterwards, until the next flip or verdict.


@dataclass
class Timeline:
    flips: list[Flip] = field(default_factory=list)
    longest_stall_us: int = 0  # This and the next three cover only the time when a race can be on.
    collections: int = 0
    file_accesses: int = 0
    garbage_bytes: int = 0  # This is the most that was allocated since a garbage collection.
    least_room_bytes: int = costs.HEAP_BYTES  # This is the least free heap at the moment when a race became possible.


def follow(device: Handheld, game: str) -> None:
    """Make the trace show the game's state, as flags plus a multiple of _MOVE. Call this before the game begins."""
    device.follow(
        f"{when.scene(game)} and {_PLAYING} + {_LIVE} * {when.LIVE} + {_RACING} * {when.RACING}"
        f" + {_MOVE} * {players_of(game).CHANGES_ON_A_FLIP} + {_DRAWING} * {~when.DRAWN | when.COMPOSING}"
    )


def read(device: Handheld) -> Timeline:
    states = [event for event in device.trace if event.kind == "state"]
    rooms = [event.value * 100 // costs.WIDE_PERCENT for event in device.trace if event.kind == "room"]
    work = [event for event in device.trace if event.kind in _STALLS or event.kind == "allocation"]
    work.sort(key=lambda event: event.time_us)
    times = [event.time_us for event in work]

    def between(start_us: int, end_us: int) -> list[Event]:
        return work[bisect.bisect_left(times, start_us) : bisect.bisect_left(times, end_us)]

    timeline = Timeline()
    flip = None
    garbage = 0
    ends = [event.time_us for event in states[1:]] + [device.now_us]
    for index, (state, end_us) in enumerate(zip(states, ends, strict=True)):
        before = states[index - 1].value if index else 0
        step_end_us = state.time_us + state.duration_us
        # A race becomes possible here. Presses are void until the table is drawn, so stalls count from the drawing on.
        if state.value & ~before & _RACING:
            step = between(state.time_us, step_end_us)
            _add_stalls(timeline, itertools.dropwhile(lambda event: event.kind != "framebuf", step))
            _add_stalls(timeline, between(step_end_us, end_us))
        elif state.value & _RACING:
            _add_stalls(timeline, between(state.time_us, end_us))
        elif before & _RACING and state.value & _PLAYING:
            # The race ends in this step, so stalls count only up to the first pixel of its verdict.
            step = between(state.time_us, step_end_us)
            _add_stalls(timeline, itertools.takewhile(lambda event: event.kind != "pixels", step))
        for event in between(state.time_us, end_us):
            garbage = 0 if event.kind == "collection" else garbage + (event.kind == "allocation") * max(0, event.value)
        if state.value & _RACING:
            timeline.garbage_bytes = max(timeline.garbage_bytes, garbage)
        if state.value & ~before & _RACING:
            timeline.least_room_bytes = min(timeline.least_room_bytes, rooms[index])
        if not before & state.value & _LIVE:
            flip = None
        elif before // _MOVE != state.value // _MOVE:
            done = next((later for later in states[index:] if ~later.value & (_LIVE | _DRAWING)), states[-1])
            if done.value & _LIVE and (reveal := _reveal(between(state.time_us, step_end_us))):
                sent = between(state.time_us, done.time_us + done.duration_us)
                flip = Flip(sum(event.value for event in sent if event.kind in _BUS), _over_wire(reveal, device))
                timeline.flips.append(flip)
        if flip:
            steps = [event for event in between(state.time_us, end_us) if event.kind == "allocation"]
            # A step can free more than it allocates, when a list shrinks, and then counts as 0.
            flip.heap_bytes += sum(max(0, step.value) for step in steps)
    return timeline


def _add_stalls(timeline: Timeline, events: Iterable[Event]) -> None:
    for event in events:
        if event.kind in _STALLS:
            timeline.longest_stall_us = max(timeline.longest_stall_us, event.duration_us)
        timeline.collections += event.kind == "collection"
        timeline.file_accesses += event.kind == "file"


def _reveal(step: list[Event]) -> list[Event]:
    """Return the writes that revealed the card, which are those into the step's first window.

    A seat that drops out turns no card. The step then sends only one strip, and the list is empty.
    """
    pixels = [event for event in step if event.kind == "pixels"]
    strip_writes = 2 if any(event.kind == "i2c" for event in step) else 1
    if len(pixels) <= strip_writes:
        return []
    # An SH1106 has a window for each page, so take all the pages with the same columns.
    if pixels[0].window and pixels[0].window[3] == 8:
        return list(itertools.takewhile(lambda event: _columns(event) == _columns(pixels[0]), pixels))
    return [event for event in pixels if event.window == pixels[0].window]


def _columns(write: Event) -> tuple[int, ...] | None:
    return write.window and write.window[::2]


def _over_wire(writes: list[Event], device: Handheld) -> float:
    display = device.board.device_config()["display"]
    wire_us: float = sum(write.value for write in writes) * (8 if "spi" in display else 9) * 1e6 / display["hz"]
    return (writes[-1].time_us + writes[-1].duration_us - writes[0].time_us) / wire_us
