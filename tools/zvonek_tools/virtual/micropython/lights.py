"""`machine.bitstream`, and the chain of WS2812s that listens to it."""

from typing import Any

from zvonek_tools.virtual import costs, protocol
from zvonek_tools.virtual.micropython import clock, log
from zvonek_tools.virtual.micropython.gpio import Pin, pad_of
from zvonek_tools.virtual.micropython.log import Refusal

# A WS2812 accepts these ranges for the high and the low time of a 0 bit, and then for those of a 1 bit.
_LIMITS_NS = ((250, 550), (700, 1000), (650, 950), (300, 600))

data_pin: int | None = None


def bitstream(pin: Any, encoding: int, timing: tuple[int, int, int, int], data: Any) -> None:
    if encoding != 0:
        raise ValueError("encoding")
    pad = pad_of(pin)
    if pad.mode != Pin.OUT or pad.level != 0:
        raise Refusal("the lights' pin %d must be an output that rests low" % pad.gpio)
    for index in range(4):
        if not _LIMITS_NS[index][0] <= timing[index] <= _LIMITS_NS[index][1]:
            raise Refusal("a WS2812 cannot read a pulse of %d ns" % timing[index])
    size = log.stage(data, 0)
    if size % 3:
        raise Refusal("each WS2812 takes three bytes")
    duration = costs.BITSTREAM // clock.instructions_per_us + size * 8 * (timing[0] + timing[1]) // 1000
    kind = protocol.SEAT_LIGHTS if pad.gpio == data_pin else protocol.UNHEARD
    clock.note(kind, duration, size, size)
    clock.untraced_stall(kind, duration)
