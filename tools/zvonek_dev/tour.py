"""Visits every screen through the buttons. The manual's pictures and the tests' hashes come from here."""

import contextlib
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from PIL import Image

from zvonek import catalogue
from zvonek.rules.common import MAX_PLAYERS
from zvonek_dev.hands import Hands
from zvonek_dev.rigging import altered_main, rigged
from zvonek_tools.boards import Board
from zvonek_tools.errors import ZvonekError
from zvonek_tools.film.rigged import game_setup, store
from zvonek_tools.game_list import NAMES
from zvonek_tools.virtual.handheld import Handheld

Stops = Iterator[tuple[str, Hands]]

LESSONS = tuple(spec.name for spec in catalogue.GAMES if spec.has_lesson)  # the games that have a lesson
# A screen with this suffix shows an animation, so its pixels depend on the firmware's exact timing.
IN_MOTION = "-flight"


class Tour:
    def __init__(self, files: Path, board: Board, language: str) -> None:
        self._files, self._board, self._language = files, board, language
        self.places = board.device_config()["buttons"]["places"]
        if len(self.places) < MAX_PLAYERS:
            raise ZvonekError(f"the tour seats {MAX_PLAYERS} players, so {board.name} must list that many seats")

    def stops(self) -> Stops:
        """Yield each screen's name and the hands, while that screen is shown and fully drawn."""
        for part in (
            self._first_evening(),
            self._best_time(),
            self._broken(),
            self._full_flash(),
            *(_tour_of(game).stops(self) for game in NAMES),
        ):
            for name, hands in part:
                hands.settle()
                yield name, hands

    def pictures(self) -> dict[str, Image.Image]:
        return {name: hands.device.picture() for name, hands in self.stops()}

    @contextlib.contextmanager
    def rigged(self, game: str, buttons: list[int], start: dict[str, object], **changes: object) -> Iterator[Hands]:
        setup = game_setup(game, buttons, **changes)
        with rigged(self._files, self._board, setup, start, {"language": self._language}) as hands:
            yield hands

    def _first_evening(self) -> Stops:
        with Handheld(self._files, self._board, held=[3]) as device:
            hands = Hands(device)
            hands.wait_for("language")
            hands.move_to(self._language)
            yield "language", hands
            hands.hold()
            yield "selftest", hands
            hands.wait(3500)
            yield "selftest-stuck", hands
            device.up(3)
            hands.hold()
            yield from _entries(hands, "menu")
            hands.hold()
            yield from _options(hands)
            yield from _lessons(hands)
            yield from _set_up(hands)
            hands.wait_for("asleep", 400_000)
            yield "asleep", hands

    def _best_time(self) -> Stops:
        with tempfile.TemporaryDirectory() as scratch:
            store(Path(scratch), "settings", {"language": self._language, "record": 412})
            with Handheld(self._files, self._board, storage=Path(scratch)) as device:
                hands = Hands(device)
                hands.switch_on()
                hands.choose("options")
                hands.move_to("record")
                yield "options-record", hands
                hands.hold()
                yield from _entries(hands, "clear")

    def _broken(self) -> Stops:
        """Visit the error screen, by making the speaker's driver fail when a button is tapped."""
        with tempfile.TemporaryDirectory() as scratch:
            store(Path(scratch), "settings", {"language": self._language})
            entry = altered_main(self._files, Path(scratch), "board.speaker.play = None")
            with Handheld(self._files, self._board, storage=Path(scratch), entry=entry, may_fail=True) as device:
                hands = Hands(device)
                hands.switch_on()
                hands.tap()
                hands.wait_for("sorry")
                yield "sorry", hands

    def _full_flash(self) -> Stops:
        with Handheld(self._files, self._board) as device:
            hands = Hands(device)
            hands.switch_on(self._language)
            device.fill_flash()
            hands.start(NAMES[0], [0, 3])
            hands.wait(100)
            yield "not-saved", hands
            # Without a menu button, the game pauses only after a long idle time.
            if self._board.buttons.menu is not None:
                device.press("menu")
            hands.wait_for("paused", 400_000)
            yield "paused-not-saved", hands


class GameTour(Protocol):
    """What a game's tour.py provides."""

    def stops(self, tour: Tour) -> Stops: ...

    def lesson_stops(self, hands: Hands) -> Stops:
        """Go from the lesson's start to the menu. Only a game with a lesson needs this."""


def _tour_of(game: str) -> GameTour:
    return cast(GameTour, import_module(f"zvonek_dev.games.{game}.tour"))


def _entries(hands: Hands, prefix: str) -> Stops:
    """Visit every entry of the current menu, and stay on the last."""
    for entry in hands.probe.entries:
        hands.move_to(entry)
        yield f"{prefix}-{entry}", hands


def _options(hands: Hands) -> Stops:
    for entry in hands.probe.entries:
        hands.move_to(entry)
        yield f"options-{entry}", hands
        if entry in NAMES:
            hands.hold()
            yield from _entries(hands, f"options-{entry}")
            hands.hold()
    hands.hold()


def _lessons(hands: Hands) -> Stops:
    for game in LESSONS:
        hands.choose("lesson")
        hands.move_to(game)
        yield f"lessons-{game}", hands
        hands.hold()
        yield from _tour_of(game).lesson_stops(hands)


def _set_up(hands: Hands) -> Stops:
    hands.choose(NAMES[0])
    yield "join-empty", hands
    hands.tap(0)
    hands.device.press(0, 850)
    hands.wait_for_hold_progress()
    yield "join", hands
    hands.wait(500)
    yield from _entries(hands, "opponent")
    hands.choose("snail")
    hands.choose("players")
    for button, holds in ((0, 2), (1, 1), (2, 2), (4, 5)):
        for _ in range(holds):
            hands.choose(button)
    yield "players", hands
    hands.choose("even")
    yield "players-even", hands
    hands.choose("done")
    yield "starter", hands
    hands.hold()
    yield f"{NAMES[0]}-head-starts", hands
    # Without a menu button, the game pauses only after a long idle time.
    if hands.device.board.buttons.menu is not None:
        hands.device.press("menu")
    hands.wait_for("paused", 400_000)
    yield from _entries(hands, "paused")
    hands.hold()
    yield from _entries(hands, "quit")
    hands.hold()
    yield "menu-again", hands
