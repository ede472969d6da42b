"""The state of the hardware that outlasts a soft reset, for a transport that starts a new interpreter for each one."""

import random
from typing import Any

from zvonek_tools.virtual.micropython import board, buses, clock, faults, power
from zvonek_tools.virtual.micropython.clock import pads


def save() -> dict[str, Any]:
    """Return the state as JSON-compatible data. Call it after `board._soft_reset`, when no pin has a handler or PWM."""
    return {
        "clock": [clock.second, clock.us, clock.mhz, clock.ctrl_cs_in_the_input],
        "pads": [
            [pad.gpio, pad.mode, pad.pull, pad.output, pad.digital, pad.stopped_pwm, pad.held, pad.pressed, pad.level]
            for pad in pads
            if pad
        ],
        "faults": [faults.i2c_fails_once, faults.panel_unplugged, faults.flash_full, faults.usb_attached],
        "exception": faults.exception_index,
        "oled": [faults.unpluggings, buses.oled_lit_after],
        "rtc": list(power.rtc_memory),
        "random_bytes_drawn": board.random_bytes_drawn,
    }


def restore(state: dict[str, Any]) -> None:
    """Load what `save` returned into a board that has been powered on, but has run nothing yet."""
    clock.second, clock.us, mhz, clock.ctrl_cs_in_the_input = state["clock"]
    clock.heard_us = clock.us
    clock.set_speed(mhz)
    for values in state["pads"]:
        pad = pads[values[0]]
        pad.mode, pad.pull, pad.output, pad.digital, pad.stopped_pwm, pad.held, pad.pressed, pad.level = values[1:]
        pad.reported = pad.measure(pad) if pad.measure else 0
    faults.i2c_fails_once, faults.panel_unplugged, faults.flash_full, faults.usb_attached = state["faults"]
    faults.exception_index = state["exception"]
    faults.unpluggings, buses.oled_lit_after = state["oled"]
    power.rtc_memory = bytes(state["rtc"])
    power.cause_of_reset = power.SOFT_RESET
    board.random_bytes_drawn = state["random_bytes_drawn"]
    for _ in range(board.random_bytes_drawn):  # The generator is back at its seed, and must not repeat itself.
        random.getrandbits(24)
