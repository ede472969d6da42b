"""The parts of this handheld, as `zvonek build` copied them from its board file."""

import json

from machine import Pin

from zvonek.hw.buttons import Buttons
from zvonek.hw.speaker import Speaker


class Board:
    def __init__(self) -> None:
        with open("zvonek/board.json") as file:
            config = json.loads(file.read())
        wiring = config["buttons"]
        self.places: list[int] = wiring["places"]  # of the seat buttons, clockwise from the top left
        self.wake_button: int | None = wiring["wake"]
        self.menu_button = -1 if wiring["menu"] is None else len(self.places)
        pins = wiring["seats"] + ([] if wiring["menu"] is None else [wiring["menu"]])
        self.buttons = Buttons([Pin(pin, Pin.IN, Pin.PULL_UP) for pin in pins])
        self.speaker = Speaker(config["speaker"] and config["speaker"]["pin"])
        self.battery_wiring = config["battery"]
        driver = __import__("zvonek.hw." + config["display"]["driver"], None, None, ("open_panel",))
        self.panel = driver.open_panel(config["display"])
