"""How long people wait: from power-on, after a tap, and for a game to start, pause and resume."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from zvonek_tools.bench import seating
from zvonek_tools.boards import Board
from zvonek_tools.film.hands import Hands
from zvonek_tools.probe import when
from zvonek_tools.virtual import costs
from zvonek_tools.virtual.bounce import Button
from zvonek_tools.virtual.handheld import Handheld
from zvonek_tools.virtual.readings import Event

KEYS = ("first_picture_ms", "boot_ms", "tap_ms", "start_ms", "redraw_ms")

_TAP_MS = 90
_HOLD_MS = 700  # A press becomes a hold after this long.
_MARGIN_MS = 20  # The stopwatch starts watching this long before a hold is complete, so as not to miss it.
_GLANCE_MS = 500
_CARDS_BEFORE_PAUSING = 6


class Wait(NamedTuple):
    us: int
    what: str
    profile: Counter[str]


def measure(files: Path, board: Board, game: str) -> dict[str, list[Wait]]:
    """Return the waits for each of `KEYS`. Every seat is taken, and the device has settings from earlier use."""
    with (
        seating.used_store(board, game, seating.MOST_PLAYERS) as storage,
        Handheld(files, board, storage=storage, timed=True, trace=True) as device,
    ):
        stopwatch = _Stopwatch(device)
        stopwatch.boot()
        stopwatch.tap_round()
        stopwatch.visit_the_options(game)
        stopwatch.play(game)
        return stopwatch.waits


class _Stopwatch:
    def __init__(self, device: Handheld) -> None:
        self.waits: dict[str, list[Wait]] = defaultdict(list)
        self._device = device
        self._hands = Hands(device)
        self._began_us = -costs.START_US

    def boot(self) -> None:
        self._hands.wait_for("menu")
        self._stop("boot_ms", "power-on to the menu", self._device.now_us)
        first_us = self._device.first_picture_us
        assert first_us is not None, "the menu is on the glass"
        self.waits["first_picture_ms"].append(Wait(first_us - self._began_us, "the first picture", Counter()))
        self._hands.wait(_GLANCE_MS)

    def tap_round(self) -> None:
        """Tap through every entry of a menu. A tap is timed from its release, since until then it could be a hold."""
        for _ in self._hands.probe.entries:
            self._device.press(0, _TAP_MS, bounce=False)
            self._device.run(_TAP_MS)
            self._start()
            self._hands.wait(_GLANCE_MS)
            self._stop("tap_ms", f"a tap to {self._hands.probe.entry}", _end(self._events("pixels")[-1]))

    def visit_the_options(self, game: str) -> None:
        self._choose("options")
        self.tap_round()
        if game in self._hands.probe.entries:
            self._choose(game)
            self.tap_round()
            self._choose("back")
        self._choose("back")

    def play(self, game: str) -> None:
        self._hands.move_to("again")
        self._change_scene(0, f"starting {game}")
        if self._device.board.device_config()["buttons"]["menu"] is None:
            # Without a menu button, hold in the calm second before the first card, when a press does not count as a
            # ring.
            self._change_scene(0, f"pausing {game}")
        else:
            self._hands.wait(_CARDS_BEFORE_PAUSING * seating.TEMPO_MS)
            self._change_scene("menu", f"pausing {game}")
        self._hands.wait(_GLANCE_MS)
        self._change_scene(0, f"resuming {game}")
        self._hands.wait_for(game, 0)

    def _choose(self, entry: str) -> None:
        self._hands.move_to(entry)
        self._change_scene(0)

    def _change_scene(self, button: Button, what: str = "") -> None:
        """Hold the button until the scene changes. Time it from the complete hold, or from the menu button's press."""
        device = self._device
        device.down(button)
        if button != "menu":
            device.run(_HOLD_MS - _MARGIN_MS)
        self._start(0 if button == "menu" else _MARGIN_MS)
        self._hands.wait_until(when.LEAVING | when.PAUSE_ASKED, _GLANCE_MS * 2)
        # A pause deliberately waits for the race on the table to end, so that wait is left out.
        if not self._hands.probe.read(when.LEAVING):
            self._hands.wait_until(when.LEAVING)
            saving = self._events("file")[:1]
            self._start()
            self._began_us = saving[0].time_us if saving else device.now_us
        self._hands.settle()
        device.up(button)
        pixels = self._events("pixels")
        if what:
            self._stop("start_ms", what, device.now_us)
        loaded_us = max(_end(event) for event in self._events("file") if event.time_us < pixels[-1].time_us)
        painting = [event for event in self._events("framebuf") if event.time_us >= loaded_us]
        redraw_us = _end(pixels[-1]) - painting[0].time_us
        self.waits["redraw_ms"].append(
            Wait(redraw_us, f"drawing {self._hands.scene}", _by_kind(device.trace, painting[0].time_us))
        )
        self._hands.wait(100)

    def _start(self, in_ms: int = 0) -> None:
        self._device.profile(reset=True)
        self._began_us = self._device.now_us + in_ms * 1000

    def _stop(self, key: str, what: str, at_us: int) -> None:
        self.waits[key].append(Wait(at_us - self._began_us, what, self._device.profile()))

    def _events(self, kind: str) -> list[Event]:
        return [event for event in self._device.trace if event.kind == kind and event.time_us >= self._began_us]


def _end(event: Event) -> int:
    return event.time_us + event.duration_us


def _by_kind(trace: list[Event], since_us: int) -> Counter[str]:
    """Add up the trace's work in C since that time, under the names that a profile uses."""
    spent: Counter[str] = Counter()
    for event in trace:
        if event.time_us >= since_us and event.kind != "deaf":
            spent[f"({event.kind})"] += event.duration_us
    return +spent
