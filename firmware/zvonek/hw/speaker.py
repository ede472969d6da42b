"""Plays tunes on a passive piezo, a note at a time, without blocking."""

from machine import PWM, Pin

# These are the frequencies of MIDI notes 120 to 131. Each lower octave halves them.
_TOP_OCTAVE_HZ = (8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804)
# These are the PWM duties by volume. Volume 3 is a square wave, and 1 and 2 are about 30 and 14 dB below it.
_DUTIES = (0, 700, 4000, 32768)


class Speaker:
    """A tune is pairs of bytes: a MIDI note, or 0 for a rest, and its length in hundredths of a second."""

    def __init__(self, pin: int | None) -> None:
        self._pwm = None if pin is None else PWM(Pin(pin), freq=440, duty_u16=0)
        self._tune = b""
        self._next = 0
        self._due_ms = self._duty = 0
        self.playing = False

    def play(self, tune: bytes, now_ms: int, volume: int = 3) -> None:
        """Start a tune, in place of any other."""
        self._tune = tune
        self._duty = _DUTIES[volume]
        self._next = 0
        self._due_ms = now_ms
        self.playing = True
        self.tick(now_ms)

    def tick(self, now_ms: int) -> None:
        if not self.playing or now_ms < self._due_ms:
            return
        tune = self._tune
        if self._pwm is None or self._next >= len(tune):
            self.stop()
            return
        note = tune[self._next]
        # A note is timed from now, not from when it was due, so that a late tick does not skip it.
        self._due_ms = now_ms + 10 * tune[self._next + 1]
        self._next += 2
        if note:
            # One `init` sets both values. Calling `freq` and then `duty_u16` would update the channel twice.
            self._pwm.init(freq=_TOP_OCTAVE_HZ[note % 12] >> (10 - note // 12), duty_u16=self._duty)
        else:
            self._pwm.duty_u16(0)

    def stop(self) -> None:
        self.playing = False
        if self._pwm:
            self._pwm.duty_u16(0)
