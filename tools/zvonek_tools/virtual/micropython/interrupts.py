"""MicroPython's queue of scheduled IRQ handlers, with the same depth as on the ESP32."""

from typing import Any

DEPTH = 8

waiting = 0
handlers: list[Any] = [None] * DEPTH
pads: list[Any] = [None] * DEPTH
_first = 0


def put(pad: Any) -> bool:
    """Queue the pin's current handler, which will run even if the pin is disarmed first. Return False if full."""
    global waiting
    if waiting == DEPTH:
        return False
    slot = (_first + waiting) % DEPTH
    handlers[slot] = pad.handler
    pads[slot] = pad
    waiting += 1
    return True


def take() -> int:
    """Frees the oldest slot, and gives its index."""
    global waiting, _first
    slot = _first
    _first = (slot + 1) % DEPTH
    waiting -= 1
    return slot


def clear() -> None:
    """Drop what is queued. Handlers that have run are dropped too, since they would keep their modules alive."""
    global waiting
    waiting = 0
    for slot in range(DEPTH):
        handlers[slot] = None
