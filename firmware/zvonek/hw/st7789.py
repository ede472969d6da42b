"""The Sitronix ST7789."""

from zvonek.hw.spi_panel import SpiPanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def open_panel(config: "dict[str, Any]") -> SpiPanel:
    return SpiPanel(config, tuning=())  # its voltages suit the common modules as they come out of reset
