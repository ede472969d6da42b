"""The battery's charge."""

from typing import Any

from machine import ADC, Pin
from micropython import const

# A lithium cell under a light load has roughly another tenth of its charge at each of these voltages.
_TENTHS_MV = (3500, 3650, 3720, 3760, 3800, 3840, 3890, 3950, 4020, 4100)
_NO_CELL_BELOW_MV = const(2500)
_USB_ABOVE_MV = const(4350)
_SAMPLES = const(8)


class Battery:
    def __init__(self, config: dict[str, Any]) -> None:
        if config["enable"] is not None:
            Pin(config["enable"], Pin.OUT, value=1)  # The voltage divider stays on, since it draws only microamperes.
        self._adc = ADC(Pin(config["adc"]), atten=ADC.ATTN_11DB)
        self._divider_percent = round(100 * config["divider"])

    def percent(self) -> int | None:
        """Return the charge in steps of 10%, or None on USB power or if there is no cell to measure."""
        total_mv = 0
        try:
            for _ in range(_SAMPLES):
                total_mv += self._adc.read_uv() // 1000
        except OSError:
            return None
        cell_mv = total_mv * self._divider_percent // (100 * _SAMPLES)
        if not _NO_CELL_BELOW_MV <= cell_mv <= _USB_ABOVE_MV:
            return None
        percent = 0
        for tenth_mv in _TENTHS_MV:
            if cell_mv >= tenth_mv:
                percent += 10
        return percent
