"""The Ilitek ILI9341, and the ILI9342, which is the same controller with its memory in landscape orientation."""

from typing import Any

from zvonek.hw.panels.spi_panel import SpiPanel

# These commands set the drive voltages that the LCDs of the common modules are made for.
_TUNING = (
    b"\xc0\x23",  # Set the grey scale's reference voltage to 4.6 V.
    b"\xc1\x10",  # Set the step-up factors.
    b"\xc5\x3e\x28",  # Set the high and low levels of the common electrode (VCOM).
    b"\xc7\x86",  # Set the VCOM offset.
)


def open_panel(config: dict[str, Any]) -> SpiPanel:
    return SpiPanel(config, _TUNING)
