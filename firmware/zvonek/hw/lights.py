"""A chain of WS2812s, one in each seat's button."""

from typing import Any

from machine import Pin, bitstream
from micropython import const

# These are red, blue, yellow, green, white and purple. The screen's softer shades would look white on an LED.
_COLOURS = ((255, 0, 0), (0, 40, 255), (255, 150, 0), (0, 255, 0), (170, 170, 170), (150, 0, 255))
_GLOW_PERCENT = const(15)  # A glowing button has this share of the full brightness.
_HIGH_THEN_LOW = const(0)
_TIMING_NS = (400, 850, 800, 450)  # These are the high and low times of a 0 bit, and then those of a 1 bit.


class Lights:
    def __init__(self, config: dict[str, Any], count: int) -> None:
        self._pin = Pin(config["pin"], Pin.OUT, value=0)
        order = ["rgb".index(letter) for letter in config["colour_order"]]
        percent = round(config["brightness"])
        self._full = bytes(colour[part] * percent // 100 for colour in _COLOURS[:count] for part in order)
        self._glow = bytes((level * _GLOW_PERCENT + 99) // 100 for level in self._full)
        self._levels = bytearray(3 * count)
        self._glowing = self._bright = -2  # No scene uses the mask -2, so the first `show` always writes the LEDs.

    def show(self, glowing: int, bright: int) -> None:
        """Set the lights from two masks of buttons. Only a change is sent, because sending delays the buttons' IRQs."""
        if glowing == self._glowing and bright == self._bright:
            return
        self._glowing = glowing
        self._bright = bright
        for index in range(len(self._levels)):
            button = 1 << index // 3
            if bright & button:
                self._levels[index] = self._full[index]
            else:
                self._levels[index] = self._glow[index] if glowing & button else 0
        bitstream(self._pin, _HIGH_THEN_LOW, _TIMING_NS, self._levels)
