"""Panels that people own and Zvonek cannot drive, each with the reason and the nearest choice."""

from collections.abc import Mapping

from zvonek_tools.tomlfile import Fault, folded, shown

_PARALLEL = "on a parallel bus, for which stock MicroPython has no driver"
_T_DISPLAY_S3 = (
    f"The T-Display-S3's panel is {_PARALLEL}. "
    "The nearest choice is the first T-Display (t-display), or an SPI display wired to an ESP32-S3 (s3-st7789)."
)
_LARGE = "The nearest choice is a 2.8-inch ILI9341 (devkit-ili9341 or cyd)."
_SQUARE = "The nearest choice is a 240x240 ST7789 (devkit-st7789)."
_OLED = "The nearest choice is a 128x64 SSD1306 or SH1106 on I2C (devkit-ssd1306 or devkit-sh1106)."

# The keys are names as `folded` returns them.
BOARDS = dict.fromkeys(("tdisplays3", "lilygotdisplays3"), _T_DISPLAY_S3)

_DRIVERS = {
    **dict.fromkeys(
        ("ili9481", "ili9486", "ili9488", "st7796", "st7796s", "hx8357", "hx8357d"),
        f"At 480x320 a card would take too long to draw for a fair race. {_LARGE}",
    ),
    **dict.fromkeys(("gc9a01", "gc9a01a"), f"Its glass is round, and the players' cards lie in the corners. {_SQUARE}"),
    **dict.fromkeys(("ssd1331", "ssd1351", "ili9163"), f"It is too small for the colour cards. {_SQUARE}"),
    **dict.fromkeys(("ssd1680", "ssd1681", "uc8151", "epaper", "eink"), f"E-paper is too slow for a race. {_LARGE}"),
    **dict.fromkeys(("hd44780", "lcd1602", "lcd2004"), f"It shows only letters. {_OLED}"),
    **dict.fromkeys(("pcd8544", "sh1107", "ssd1327", "st7920"), f"Zvonek has no driver for it. {_OLED}"),
}
_PARALLEL_KEYS = ("wr", "d7")  # d0 and d1 are left out, because some serial modules use those names for clock and data.


def refuse_known_panels(keys: Mapping[str, object]) -> None:
    """Refuse an unsupported panel before the [display] keys are validated, as their errors would hide the reason."""
    driver = keys.get("driver")
    if isinstance(driver, str) and (why := _DRIVERS.get(str(folded(driver)))):
        raise Fault("driver", f"cannot be {shown(driver)}. {why}")
    if (keys.get("width"), keys.get("height")) in ((320, 170), (170, 320)):
        raise Fault("width", f"and height cannot be 320x170: there is no layout of that size. {_T_DISPLAY_S3}")
    for key in _PARALLEL_KEYS:
        if key in keys:
            raise Fault(key, f"is a pin of a panel {_PARALLEL}. It must be the SPI kind. {_LARGE}")
