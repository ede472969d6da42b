"""The Ilitek ILI9341, and the ILI9342, which is the same with its memory lying on its side."""

from typing import Any

from zvonek.hw.panels.spi_panel import SpiPanel

# The drive voltages that the common modules' glass is made for.
_TUNING = (
    b"\xc0\x23",  # the grey scale's reference: 4.6 V
    b"\xc1\x10",  # the step-up factors
    b"\xc5\x3e\x28",  # the common electrode's high and low levels
    b"\xc7\x86",  # and their offset
)


def open_panel(config: dict[str, Any]) -> SpiPanel:
    return SpiPanel(config, _TUNING)
