"""A `machine` that does nothing, for running the firmware's drivers on a stand-in with no pins."""

import gc
import sys


class Part:
    """Stands in for any pin, bus or PWM. Its pins read high, and what is written to it goes nowhere.

    `write` and `value` are arbitrary cheap built-ins, because the real methods are written in C too.
    """

    IN, OUT, PULL_UP, PULL_DOWN, IRQ_FALLING = range(1, 6)

    def __init__(self, _: object = None, mode: object = None, *__: object, **___: object) -> None:
        self.write = id
        self.value = gc.isenabled if mode == Part.IN else id

    def irq(self, first: object = None, second: object = None) -> None:
        pass

    duty_u16 = writeto = writevto = irq

    def readfrom_mem_into(self, address: int, register: int, buffer: object) -> None:
        pass

    def init(self, mode: int = 0, value: int = 0, hold: bool = False, freq: int = 0, duty_u16: int = 0) -> None:
        pass

    def deinit(self) -> None:
        pass


_PARTS: dict[str, object] = dict.fromkeys(("Pin", "PWM", "SPI", "I2C"), Part)
_machine = type("machine", (), dict(_PARTS, freq=id, bitstream=id))
sys.modules["machine"] = _machine  # type: ignore[assignment]
