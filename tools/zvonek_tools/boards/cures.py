"""The ways in which a display can show a wrong picture, each with the configuration that puts it right.

The installer shows these as pictures, and stores the chosen cure on the device: docs/storage.md has the format.
"""

from typing import Any

from zvonek_tools.boards.controllers import BGR, CONTROLLERS, Controller, Pair, in_memory
from zvonek_tools.boards.displays import SpiDisplay, rotations
from zvonek_tools.boards.model import Board

# A cure applies only while these keys of the display's configuration are as they were, so not to another board.
_IDENTIFYING_KEYS = ("driver", "width", "height", "dc", "madctl", "invert", "rotation")


def cures(board: Board) -> dict[str, Any]:
    """Describe the cures as JSON-compatible data.

    `panels` has the display that the board file names and, after it, any other that is sold under that name. Each has
    `looks`. The first of those is the upright picture, whose `use` is also the configuration to try that panel with.
    """
    display, config = board.display, board.device_config()["display"]
    if isinstance(display, SpiDisplay):
        own = {"invert": display.glass()["inverted"]}
        panels = [_looks(display, display.geometry, display.madctl, own)]
        panels[0][0]["use"]["offset"] = display.offset  # An owner's board file may have corrected it.
        if display.driver == "ili9341":
            st7789 = CONTROLLERS["st7789"]
            madctl = st7789.madctl((display.width, display.height), display.rotation, False, "rgb")
            panels.append(_looks(display, st7789, madctl, {"driver": st7789.module, "invert": False}))
    else:
        turned = {"matrix": (-1, 0, 0, -1), "use": {"rotation": 180 - display.rotation}}
        panels = [[{"matrix": (1, 0, 0, 1), "use": {}}, turned]]
    return {
        "was": {key: config[key] for key in _IDENTIFYING_KEYS if key in config},
        "swapBit": BGR,
        "panels": [{"looks": looks} for looks in panels],
    }


def _looks(display: SpiDisplay, controller: Controller, madctl: int, use: dict[str, Any]) -> list[dict[str, Any]]:
    """For each way that the glass may be fitted: how a picture sent with `madctl` looks, and what suits that glass."""
    size = display.width, display.height
    order = "bgr" if madctl & BGR else "rgb"
    fittings = [controller.madctl(size, turn, mirror, order) for mirror in (False, True) for turn in rotations(*size)]
    return [
        {
            "matrix": (*_seen((1, 0), madctl, fitting), *_seen((0, 1), madctl, fitting)),
            "use": {**use, "madctl": fitting, "offset": controller.usual_offset(size, fitting)},
        }
        for fitting in sorted(fittings, key=lambda fitting: fitting != madctl)
    ]


def _seen(direction: Pair, sent: int, fitting: int) -> Pair:
    """Where a direction of the picture points, if it is sent with one MADCTL to a glass that needs another."""
    on_the_glass = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return next(each for each in on_the_glass if in_memory(each, fitting) == in_memory(direction, sent))
