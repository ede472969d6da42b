"""Describes the handheld's chip, panel and wiring to the side of the virtual board that runs in MicroPython."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from zvonek_tools.boards import Board
from zvonek_tools.virtual.bounce import Button


def button_pins(board: Board) -> dict[Button, int]:
    buttons = board.device_config()["buttons"]
    pins: dict[Button, int] = dict(enumerate(buttons["seats"]))
    if buttons["menu"] is not None:
        pins["menu"] = buttons["menu"]
    return pins


def describe(
    board: Board,
    *,
    seed: int = 0,
    start_ms: int = 0,
    held: Iterable[Button] = (),
    glass: Mapping[str, Any] | None = None,
    panel_fitted: bool = True,
    battery_mv: int = 3900,
) -> dict[str, Any]:
    """Describe the hardware as JSON-compatible data. `glass` overrides keys of `board.glass`, the fitted panel."""
    config, pins = board.device_config(), button_pins(board)
    return {
        "chip": config["chip"],
        "display": config["display"],
        "glass": {**board.glass, **(glass or {})},
        "panel_fitted": panel_fitted,
        "buttons": list(pins.values()),
        "held": [pins[button] for button in held],
        "external_pullups": list(board.external_pullups),
        "speaker": config["speaker"]["pin"] if config["speaker"] else None,
        "lights": config["lights"]["pin"] if config["lights"] else None,
        "battery": config["battery"],
        "battery_mv": battery_mv,
        # The seed is scrambled, because MicroPython's generator gives similar first numbers for similar seeds.
        "seed": Random(seed).getrandbits(30),
        "start_ms": start_ms,
    }
