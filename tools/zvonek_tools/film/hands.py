"""Works the virtual handheld's menus as a person would. It reads the firmware's state, but acts only on the pins."""

from collections.abc import Callable, Sequence
from typing import Any

from zvonek.catalogue import GAMES
from zvonek.spec import GameSpec
from zvonek_tools.probe import Probe, Value, when
from zvonek_tools.virtual.bounce import Button
from zvonek_tools.virtual.handheld import Handheld, Timeout

_TAP_MS = 90
_HOLD_MS = 850
_GLANCE_MS = 70  # between two looks of a watcher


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

    def react(self, button: int, reaction_ms: int) -> None:
        """Press so that the referee's stopwatch reads exactly this, however long the card took to draw."""
        early_in_the_tick_ms = 0.02  # so that a stall cannot push its handler into the next
        at_ms = self.probe.card_appeared_ms + reaction_ms + early_in_the_tick_ms
        self.device.press(button, after_ms=at_ms - self.device.now_us / 1000, bounce=False)

    def wait_for_ring(self) -> None:
        """Until a hold's ring has been drawn five eighths full."""
        self.wait_until(when.ring_filled(5))
        self.wait(5)

    def move_to(self, entry: str | int) -> None:
        """Tap until the menu shows this entry."""
        entries = self.probe.entries
        for _ in range((entries.index(entry) - entries.index(self.probe.entry)) % len(entries)):
            self.tap()

    def choose(self, entry: str | int) -> None:
        self.move_to(entry)
        self.hold()

    def switch_on(self, language: str = "en") -> None:
        """From power-on to the first screen after those of a new handheld."""
        self.probe.wait_until(when.SETTLED)
        self.wait(500)
        if self.scene == "language":
            self.choose(language)
            self.wait(800)
            self.hold()

    def set_options(self, **notes: str) -> None:
        """From the menu and back to it. A value is named like its note in the language files."""
        self.choose("options")
        for option, note in notes.items():
            game = next((spec.name for spec in GAMES if option in _entries_of(spec)), None)
            if game:
                self.choose(game)
            self.move_to(option)
            for _ in range(5):
                if self.probe.note == note:
                    break
                self.hold()
            else:
                raise ValueError(f"the option {option} has no value {note}")
            if game:
                self.choose("back")
        self.choose("back")

    def use_preset(self, game: str, preset: str) -> None:
        """From the menu and back to it."""
        for entry in ("options", game, preset, "back", "back"):
            self.choose(entry)

    def quit(self) -> None:
        """From the pause to the menu."""
        self.choose("quit")
        self.choose("yes")

    def start(self, game: str, buttons: Sequence[int], roles: dict[int, int] | None = None, first: int = -1) -> None:
        """From the menu into a game. `roles` sets ages and computer players by button, as in `Probe.roles`."""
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


def _entries_of(spec: GameSpec) -> list[str]:
    return [option.key for option in spec.options]


def spread_buttons(players: int, places: Sequence[int]) -> list[int]:
    """Buttons that seat this many people evenly round the handheld."""
    wanted = {2: (0, 2), 3: (0, 2, 4), 4: (0, 2, 3, 5), 5: (0, 1, 2, 3, 5)}.get(players, range(players))
    return sorted(places.index(place) for place in wanted) if len(places) == 6 else list(range(players))
