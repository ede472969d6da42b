"""Operates the virtual handheld's menus as a person would. It reads the firmware's state, but only presses buttons."""

from collections.abc import Callable, Sequence
from typing import Any

from zvonek_tools.probe import Probe, Value, when
from zvonek_tools.virtual.bounce import Button
from zvonek_tools.virtual.handheld import Handheld, Timeout

_TAP_MS = 90
_HOLD_MS = 850
_GLANCE_MS = 70  # The watcher is called this often while the hands wait.


class Hands:
    def __init__(self, device: Handheld, watcher: Callable[[], None] | None = None) -> None:
        self.device = device
        self.probe = Probe(device)
        self._watcher = watcher

    @property
    def scene(self) -> str:
        return self.probe.scene

    def wait(self, ms: float) -> None:
        end = self.device.now_ms + ms
        while self._watcher and self.device.now_ms + _GLANCE_MS < end:
            self.device.run(_GLANCE_MS)
            self._watcher()
        self.device.run(max(0, end - self.device.now_ms))

    def wait_until(self, condition: Value[Any], timeout_ms: float = 60_000) -> None:
        end = self.device.now_ms + timeout_ms
        while self._watcher and self.device.now_ms + _GLANCE_MS < end:
            try:
                self.probe.wait_until(condition, _GLANCE_MS)
            except Timeout:
                if self.device.exited:
                    raise
                self._watcher()
            else:
                return
        self.probe.wait_until(condition, end - self.device.now_ms)

    def settle(self) -> None:
        self.wait_until(when.SETTLED & ~when.PAUSE_ASKED)

    def wait_for(self, scene: str, timeout_ms: float = 60_000) -> None:
        self.wait_until(when.scene(scene) & when.SETTLED, timeout_ms)

    def tap(self, button: Button = 0) -> None:
        self.device.press(button, _TAP_MS)
        self.wait(_TAP_MS + 250)
        self.settle()

    def hold(self, button: Button = 0) -> None:
        self.device.press(button, _HOLD_MS)
        self.wait(_HOLD_MS + 100)
        self.settle()
        self.wait(100)

    def move_to(self, entry: str | int) -> None:
        """Tap until the menu shows this entry."""
        entries = self.probe.entries
        for _ in range((entries.index(entry) - entries.index(self.probe.entry)) % len(entries)):
            self.tap()

    def choose(self, entry: str | int) -> None:
        self.move_to(entry)
        self.hold()

    def switch_on(self, language: str = "en") -> None:
        """Wait for the first screen. On a new handheld, also choose the language and leave the self-test."""
        self.probe.wait_until(when.SETTLED)
        self.wait(500)
        if self.scene == "language":
            self.choose(language)
            self.wait(800)
            self.hold()

    def start(self, game: str, buttons: Sequence[int], roles: dict[int, int] | None = None, first: int = -1) -> None:
        """Start a game from the menu. `roles` sets ages and computer players by button, as in `Probe.roles`."""
        self.choose(game)
        for button in buttons:
            self.tap(button)
        self.hold(buttons[0])
        if self.scene == "opponent":
            self.hold()
        if roles:
            self.choose("players")
            for button in range(len(self.probe.roles)):
                role = roles.get(button, 0 if button in buttons else -1)
                while self.probe.roles[button] != role:
                    self.choose(button)
            self.choose("done")
        self.choose(buttons[0] if first < 0 else first)
        self.wait_for(game)


def spread_buttons(players: int, places: Sequence[int]) -> list[int]:
    """Buttons that seat this many people evenly round the handheld."""
    wanted = {2: (0, 2), 3: (0, 2, 4), 4: (0, 2, 3, 5), 5: (0, 1, 2, 3, 5)}.get(players, range(players))
    return sorted(places.index(place) for place in wanted) if len(places) == 6 else list(range(players))
