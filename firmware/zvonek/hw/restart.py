"""The soft reset between two programs, and the message that one leaves for the next.

A soft reset frees the whole heap and runs main.py again. The panel keeps its picture, and the RTC keeps 2 KB of memory,
so the message gets across even when the flash is full.
"""

import json
import select
import sys
from typing import Any

from machine import RTC, SOFT_RESET, reset_cause, soft_reset


def restart_with(handover: dict[str, Any]) -> None:
    """Does not return."""
    RTC().memory(json.dumps(handover, separators=(",", ":")).encode())
    soft_reset()


def take_handover() -> dict[str, Any]:
    """What the last program left, which is nothing after power-on or any other reset. It is given out only once."""
    text = RTC().memory()
    RTC().memory(b"")
    if not text or reset_cause() != SOFT_RESET:
        return {}
    _raise_missed_ctrl_c()
    handover: dict[str, Any] = json.loads(text)
    return handover


def _raise_missed_ctrl_c() -> None:
    """A Ctrl-C that comes during a soft reset is kept as plain input, and mpremote does not send another."""
    console = select.poll()
    console.register(sys.stdin, select.POLLIN)
    while console.poll(0):
        if sys.stdin.buffer.read(1) == b"\x03":
            raise KeyboardInterrupt
