"""The battery's charge, and sleeping until a button is pressed."""

from time import sleep_ms
from typing import Any

import esp32
from machine import ADC, Pin, lightsleep, mem32
from micropython import const

# A lithium cell under a light load, roughly: it has another tenth of its charge at each of these.
_TENTHS_MV = (3500, 3650, 3720, 3760, 3800, 3840, 3890, 3950, 4020, 4100)
_NO_CELL_BELOW_MV = const(2500)
_USB_ABOVE_MV = const(4350)
_SAMPLES = const(8)
_NAP_MS = const(30)  # shorter than a tap


class Battery:
    def __init__(self, config: dict[str, Any]) -> None:
        if config["enable"] is not None:
            Pin(config["enable"], Pin.OUT, value=1)  # left on: the divider draws microamperes
        self._adc = ADC(Pin(config["adc"]), atten=ADC.ATTN_11DB)
        self._divider_percent = round(100 * config["divider"])

    def percent(self) -> int | None:
        """The charge in steps of ten, or None on USB power or with nothing to measure."""
        total_mv = 0
        try:
            for _ in range(_SAMPLES):
                total_mv += self._adc.read_uv() // 1000
        except OSError:
            return None
        cell_mv = total_mv * self._divider_percent // (100 * _SAMPLES)
        if not _NO_CELL_BELOW_MV <= cell_mv <= _USB_ABOVE_MV:
            return None
        percent = 0
        for tenth_mv in _TENTHS_MV:
            if cell_mv >= tenth_mv:
                percent += 10
        return percent


def computer_attached(usb_frame_register: int | None) -> bool:
    """Whether a computer is on the chip's own USB port. It numbers a new frame every ms, which a charger never does."""
    if usb_frame_register is None:
        return False
    before = mem32[usb_frame_register]
    sleep_ms(3)
    return bool(mem32[usb_frame_register] != before)


def light_sleep(pin: Pin) -> None:
    """Stop the chip until the button on `pin` is down."""
    while pin.value():
        # Any `pin.irq(...)` clears the wake source, and the button's handler calls that. A handler runs only at a
        # jump in the bytecode, so there must be none between these two lines.
        esp32.wake_on_ext0(pin, esp32.WAKEUP_ALL_LOW)
        lightsleep()
        # The sleep handed the pin to the RTC, where it reads nothing.
        pin.init(Pin.IN, hold=False)  # type: ignore[call-arg]
        if pin.value():
            # Woken by nobody: the S3 drops a pull-up in its sleep unless the pin is held.
            pin.init(hold=True)  # type: ignore[call-arg]
    pin.init(hold=False)  # type: ignore[call-arg]


def nap(pin: Pin) -> None:
    """`light_sleep` for the C3, which has no ext0. Its wake-up by a pin would leave a level interrupt on that pin."""
    while pin.value():
        lightsleep(_NAP_MS)
