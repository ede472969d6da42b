"""Reads the running firmware's state, on the headless board or in a browser."""

import importlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from zvonek_tools.probe.places import CONTEXT, DISPLAY, PLAY, RACE, REFEREE, RULES, SCENE, SCENE_MODULE, TABLETOP, TAGS
from zvonek_tools.probe.scenes import SCENES
from zvonek_tools.probe.value import Value

T = TypeVar("T")
Rect = tuple[int, int, int, int]  # x, y, width and height

# MicroPython's collector is conservative, so a stale pointer may keep alive what is left from loading a module. Two
# readings of the same live objects differ by up to this much. The most that was measured is about 1,700 bytes.
STALE_BYTES = 3072

_SURVEY = Path(__file__).with_name("survey.py")
_NAMES = {module: name for name, module in SCENES.items()}
_RECT_OF = "(lambda item: (item.x, item.y, item.width, item.height))"


class Device(Protocol):
    def peek(self, expression: str) -> Any: ...

    def run_until(self, expression: str, timeout_ms: float) -> None: ...


@dataclass(frozen=True)
class Tag:
    """What a seat's tag shows. The tag is the coloured strip on the screen beside that seat's button."""

    button: int
    mark: str | None
    face: str | None
    void: str | None  # This picture hides the face, to show a void press.
    rocket: str | None
    number: int
    time: int  # It is -1 if no time shows.
    is_ahead: bool
    rect: Rect
    mark_corner: tuple[int, int]


class Race(NamedTuple):
    seat: int  # This seat won the race or, if a move has been made since, made that move.
    reaction_ms: int
    runner_up: int
    margin_ms: int


class Result(NamedTuple):
    buttons: list[int]
    scores: list[int]
    winners: list[int]


class Probe:
    def __init__(self, device: Device) -> None:
        self._device = device

    def read(self, value: Value[T]) -> T:
        return cast(T, self._device.peek(value.source))

    def wait_until(self, condition: Value[Any], timeout_ms: float = 10_000) -> None:
        """Run the firmware, and stop after the step that makes the condition true."""
        self._device.run_until(condition.source, timeout_ms)

    # These work in any scene.

    @property
    def scene(self) -> str:
        """The current scene's name in `SCENES`, or "" while the app is between two scenes."""
        return _NAMES.get(self._device.peek(SCENE_MODULE), "")

    @property
    def settings(self) -> dict[str, Any]:
        """The settings, in the form in which they are stored."""
        return self.read(Value[dict[str, Any]](f"{CONTEXT}.settings.data"))

    @property
    def seat_count(self) -> int:
        return self.read(Value[int](f"len({CONTEXT}.board.places)"))

    @property
    def has_menu_button(self) -> bool:
        return self.read(Value[int](f"{CONTEXT}.board.menu_button")) >= 0

    @property
    def menu_is_wired(self) -> bool:
        return self.read(Value[bool](f"{CONTEXT}.settings.menu_is_wired()"))

    @property
    def screen_size(self) -> tuple[int, int]:
        width, height = self._device.peek(f"{DISPLAY}.width, {DISPLAY}.height")
        return width, height

    @property
    def speaker_duty(self) -> int:
        """The PWM duty of the note that is sounding, from 0 to 65535."""
        return self.read(Value[int]("app.board.speaker._pwm.duty_u16()"))

    def layout(self, name: str) -> dict[str, Any]:
        return self.read(Value[dict[str, Any]](f"__import__('zvonek.draw.assets').draw.assets.layout({name!r})"))

    def free_heap(self, collect: bool = True) -> int:
        return int(self._device.peek(f"{collect} and __import__('gc').collect(), __import__('gc').mem_free()")[1])

    def heap_in_use(self) -> int:
        return int(self._device.peek("__import__('gc').collect(), __import__('gc').mem_alloc()")[1])

    def items(self) -> list[Any]:
        """List each item on the screen: its class, its rectangle, what it paints, and its children.

        Like `repaint`, this damages the items, so it is only for the headless board, where a peek runs in a fork.
        """
        return self._survey("tree")

    def repaint(self) -> list[tuple[Rect, int]]:
        """Repaint the screen, and list each strip's rectangle and checksum. This is only for the headless board."""
        return [(_rect(rect), checksum) for rect, checksum in self._survey("repaint")]

    def _survey(self, function: str) -> list[Any]:
        source = _SURVEY.read_text("utf-8")
        return self.read(Value[list[Any]](f"(lambda s: exec({source!r}, s) or s[{function!r}]({DISPLAY}))({{}})"))

    # These work in a menu.

    @property
    def choices(self) -> list[str]:
        """The keys of all the menu's own choices, on every page."""
        return self.read(Value[list[str]](f"[choice.key for choice in {SCENE}.choices()]"))

    @property
    def offered(self) -> dict[str, int]:
        """The button that takes each choice on the screen now, by the choice's key."""
        return self.read(Value[dict[str, int]](f"{{choice.key: button for button, choice in {SCENE}.shown.items()}}"))

    @property
    def ticked(self) -> list[str]:
        """The keys of the choices that have a tick, such as an option's current value."""
        return self.read(Value[list[str]](f"[choice.key for choice in {SCENE}.choices() if choice.badge == 'tick']"))

    @property
    def button_to_hold(self) -> int:
        return self.read(Value[int](f"{SCENE}.button"))

    @property
    def faces(self) -> dict[int, str]:
        """The faces of the players who have joined so far, by button, during the set-up."""
        party = f"{SCENE}.party"
        return dict(self._device.peek(f"[(button, {party}.face(button)) for button in {party}.buttons()]"))

    def age_at(self, button: int) -> int:
        """The age of the person at this button, during the set-up."""
        return self.read(Value[int](f"{SCENE}.party.age({button})"))

    # These work in a game.

    @property
    def setup(self) -> dict[str, Any]:
        """The game's set-up, in the form in which it is stored."""
        return self.read(Value[dict[str, Any]](f"{PLAY}.setup.to_json()"))

    @property
    def rules(self) -> Any:
        """A copy of the game's state, as an object of the rules library."""
        module, name, fields = self._device.peek(f"type({RULES}).__module__, type({RULES}).__name__, {RULES}.__dict__")
        copy = object.__new__(getattr(importlib.import_module(module), name))
        vars(copy).update(fields)
        return copy

    @property
    def unsaved_journal(self) -> bytes:
        return bytes(self._device.peek(f"list({PLAY}.journal.unsaved())"))

    @property
    def last_race(self) -> Race:
        return Race(*self._device.peek(f"{PLAY}.seat, {RACE}.reaction, {RACE}.runner_up, {RACE}.margin"))

    @property
    def photo_finish(self) -> bool:
        return self.read(Value[bool](f"{RACE}.photo_finish"))

    @property
    def best_reactions(self) -> list[int]:
        return self.read(Value[list[int]](f"{RACE}.best"))

    @property
    def head_starts(self) -> list[int]:
        return self.read(Value[list[int]](f"{REFEREE}.head_starts"))

    @property
    def card_appeared_ms(self) -> int:
        """The time since power-on at which the latest card was fully drawn, as the referee has it."""
        return self.read(Value[int](f"{REFEREE}.appeared - {CONTEXT}.clock.at(0)"))

    @property
    def card_rects(self) -> list[Rect]:
        """The rectangle of each seat's card, in a game in which each seat has one."""
        return [_rect(rect) for rect in self._device.peek(f"[{_RECT_OF}(card) for card in {TABLETOP}.cards]")]

    @property
    def tags(self) -> list[Tag]:
        known = f"[pair for sprites in {TAGS}._sprites.values() for pair in sprites.items()]"
        name = f"(lambda sprite: ([name for name, each in {known} if each is sprite] + [None])[0])"
        shown = f"t.button, [{name}(each) for each in (t.mark, t.face, t.void, t.rocket)], t.count, t.time, t.is_ahead"
        found = self._device.peek(f"[({shown}, {_RECT_OF}(t), t.x + t._look.mark_x) for t in {TAGS}.each]")
        return [
            Tag(button, mark, face, void, rocket, count, time, is_ahead, _rect(rect), (mark_x, rect[1]))
            for button, (mark, face, void, rocket), count, time, is_ahead, rect, mark_x in found
        ]

    @property
    def round_winner(self) -> str | None:
        """The face that shows as the winner of a round, if any does."""
        return self.read(Value[str | None](f"{TABLETOP}.round_winner.face and {TABLETOP}.round_winner.face.source[0]"))

    # These work after a game.

    @property
    def result(self) -> Result:
        """The game's result. It can be read only while the winner is shown."""
        result = f"{SCENE}.result"
        return Result(*self._device.peek(f"{result}.setup.buttons, {result}.scores, {result}.winners"))


def _rect(numbers: list[int]) -> Rect:
    x, y, width, height = numbers
    return x, y, width, height
