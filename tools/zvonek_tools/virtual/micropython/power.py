"""The processor's clock, sleep, reset, USB and the battery: parts of `machine`."""

from typing import Any

from zvonek_tools.virtual import costs
from zvonek_tools.virtual.micropython import clock, faults, gpio
from zvonek_tools.virtual.micropython.gpio import Pin, pad_of
from zvonek_tools.virtual.micropython.log import Refusal

PWRON_RESET, SOFT_RESET = 1, 5

_RTC_MEMORY_BYTES = 2048
_FOR_EVER_MS = 0x3FFF_FFFF
_NAPS_BEFORE_SKIPPING = 20
_FULL_SCALE_MV = (950, 1250, 1750, 3100)  # The ADC has one range for each attenuation setting.

battery: dict[str, Any] | None = None
battery_mv = 0  # This is the voltage at the ADC's pin, after the divider.
rtc_memory = b""
cause_of_reset = PWRON_RESET
_naps = _nap_ended_ms = _buttons_before = 0  # `_naps` counts the light sleeps that have followed one another at once.


class Restart(BaseException):
    """The firmware called machine.reset()."""


def reset() -> None:
    raise Restart


def soft_reset() -> None:
    raise SystemExit  # The chip does the same, and resets once this has left main.py.


def reset_cause() -> int:
    return cause_of_reset


class RTC:
    def memory(self, data: bytes | None = None) -> bytes | None:
        global rtc_memory
        clock.spend(costs.SETUP)
        if data is None:
            return rtc_memory
        if len(data) > _RTC_MEMORY_BYTES:
            raise ValueError("buffer too long")
        rtc_memory = bytes(data)
        return None


def freq(hz: int | None = None) -> int | None:
    if hz is None:
        return clock.mhz * 1_000_000
    if hz // 1_000_000 not in gpio.chip.clocks_mhz:
        raise ValueError("frequency must be one of %r MHz" % (gpio.chip.clocks_mhz,))
    clock.set_speed(hz // 1_000_000)
    return None


class _Registers:
    """Stands in for `machine.mem32`. It has only the USB frame counter, which a computer advances each millisecond."""

    def __getitem__(self, address: int) -> int:
        register = gpio.chip.usb_frame
        if register is None or address != register[0]:
            raise Refusal("register 0x%08x is not modelled, or tells nothing on this chip" % address)
        clock.spend(costs.PIN)
        return (clock.second * 1000 + clock.us // 1000) % 2048 << register[1] if faults.usb_attached else 0


mem32 = _Registers()


def lightsleep(ms: int | None = None) -> None:
    """Sleep by the timer, which is the only wake source that is modelled.

    A long run of naps would take too long to simulate, so it is skipped up to the next change of a button. A whole nap
    follows that change, which is the longest that the chip could take to notice it.
    """
    global _naps, _nap_ended_ms, _buttons_before
    if clock.in_handler or ms is None:
        raise Refusal("nothing can end this light sleep")
    if faults.usb_attached and gpio.chip.usb_frame:
        raise Refusal("a light sleep drops the chip's USB port while a computer is attached")
    _naps = _naps + 1 if 0 <= _now_ms() - _nap_ended_ms <= 1 else 0
    if _naps >= _NAPS_BEFORE_SKIPPING:
        _naps, _buttons_before = 0, _buttons_down()
        clock.woken = _a_button_has_changed
        clock.sleep(_FOR_EVER_MS)
    clock.woken = _never
    clock.sleep(ms)
    _nap_ended_ms = _now_ms()


def _now_ms() -> int:
    return clock.second % 1000 * 1000 + clock.us // 1000  # It wraps, so that it never needs a long integer.


def _buttons_down() -> int:
    mask = 0
    for number in gpio.chip.pins:
        pad = clock.pads[number]
        if pad.button:
            mask = mask << 1 | pad.pressed
    return mask


def _a_button_has_changed() -> bool:
    return _buttons_down() != _buttons_before


def _never() -> bool:
    return False


class ADC:
    ATTN_0DB, ATTN_2_5DB, ATTN_6DB, ATTN_11DB = 0, 1, 2, 3

    def __init__(self, pin: Any, *, atten: int = 3) -> None:
        self._pad = pad_of(pin)
        if self._pad.gpio not in gpio.chip.adc:
            raise ValueError("invalid pin")
        self._pad.lend()
        self.atten(atten)

    def atten(self, atten: int) -> None:
        if not 0 <= atten <= 3:
            raise ValueError("invalid attenuation")
        self._full_scale_mv = _FULL_SCALE_MV[atten]

    def read_uv(self) -> int:
        return self._read_mv() * 1000

    def read_u16(self) -> int:
        return self._read_mv() * 65535 // self._full_scale_mv

    def read(self) -> int:
        return self.read_u16() >> 4

    def _read_mv(self) -> int:
        clock.spend(costs.ADC)
        for number in gpio.chip.adc_glitches:
            pad = clock.pads[number]
            if pad.level == 1 and pad.trigger & Pin.IRQ_FALLING:
                clock.glitch(pad)
        if not battery or battery["adc"] != self._pad.gpio:
            return 0
        if battery["enable"] is not None and clock.pads[battery["enable"]].level != 1:
            return 0
        return min(battery_mv, self._full_scale_mv)
