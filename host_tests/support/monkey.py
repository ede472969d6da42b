"""A monkey test: random abuse of the buttons, with a check that no race sees a file access or a garbage collection."""

from random import Random

from zvonek_tools.game_list import NAMES as GAMES
from zvonek_tools.probe import Probe, when
from zvonek_tools.probe.places import TABLETOP
from zvonek_tools.probe.value import Value
from zvonek_tools.virtual.handheld import Timeout

BUTTONS = (*range(6), "menu")

_CALM = ~when.scene(*GAMES) | when.LEAVING | ~when.RACING
_GLANCE_MS = 40  # Up to this much of a race's beginning can go unchecked.
# Up to this much before a pause can go unchecked too, since a pause saves the game in the step that ends the race.
_SLICE_MS = 400
# The step in which a player keeps her cards ends the race too, and may begin to paint her face from the flash.
_KEEPING = when.scene("cottage") & ~when.RACING & Value(f"bool({TABLETOP}.round_winner.face)")


class Monkey:
    """Performs random antics at the buttons. Every antic ends with all buttons released."""

    def __init__(self, seed):
        self.chance = Random(seed)
        self.scenes = set()  # These are the scenes in which the monkey has begun an antic.
        self.racing_ms = 0
        self.filled_the_flash = False  # True if the last antic filled the flash.
        self._antics = []

    def act(self, device):
        if not self._antics:  # The antics are drawn from a shuffled list, so that none is left out.
            self._antics = [self._taps, self._hold, self._mash, self._mash, self._stick, self._chatter, self._lean]
            self._antics += [self._double_tap, self._spike, self._fill_the_flash, self._tug_at_the_panel]
            self.chance.shuffle(self._antics)
        self.scenes.add(Probe(device).scene)
        antic = self._antics.pop()
        self.filled_the_flash = antic == self._fill_the_flash
        self.watch(device, antic(device) + 50)

    def watch(self, device, ms):
        probe, end = Probe(device), device.now_ms + ms
        while device.now_ms < end:
            began = device.now_us
            device.counters(reset=True)
            try:
                probe.wait_until(_CALM, _SLICE_MS)
            except Timeout:
                assert not device.exited, device.console
            if device.now_us == began:
                device.run(_GLANCE_MS)
                assert not device.exited, device.console
                continue
            self.racing_ms += (device.now_us - began) // 1000
            counters = device.counters()
            # The step that ends a race switches the collector on again, once it has shown the result.
            after_the_race = counters.unasked_collections if probe.read(_CALM) else 0
            if (counters.file_accesses and not probe.read(_KEEPING)) or counters.collections > after_the_race:
                assert probe.read(when.PAUSING), f"in a race, by {device.now_ms} ms: {counters}"

    # Each of the following antics schedules its edges, and returns how many ms they take.

    def _taps(self, device, buttons=BUTTONS):
        at = 0
        for _ in range(self.chance.randint(1, 6)):
            length = self.chance.choice((2, 15, 50, 80, 200, 500, 750, 2500))
            device.press(self.chance.choice(buttons), length, at)
            at += length + self.chance.uniform(11, 500)
        return at

    def _hold(self, device):
        length = self.chance.choice((700, 2100, 2990, 3000, 3300))
        device.press(self.chance.choice(BUTTONS), length)
        return length + 11

    def _double_tap(self, device):
        button, first = self.chance.choice(BUTTONS), self.chance.uniform(50, 2500)
        second_at = first + self.chance.uniform(30, 400)
        device.press(button, first)
        device.press(button, 50, second_at)
        return second_at + 61

    def _mash(self, device):
        length = self.chance.uniform(1000, 4000)
        for button in self.chance.sample(range(6), self.chance.randint(2, 6)):
            at = self.chance.uniform(0, 2)
            while at < length:
                down = self.chance.uniform(20, 120)
                device.press(button, down, at)
                at += down + self.chance.uniform(11, 150)
        return length + 131

    def _stick(self, device):
        stuck = self.chance.choice(BUTTONS)
        length = self._taps(device, [button for button in BUTTONS if button != stuck]) + 3500
        device.press(stuck, length)
        return length + 11

    def _chatter(self, device):
        """Imitate a loose wire, with edges at any spacing, some of which raise no IRQ."""
        button, at, edges = self.chance.choice(BUTTONS), device.now_us, []
        longest_us = self.chance.choice((300, 5000, 30_000))
        for count in range(2 * self.chance.randint(20, 150)):
            at += self.chance.randint(20, longest_us)
            edges.append((at, button, count % 2, self.chance.random() < 0.1))
        device.edges(edges)
        return max((at - device.now_us) / 1000, self._taps(device, [other for other in range(6) if other != button]))

    def _lean(self, device):
        """Imitate an elbow that presses all the buttons in the same microsecond."""
        length = self.chance.choice((100, 800, 2500))
        for button in BUTTONS:
            device.press(button, length)
        return length + 11

    def _spike(self, device):
        """Imitate the noise spikes from a motor that starts nearby."""
        for at in range(0, 600, 15):
            device.spike(self.chance.choice(BUTTONS), self.chance.randint(1, 40), at + self.chance.uniform(0, 14))
        return 600

    def _fill_the_flash(self, device):
        length = self._hold(device) + 500
        device.fill_flash()
        device.fill_flash(False, length)
        return length

    def _tug_at_the_panel(self, device):
        """Imitate a loose panel cable. Only an I2C panel gets the fault, since the firmware cannot detect it on SPI."""
        length = self._taps(device)
        if "i2c" in device.board.device_config()["display"]:
            device.fail_i2c_write(self.chance.uniform(0, length))
            device.unplug_panel(self.chance.uniform(1, length), self.chance.uniform(0, length))
        return 2 * length

    # `act` never picks these two, because they lead away from the current scene. A test calls them itself.

    def walk_away(self, device):
        self.watch(device, self.chance.choice((31_000, 123_000, 130_000)))

    def break_something(self, device):
        device.raise_exception(self.chance.choice((RuntimeError, MemoryError, OSError)), self.chance.uniform(0, 500))
        device.run(self._taps(device) + 7000)
