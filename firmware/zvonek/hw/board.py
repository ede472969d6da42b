"""The parts of this handheld, as `zvonek build` copied them from its board file."""

import json
from typing import Any

from machine import Pin, freq

from zvonek.hw import storage
from zvonek.hw.buttons import Buttons
from zvonek.hw.panels.panel import open_driver
from zvonek.hw.speaker import Speaker


class Board:
    def __init__(self, panel_is_running: bool = False) -> None:
        """After a soft reset the panel is still running, and keeps its picture until the next one is drawn."""
        with open("/firmware/board", "rb") as file:
            config = json.loads(file.read())
        self.cpu_mhz: int = config["cpu_mhz"]
        freq(self.cpu_mhz * 1_000_000)
        wiring = config["buttons"]
        self.places: list[int] = wiring["places"]  # Each seat button has a place, numbered clockwise from the top left.
        self.optional_buttons: list[int] = wiring["optional"]  # The builder may have left these buttons out.
        self.menu_button = -1 if wiring["menu"] is None else len(self.places)
        pins = wiring["seats"] + ([] if wiring["menu"] is None else [wiring["menu"]])
        # These pins have no internal pull-up, and asking for one makes ESP-IDF log an error.
        bare = wiring["no_pull_up"]
        self.buttons = Buttons([Pin(pin, Pin.IN) if pin in bare else Pin(pin, Pin.IN, Pin.PULL_UP) for pin in pins])
        self.speaker = Speaker(config["speaker"] and config["speaker"]["pin"])
        # The settings can override this default.
        self.volume: int = config["speaker"]["volume"] if config["speaker"] else 3
        self.battery_wiring = config["battery"]
        self.usb_frame_register: int | None = config["usb_frame_register"]
        self.lights = None
        if config["lights"]:  # Few boards have lights, and the others can use the heap that their code would take.
            from zvonek.hw.lights import Lights

            self.lights = Lights(config["lights"], len(self.places))
        self.panel = open_driver(_with_the_cure(config["display"]), panel_is_running)


def _with_the_cure(display: dict[str, Any]) -> dict[str, Any]:
    """Apply the cure for a wrong picture that the installer has stored, unless it was chosen for another display."""
    cure = storage.load("display")
    if cure and dict(display, **cure["was"]) == display:
        display.update(cure["use"])
    return display
