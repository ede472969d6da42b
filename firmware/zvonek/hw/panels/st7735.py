"""The Sitronix ST7735R and ST7735S."""

from typing import Any

from zvonek.hw.panels.spi_panel import SpiPanel

# These commands set the values that the common 1.8-inch LCD is made for.
_TUNING = (
    b"\xb1\x01\x2c\x2d",  # Set the frame rate.
    b"\xb4\x07",  # Set how the columns' polarity alternates.
    b"\xc0\xa2\x02\x84",  # Set the grey scale's reference voltage to 4.6 V.
    b"\xc1\xc5",  # Set the gate voltages.
    b"\xc2\x0a\x00",  # Set the amplifiers' current.
    b"\xc5\x0e",  # Set the level of the common electrode (VCOM).
)


def open_panel(config: dict[str, Any]) -> SpiPanel:
    return SpiPanel(config, _TUNING, waking_ms=120)  # This controller takes no command for 120 ms after waking.
