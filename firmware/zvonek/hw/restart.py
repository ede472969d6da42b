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
    """Leave `handover` in RTC memory for the next program, and do a soft reset. This does not return."""
    RTC().memory(json.dumps(handover, separators=(",", ":")).encode())
    soft_reset()


def take_handover() -> dict[str, Any]:
    """Return what the last program left in RTC memory, and clear it. It is empty unless this is a soft reset."""
    text = RTC().memory()
    RTC().memory(b"")
    if not text or reset_cause() != SOFT_RESET:
        return {}
    _raise_missed_ctrl_c()
    handover: dict[str, Any] = json.loads(text)
    return handover


def _raise_missed_ctrl_c() -> None:
    """Raise a Ctrl-C that arrived during the soft reset. It is kept as plain input, and mpremote sends no other."""
    console = select.poll()
    console.register(sys.stdin, select.POLLIN)
    while console.poll(0):
        if sys.stdin.buffer.read(1) == b"\x03":
            raise KeyboardInterrupt
