"""Chooses the model of the panel that is fitted to a board."""

from typing import Any

from zvonek_tools.virtual import protocol
from zvonek_tools.virtual.panels.oled import Oled, Sh1106
from zvonek_tools.virtual.panels.panel import Panel
from zvonek_tools.virtual.panels.tft import Tft

PANEL_MESSAGES = (protocol.COMMAND, protocol.DATA, protocol.I2C, protocol.RESET, protocol.LIGHT)


def panel_for(hardware: dict[str, Any]) -> Panel:
    display = hardware["display"]
    oled = {"ssd1306": Oled, "sh1106": Sh1106}.get(hardware["glass"]["controller"])
    if oled:
        return oled(upside_down=hardware["glass"]["rotation"] == 180)
    return Tft(hardware["glass"], always_lit=display["light"] is None)
