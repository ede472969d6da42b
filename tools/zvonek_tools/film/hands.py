"""Operates the virtual handheld's menus as a person would. It reads the firmware's state, but only presses buttons."""

from collections.abc import Callable, Sequence
from typing import Any

from zvonek.engine.setup import AGES, PEOPLE, ROBOTS
from zvonek_tools.probe import Probe, Value, when
from zvonek_tools.virtual.bounce import Button
from zvonek_tools.virtual.handheld import Handheld, Timeout

_HOLD_MS = 3200
_FINGER_UP_MS = 40  # A finger needs this long between two presses.
_ANSWER_MS = 100
_MOST_PAGES = 20
_FIRST_ROBOT = AGES  # In `start`, a role below this is an age, and one from here on is a robot's level.
_GLANCE_MS = 70  # The watcher is called this often while the hands wait.


class Hands:
    def __init__(self, device: Handheld, watcher: Callable[[], None] | None = None) -> None:
        self.device = device
        self.probe = Probe(device)
        self.press_ms: float = 90  # Each `tap` lasts this long.
        self._watcher = watcher
        self._free_at: dict[Button, float] = {}  # The finger on each button can press again from this time.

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

    def reach(self, button: Button, length_ms: float, after_ms: float = 0) -> bool:
        """Schedule a press, and return True. Return False instead if the finger will still be busy with another."""
        at_ms = self.device.now_ms + after_ms
        if at_ms < self._free_at.get(button, 0):
            return False
        self._free_at[button] = at_ms + length_ms + _FINGER_UP_MS
        self.device.press(button, length_ms, after_ms)
        return True

    def get_ready(self, button: Button) -> None:
        """Wait until the finger is free, and the screen would not take its press for a leftover or a double tap."""
        self.wait(max(0, self._free_at.get(button, 0) - self.device.now_ms))
        self.wait_until(when.SETTLED & when.heeds(self.number_of(button)))

    def number_of(self, button: Button) -> int:
        """Return the firmware's number for a button."""
        return self.probe.seat_count if button == "menu" else int(button)

    def tap(self, button: Button = 0, length_ms: float = 0) -> None:
        self.get_ready(button)
        self.reach(button, length_ms or self.press_ms)
        self.wait(_ANSWER_MS)
        self.settle()
        self.wait(_ANSWER_MS)

    def hold(self, button: Button) -> None:
        """Make the grown-up's hold."""
        self.get_ready(button)
        self.reach(button, _HOLD_MS)
        self.wait(_HOLD_MS + _FINGER_UP_MS)
        self.settle()

    def find(self, key: str) -> int:
        """Turn the menu's pages until this choice shows, and return its button."""
        for _ in range(_MOST_PAGES):
            offered = self.probe.offered
            if key in offered:
                return offered[key]
            if "more" not in offered:
                break
            self.tap(offered["more"])
        raise ValueError(f"the scene {self.scene} does not offer {key}")

    def choose(self, key: str) -> None:
        self.tap(self.find(key))

    def go_back(self) -> None:
        self.tap("menu" if self.probe.menu_is_wired else self.find("back"))

    def go_on(self) -> None:
        """Go on from the pause screen."""
        self.tap(0)

    def switch_on(self, language: str = "en") -> None:
        """Wait for the first screen. On a new handheld, also choose the language and try every button."""
        self.probe.wait_until(when.SETTLED)
        self.wait(500)
        if self.scene == "language":
            self.choose(language)
            self.try_every_button()

    def try_every_button(self) -> None:
        """Pass the self-test."""
        for button in range(self.probe.seat_count):
            self.tap(button)
        if self.probe.has_menu_button:
            self.tap("menu")
        self.wait_until(~when.scene("selftest") & when.SETTLED)

    def join(self, buttons: Sequence[int]) -> None:
        """Have exactly these buttons join, and wait for the next screen. Any player from an earlier visit leaves."""
        for button in buttons:
            if self.probe.faces.get(button) not in PEOPLE:
                self.tap(button)
        for button in self.probe.faces.keys() - set(buttons):
            while button in self.probe.faces:
                self.tap(button)
        self.wait_until(~when.scene("join") & when.SETTLED)

    def start(
        self,
        game: str,
        buttons: Sequence[int],
        roles: dict[int, int] | None = None,
        first: int = -1,
        even: bool = False,
    ) -> None:
        """Start a game from the menu. `even` is the answer, if the handheld asks whether to even the players out.

        `roles` has a button's age, from 0 to 2, or a robot's level, from 3 to 5. The firmware seats the robots.
        """
        roles = dict.fromkeys(buttons, -1) | (roles or {})
        people = [button for button, role in roles.items() if role < _FIRST_ROBOT]
        robots = [ROBOTS[role - _FIRST_ROBOT] for role in roles.values() if role >= _FIRST_ROBOT]
        self.choose(game)
        self.join(people)
        if self.scene == "robots":
            self.choose(robots.pop(0) if robots else ROBOTS[0])
        if self.scene == "even":
            self.choose("even_on" if even else "even_off")
        for robot in robots:
            self.choose("robots")
            self.choose(robot)
        self._set_ages({button: roles[button] for button in people if roles[button] >= 0})
        self.wait_for("starter")
        self.tap(people[0] if first < 0 else first)
        self.wait_for(game)

    def _set_ages(self, ages: dict[int, int]) -> None:
        if any(self.probe.age_at(button) != age for button, age in ages.items()):
            self.choose("head_starts")
            for button, age in ages.items():
                while self.probe.age_at(button) != age:
                    self.tap(button)


def spread_buttons(players: int, places: Sequence[int]) -> list[int]:
    """Buttons that seat this many people evenly round the handheld."""
    wanted = {2: (0, 2), 3: (0, 2, 4), 4: (0, 2, 3, 5), 5: (0, 1, 2, 3, 5)}.get(players, range(players))
    return sorted(places.index(place) for place in wanted) if len(places) == 6 else list(range(players))
