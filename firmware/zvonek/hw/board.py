"""The parts of this handheld, as `zvonek build` copied them from its board file."""

import json
from typing import Any

from machine import Pin, freq

from zvonek.hw import storage
from zvonek.hw.buttons import Buttons
from zvonek.hw.panels.panel import open_driver
from zvonek.hw.speaker import Speaker


class Board:
    def __init__(self, handover: dict[str, Any] | None = None) -> None:
        """With a `handover`, this is a soft reset: the panel still runs, and keeps its picture until the next one."""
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
        # Looking for a file takes 5 ms, so each program hands the cure on to the next.
        self.cure: dict[str, Any] = handover["cure"] if handover else _stored_cure(config["display"])
        self.panel = open_driver(dict(config["display"], **self.cure), bool(handover))


def _stored_cure(display: dict[str, Any]) -> dict[str, Any]:
    """Return the changes with which the installer has cured a wrong picture, unless that was on another display."""
    cure = storage.load("display")
    return cure["use"] if cure and dict(display, **cure["was"]) == display else {}
