"""A `machine` that costs next to nothing, for timing the firmware and its drivers on the bare unix interpreter."""

import sys

import ffi  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

processor_us = ffi.open(None).func("l", "clock", "")


class Part:
    """Any pin, bus or PWM. Its pins read high, and what is written to it goes nowhere."""

    IN = OUT = PULL_UP = PULL_DOWN = IRQ_FALLING = 1
    write = staticmethod(id)  # in C, like the real one

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def value(self, first: object = None, second: object = None) -> int:
        return 1

    irq = duty_u16 = writeto = writevto = value

    def init(self, hold: bool) -> None:
        pass


def bare_board() -> "Any":
    machine: "Any" = type("machine", (), dict.fromkeys(("Pin", "PWM", "SPI", "I2C"), Part))
    sys.modules["machine"] = machine
    from zvonek.hw.board import Board

    return Board()
