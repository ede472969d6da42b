"""`machine.Pin` and `machine.PWM`, and the state of the pads behind them."""

from typing import Any, Callable

from zvonek_tools.virtual.costs import PIN, PIN_IRQ, PWM_UPDATE, SETUP
from zvonek_tools.virtual.micropython import chips
from zvonek_tools.virtual.micropython.clock import note, pads, spend
from zvonek_tools.virtual.micropython.log import Refusal, counts
from zvonek_tools.virtual.protocol import PWM_UPDATES

FLOATING = -1
KEEP: Any = object()

chip: type[chips.Esp32] = chips.Esp32
_noise = 1


class Pad:
    """A pin as the board sees it: what the chip does to it, what is wired to it, and the level that results."""

    def __init__(self, gpio: int) -> None:
        self.gpio = gpio
        self.mode = Pin.IN
        self.pull: int | None = None
        self.output = 0
        self.digital = True  # False while a bus, PWM or the ADC has taken the pad over.
        self.pwm_hz = self.pwm_duty = 0
        self.handler: "Callable[[Pin], object] | None" = None
        self.trigger = 0
        self.latched = False  # True while an interrupt waits for flash access to end.
        self.held = False  # True after `hold=True`, which freezes an output's level.
        self.button = self.pressed = self.pulled_up = False
        self.level = FLOATING
        self.stopped_pwm = False  # A PWM that was stopped keeps its pin low, until the firmware sets the pin's mode.
        # Changes of what `measure` gives go to the host, as messages of the kind `reports_as`.
        self.measure: "Callable[[Pad], int] | None" = None
        self.reports_as = self.reported = 0
        self.pin: Pin = object.__new__(Pin)
        self.pin._pad = self

    def switch(self, pressed: bool) -> bool:
        """Press or release the button. Return True if that makes an edge which triggers the pin's IRQ."""
        before = self.level
        self.pressed = pressed
        self.settle()
        if before + self.level != 1 or not self.digital:
            return False
        return bool(self.trigger & (Pin.IRQ_RISING if self.level else Pin.IRQ_FALLING))

    def lend(self) -> None:
        """Gives the pad to a peripheral, until the firmware sets its mode again."""
        self.digital = False
        self.mode = Pin.IN
        self.settle()

    def settle(self) -> None:
        if self.held and not self.button:
            return
        if self.stopped_pwm:
            self.level = 0
        elif self.mode == Pin.OUT or (self.mode == Pin.OPEN_DRAIN and not self.output):
            if self.button and self.output:
                raise Refusal("pin %d drives a button, which shorts it to ground" % self.gpio)
            self.level = self.output
        elif self.pressed:
            self.level = 0
        elif self.pulled_up or self.pull == Pin.PULL_UP:
            self.level = 1
        else:
            self.level = 0 if self.pull == Pin.PULL_DOWN else FLOATING
        if self.measure and self.measure(self) != self.reported:
            self.reported = self.measure(self)
            note(self.reports_as, 0, self.reported)

    def stop_pwm(self) -> None:
        if self.pwm_hz:
            self.pwm_hz = 0
            self.stopped_pwm = True
            self.settle()

    def duty(self) -> int:
        return self.pwm_duty if self.pwm_hz else 65535 if self.level == 1 else 0


def power_on(chip_name: str) -> None:
    global chip
    chip = chips.BY_NAME[chip_name]
    for gpio in chip.pins:
        pads[gpio] = Pad(gpio)


def pad_of(pin: Any) -> Pad:
    if isinstance(pin, Pin):
        return pin._pad
    if not isinstance(pin, int) or pin not in chip.pins:
        raise ValueError("invalid pin")
    if pin in chip.reserved:
        raise Refusal("pin %d belongs to the flash or the console" % pin)
    pad: Pad = pads[pin]
    return pad


class Pin:
    IN, OUT, OPEN_DRAIN = 1, 3, 7
    PULL_DOWN, PULL_UP = 1, 2
    IRQ_RISING, IRQ_FALLING = 1, 2
    _pad: Pad

    def __new__(cls, pin: Any, *settings: Any, **named: Any) -> "Pin":
        return pad_of(pin).pin  # Each pin has only one Pin object, as on the chip.

    def __init__(self, pin: Any, *settings: Any, **named: Any) -> None:
        if settings or named:
            self.init(*settings, **named)

    def __repr__(self) -> str:
        return "Pin(%d)" % self._pad.gpio

    def init(
        self, mode: int | None = None, pull: int | None = -1, *, value: object = None, hold: object = None
    ) -> None:
        spend(SETUP)
        pad = self._pad
        input_only = pad.gpio in chip.input_only
        if value is not None:
            pad.output = 1 if value else 0
        if mode is not None:
            if input_only and mode != Pin.IN:
                raise ValueError("pin can only be input")
            pad.mode = mode
            pad.digital = True
            pad.pwm_hz = 0
            pad.stopped_pwm = False
        if pull != -1 and not input_only:
            pad.pull = pull
        elif pull == Pin.PULL_UP:
            raise Refusal("pin %d has no pull-up, and asking for one makes ESP-IDF log an error" % pad.gpio)
        if hold is not None:
            pad.held = False
        pad.settle()
        if hold and not input_only:
            pad.held = True

    def value(self, level: object = KEEP) -> int | None:
        global _noise
        spend(PIN)
        pad = self._pad
        if level is not KEEP:
            pad.output = 1 if level else 0
            pad.settle()
            return None
        if not pad.digital:
            return 0
        if pad.level != FLOATING:
            return pad.level
        _noise = _noise * 75 % 65537
        return _noise >> 5 & 1

    __call__ = value

    def on(self) -> None:
        self.value(1)

    def off(self) -> None:
        self.value(0)

    def irq(self, handler: Any = KEEP, trigger: int = 3) -> None:
        if handler is KEEP and trigger == 3:
            return
        spend(PIN_IRQ)
        if not 0 <= trigger <= 3:
            raise Refusal("only edges are modelled as triggers")
        pad = self._pad
        pad.handler = None if handler is KEEP else handler
        pad.trigger = 0 if pad.handler is None else trigger


class PWM:
    def __init__(self, pin: Any, freq: int = 5000, *, duty: int = -1, duty_u16: int = 32768) -> None:
        self._pad = pad_of(pin)
        if self._pad.gpio in chip.input_only:
            raise Refusal("pin %d cannot put out PWM" % self._pad.gpio)
        self._hz, self._duty = 5000, 32768
        self.init(freq, duty=duty, duty_u16=duty_u16)

    def init(self, freq: int = -1, *, duty: int = -1, duty_u16: int = -1) -> None:
        if duty != -1:
            duty_u16 = _widen(duty)
        self._set(self._hz if freq == -1 else freq, self._duty if duty_u16 == -1 else duty_u16)
        self._pad.lend()

    def deinit(self) -> None:
        spend(SETUP)
        self._pad.stop_pwm()

    def freq(self, hz: int | None = None) -> int | None:
        self._check_active()
        if hz is None:
            return self._hz
        return None if hz == self._hz else self._set(hz, self._duty)

    def duty_u16(self, duty: int | None = None) -> int | None:
        self._check_active()
        return self._duty if duty is None else self._set(self._hz, duty)

    def duty(self, duty: int | None = None) -> int | None:
        return self._duty >> 6 if duty is None else self.duty_u16(_widen(duty))

    def _check_active(self) -> None:
        if not self._pad.pwm_hz:
            raise RuntimeError("PWM is inactive")

    def _set(self, hz: int, duty: int) -> Any:
        if not 0 < hz | 0 <= 40_000_000:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        if not 0 <= duty | 0 <= 65535:
            raise ValueError("duty_u16 must be from 0 to 65536")
        spend(PWM_UPDATE)
        counts[PWM_UPDATES] += 1
        self._pad.stopped_pwm = False
        self._hz = self._pad.pwm_hz = hz
        self._duty = self._pad.pwm_duty = duty
        self._pad.settle()


def _widen(duty: int) -> int:
    if not 0 <= duty <= 1023:
        raise ValueError("duty must be from 0 to 1023")
    return duty * 65535 // 1023
