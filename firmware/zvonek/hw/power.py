"""Sleeping until a button is pressed."""

from time import sleep_ms

import esp32
from machine import Pin, lightsleep, mem32
from micropython import const

_NAP_MS = const(30)  # shorter than a tap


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
