"""The Sitronix ST7789."""

from typing import Any

from zvonek.hw.panels.spi_panel import SpiPanel


def open_panel(config: dict[str, Any]) -> SpiPanel:
    return SpiPanel(config, tuning=())  # The controller's default voltages suit the common modules.
