"""The Sitronix ST7789."""

from typing import Any

from zvonek.hw.panels.spi_panel import SpiPanel


def open_panel(config: dict[str, Any]) -> SpiPanel:
    return SpiPanel(config, tuning=())  # its voltages suit the common modules as they come out of reset
