"""The backlight of a colour panel."""

from machine import PWM, Pin
from micropython import const

_HZ = const(20_000)  # This is inaudible, and above every note: a note of equal frequency would share its PWM timer.
_FULL_DUTY = const(65535)


class Backlight:
    """It uses PWM only while it is dimmed, because a soft reset stops every PWM but leaves a plain output as it is."""

    def __init__(self, pin: int, on_when_low: bool) -> None:
        self._pin = Pin(pin)
        self._on_when_low = on_when_low
        self._pwm: PWM | None = None

    def light(self, percent: int) -> None:
        high_percent = 100 - percent if self._on_when_low else percent
        if 0 < percent < 100:
            self._pwm = PWM(self._pin, freq=_HZ, duty_u16=high_percent * _FULL_DUTY // 100)
            return
        self._pin.init(Pin.OUT, value=high_percent // 100)
        if self._pwm:
            self._pwm.deinit()
            self._pwm = None

    def hold(self, held: bool) -> None:
        """Freeze the pin's level for a light sleep, in which an S3's pins float.

        On many modules, a floating pin would turn the backlight on.
        """
        self._pin.init(hold=held)  # type: ignore[call-arg]
