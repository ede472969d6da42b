"""How long people wait: from power-on, after a press in a menu, and for a game to start, pause and resume."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from zvonek.engine.setup import ROBOTS
from zvonek_tools.bench import seating
from zvonek_tools.boards import Board
from zvonek_tools.film.hands import Hands
from zvonek_tools.probe import Value, when
from zvonek_tools.probe.places import CONTEXT
from zvonek_tools.virtual import costs
from zvonek_tools.virtual.bounce import Button
from zvonek_tools.virtual.handheld import Handheld
from zvonek_tools.virtual.readings import Event

KEYS = ("first_picture_ms", "boot_ms", "answer_ms", "tap_ms", "start_ms", "redraw_ms")

_TAP_MS = 90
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
        stopwatch.visit_the_options(game)
        stopwatch.visit_the_set_up(game)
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

    def visit_the_options(self, game: str) -> None:
        hands = self._hands
        if hands.probe.menu_is_wired:
            self._tap("menu")
        else:
            hands.choose("options")
            hands.hold(hands.probe.button_to_hold)
        for key in ("volume", "volume_3", "back", "language", "back"):
            self._choose(key)
        if game in hands.probe.choices:
            self._choose(game)
            self._choose(hands.probe.choices[-1])
            self._choose("back")
            self._choose("back")
        self._choose("back")

    def visit_the_set_up(self, game: str) -> None:
        self._choose(game)
        self._tap(0)
        self._hands.wait_for("robots")
        self._choose(ROBOTS[0])
        self._choose("head_starts")
        self._tap(0)
        self._hands.wait_for("starter")
        if self._hands.probe.menu_is_wired:
            self._choose("robots")
            self._choose(ROBOTS[1])
            self._tap("menu")
            for button in range(1, self._hands.probe.seat_count):
                self._tap(button)
            self._hands.wait_for("starter")
            self._tap("menu")
            self._tap("menu")
        self._hands.wait_for("menu")

    def play(self, game: str) -> None:
        self._change_program(self._hands.find("again"), f"starting {game}")
        if self._hands.probe.menu_is_wired:
            self._hands.wait(_CARDS_BEFORE_PAUSING * seating.TEMPO_MS)
            self._change_program("menu", f"pausing {game}")
            self._tap("menu")
            self._choose("quit")
            self._choose("back")
        else:  # The hold begins in the calm second before the first card, when a press does not count as a ring.
            self._change_program(0, f"pausing {game}")
        self._change_program(0, f"resuming {game}")
        self._hands.wait_for(game, 0)

    def _choose(self, key: str) -> None:
        probe = self._hands.probe
        if key == "back" and probe.menu_is_wired:
            return self._tap("menu")
        while key not in probe.offered:
            self._tap(probe.offered["more"])
        return self._tap(probe.offered[key])

    def _tap(self, button: Button) -> None:
        """Time a press in a menu. It comes just after the menu has looked at the buttons, which is the worst moment."""
        self._hands.get_ready(button)
        self._hands.wait(_GLANCE_MS)
        self._wait_for_a_step()
        self._device.press(button, _TAP_MS, bounce=False)
        self._start()
        self._hands.wait_until(~when.DRAWN | when.LEAVING | ~when.heeds(self._hands.number_of(button)))
        self._hands.settle()
        pixels, what = self._events("pixels"), f"a press that leads to {self._hands.scene}"
        self._stop("answer_ms", what, _end(pixels[0]))
        self._stop("tap_ms", what, _end(pixels[-1]))
        if self._events("file"):
            self._note_redraw()
        self._hands.wait(_GLANCE_MS)

    def _wait_for_a_step(self) -> None:
        clock = Value[int](f"{CONTEXT}.clock.now()")
        self._hands.wait_until(~clock.equals(self._hands.probe.read(clock)))

    def _change_program(self, button: Button, what: str) -> None:
        """Keep the button down until the next program has drawn its screen."""
        device = self._device
        self._hands.get_ready(button)
        device.down(button)
        self._start()
        self._hands.wait_until(when.LEAVING | when.PAUSE_ASKED)
        # A pause deliberately waits for a hold, and for the race on the table to end, so those waits are left out.
        if what.startswith("pausing"):
            if not self._hands.probe.read(when.LEAVING):
                self._start()
            self._hands.wait_until(when.LEAVING)
            saving = self._events("file")[:1]
            self._start()
            self._began_us = saving[0].time_us if saving else device.now_us
        self._hands.settle()
        device.up(button)
        self._stop("start_ms", what, device.now_us)
        self._note_redraw()
        self._hands.wait(_GLANCE_MS)

    def _note_redraw(self) -> None:
        pixels = self._events("pixels")
        loaded_us = max(_end(event) for event in self._events("file") if event.time_us < pixels[-1].time_us)
        painting = [event for event in self._events("framebuf") if event.time_us >= loaded_us]
        redraw_us = _end(pixels[-1]) - painting[0].time_us
        profile = _by_kind(self._device.trace, painting[0].time_us)
        self.waits["redraw_ms"].append(Wait(redraw_us, f"drawing {self._hands.scene}", profile))

    def _start(self) -> None:
        self._device.profile(reset=True)
        self._began_us = self._device.now_us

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
