"""Sleeping until a button is pressed."""

from time import sleep_ms

import esp32
from machine import Pin, lightsleep, mem32
from micropython import const

_NAP_MS = const(30)  # A nap is shorter than a tap, so that no press is missed.


def computer_attached(usb_frame_register: int | None) -> bool:
    """Return whether a computer is on the chip's own USB port.

    A USB host advances the frame number every millisecond, and a charger never does.
    """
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
        # Light sleep hands the pin to the RTC, and it cannot be read until it is set up as a GPIO again.
        pin.init(Pin.IN, hold=False)  # type: ignore[call-arg]
        if pin.value():
            # The wake-up was spurious: the S3 drops a pin's pull-up during sleep unless the pin is held.
            pin.init(hold=True)  # type: ignore[call-arg]
    pin.init(hold=False)  # type: ignore[call-arg]


def nap(pin: Pin) -> None:
    """Stand in for `light_sleep` on the C3, which has no ext0 wake source, by polling the pin between short sleeps.

    The C3's own wake-up by GPIO would leave a level-triggered IRQ on the pin.
    """
    while pin.value():
        lightsleep(_NAP_MS)
