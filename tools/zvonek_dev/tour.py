"""Visits every screen through the buttons. The manual's pictures and the tests' hashes come from here."""

import contextlib
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from PIL import Image

from zvonek import catalogue
from zvonek.engine.setup import PEOPLE, ROBOTS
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
        self._settings = {"language": language, "wired": board.device_config()["buttons"]["optional"]}
        if len(self.places) < MAX_PLAYERS:
            raise ZvonekError(f"the tour seats {MAX_PLAYERS} players, so {board.name} must list that many seats")

    def stops(self) -> Stops:
        """Yield each screen's name and the hands, while that screen is shown and fully drawn."""
        for part in (
            self._first_evening(),
            self._best_time(),
            self._present(),
            self._just_the_bell(),
            self._two_buttons(),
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
    def rigged(
        self, game: str, buttons: list[int], start: dict[str, object], shows_times: bool = False, **changes: object
    ) -> Iterator[Hands]:
        setup = game_setup(game, buttons, **changes)
        with rigged(self._files, self._board, setup, start, self._settings | {"times": shows_times}) as hands:
            yield hands

    def _first_evening(self) -> Stops:
        with Handheld(self._files, self._board, held=[3]) as device:
            hands = Hands(device)
            hands.wait_for("language")
            yield "language", hands
            hands.choose(self._language)
            yield "selftest", hands
            hands.wait(3500)
            yield "selftest-stuck", hands
            device.up(3)
            hands.wait(100)
            hands.try_every_button()
            yield "menu", hands
            hands.wait(4500)
            yield "menu-hint", hands
            yield from _options(hands)
            yield from _lessons(hands)
            yield from _set_up(hands)
            hands.wait_for("asleep", 400_000)
            yield "asleep", hands

    def _best_time(self) -> Stops:
        with self._switched_on(settings={"record": 412}) as hands:
            hands.open_options()
            hands.choose("record")
            yield "options-record", hands
            hands.choose("clear")
            yield "clear", hands

    @contextlib.contextmanager
    def _switched_on(self, **stored: dict[str, Any]) -> Iterator[Hands]:
        """Start a handheld that has these stored files. Its settings are added to the tour's."""
        with tempfile.TemporaryDirectory() as scratch:
            for name, data in (stored | {"settings": self._settings | stored.get("settings", {})}).items():
                store(Path(scratch), name, data)
            with Handheld(self._files, self._board, storage=Path(scratch)) as device:
                hands = Hands(device)
                hands.switch_on()
                yield hands

    def _present(self) -> Stops:
        """Visit the greeting and the shelves. Only the site's page can draw names, so this family has none."""
        people = [{"face": face, "age": 0} for face in PEOPLE[:4]]
        shelves = {
            PEOPLE[0]: {"crowns": 4, "best": 640, "robots": ["snail"]},
            PEOPLE[1]: {"crowns": 120, "best": 401, "robots": list(ROBOTS)},
        }
        family = {"people": people, "greeting": {"text": "?"}}
        with self._switched_on(family=family, shelves=shelves, settings={"times": True}) as hands:
            yield "greeting" + IN_MOTION, hands
            hands.wait_for("menu")
            hands.open_options()
            hands.choose("greets")
            yield "options-greets", hands
            hands.go_back()
            hands.choose("shelves")
            yield "shelves", hands
            for name, face in (("shelf", PEOPLE[0]), ("shelf-full", PEOPLE[1])):
                hands.choose(face)
                yield name, hands
                hands.tap()
            hands.choose("clear")
            yield "shelves-clear", hands
            hands.choose(PEOPLE[0])
            yield "shelf-clear", hands

    def _just_the_bell(self) -> Stops:
        with self._switched_on(settings={"ages": {PEOPLE[0]: 2, PEOPLE[1]: 1}}) as hands:
            hands.choose("just_bell")
            yield "just-bell", hands
            for place, button in enumerate((2, 0, 4, 5, 3, 1)):
                hands.device.press(button, 2900 if button == 1 else 80, after_ms=150 * place)
            hands.wait(1350)
            yield "just-bell-rung", hands
            hands.wait(2400)
            yield "just-bell-held", hands

    def _two_buttons(self) -> Stops:
        """Visit the screens that differ when only two seats' buttons are there, and no menu button."""
        with tempfile.TemporaryDirectory() as scratch:
            store(Path(scratch), "settings", self._settings)
            unwire = "app.context.settings._unseen = [2, 3, 4, 5, 6]"
            with Handheld(
                self._files, self._board, storage=Path(scratch), entry=altered_main(self._files, Path(scratch), unwire)
            ) as device:
                hands = Hands(device)
                hands.switch_on()
                yield "two-buttons-menu", hands
                hands.choose("options")
                yield "two-buttons-options", hands
                hands.tap(0 if hands.probe.button_to_hold else 1)
                hands.start(NAMES[0], [0, 1])
                yield "two-buttons-how-to-pause", hands
                hands.pause()
                yield "two-buttons-paused", hands

    def _broken(self) -> Stops:
        """Visit the error screen, by making the speaker's driver fail when a button is tapped."""
        with tempfile.TemporaryDirectory() as scratch:
            store(Path(scratch), "settings", self._settings)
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
            hands.pause()
            yield "paused-not-saved", hands


class GameTour(Protocol):
    """What a game's tour.py provides."""

    def stops(self, tour: Tour) -> Stops: ...

    def lesson_stops(self, hands: Hands) -> Stops:
        """Go from the lesson's start to the menu. Only a game with a lesson needs this."""


def _tour_of(game: str) -> GameTour:
    return cast(GameTour, import_module(f"zvonek_dev.games.{game}.tour"))


def _pages(hands: Hands, name: str) -> Stops:
    """Visit every page of the current menu. The first has the name itself, and the others a number after it."""
    first, page = hands.probe.offered, 1
    yield name, hands
    while "more" in first:
        hands.choose("more")
        if hands.probe.offered == first:
            return
        page += 1
        yield f"{name}-{page}", hands


def _options(hands: Hands, name: str = "options") -> Stops:
    """Visit the current list of options, and each page that it leads to. Then go back."""
    if name == "options":
        hands.open_options()
    yield from _pages(hands, name)
    for key in hands.probe.choices:
        if key != "selftest":
            hands.choose(key)
            if key in NAMES:
                yield from _options(hands, f"{name}-{key}")
            else:
                yield from _pages(hands, f"{name}-{key}")
                hands.go_back()
    hands.go_back()


def _lessons(hands: Hands) -> Stops:
    for game in LESSONS:
        hands.choose(f"{game}_lesson")
        yield from _tour_of(game).lesson_stops(hands)


def _set_up(hands: Hands) -> Stops:
    hands.choose(NAMES[0])
    yield "join-empty", hands
    hands.tap(0)
    hands.wait_for("robots")
    yield "robots", hands
    hands.choose("snail")
    yield "starter-alone", hands
    hands.choose("robots")
    yield "robots-again", hands
    hands.choose("snail")
    hands.go_back()
    for button in (1, 5):
        hands.tap(button)
    hands.wait(1550)
    yield "join", hands
    hands.wait_for("even")
    yield "even", hands
    hands.choose("even_on")
    yield "extras", hands
    hands.choose("head_starts")
    for button in (0, 0, 1):
        hands.tap(button)
    yield "head-starts", hands
    hands.wait_for("extras")
    hands.choose("robots")
    hands.choose("no_robot")
    yield "starter", hands
    hands.tap(0)
    yield f"{NAMES[0]}-head-starts", hands
    hands.pause()
    yield "paused", hands
    hands.open_options()
    yield "pause-options", hands
    hands.choose("quit")
    button = hands.probe.button_to_hold
    hands.get_ready(button)
    hands.reach(button, 3200)
    hands.wait(1650)
    yield "quit", hands
    hands.wait_for("menu")
    hands.wait(500)
    yield "menu-again", hands
