"""Sleeping until a button is pressed."""

from time import sleep_ms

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


def nap_until_a_change(pins: list[Pin]) -> None:
    """Keep the chip in light sleep until any of these pins changes its level.

    The classic ESP32 can be woken by only two pins that go low, so this wakes by the timer and reads all the pins.
    """
    before = _levels(pins)
    while _levels(pins) == before:
        lightsleep(_NAP_MS)


def _levels(pins: list[Pin]) -> int:
    levels = 0
    for pin in pins:
        levels = levels << 1 | pin.value()
    return levels
