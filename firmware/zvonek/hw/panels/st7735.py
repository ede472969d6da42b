"""The Sitronix ST7735R and ST7735S."""

from typing import Any

from zvonek.hw.panels.spi_panel import SpiPanel

# What the common 1.8-inch glass is made for.
_TUNING = (
    b"\xb1\x01\x2c\x2d",  # the frame rate
    b"\xb4\x07",  # how the columns' polarity alternates
    b"\xc0\xa2\x02\x84",  # the grey scale's reference: 4.6 V
    b"\xc1\xc5",  # the gates' voltages
    b"\xc2\x0a\x00",  # the amplifiers' current
    b"\xc5\x0e",  # the common electrode's level
)


def open_panel(config: dict[str, Any]) -> SpiPanel:
    return SpiPanel(config, _TUNING, waking_ms=120)  # it takes no command sooner
