"""Visits every screen through the buttons. The manual's pictures and the tests' hashes come from here."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from zvonek.rules.common import MAX_PLAYERS
from zvonek_tools.boards import Board
from zvonek_tools.errors import ZvonekError
from zvonek_tools.film.hands import Hands, spread_buttons
from zvonek_tools.film.rigged import game_setup, rigged, store
from zvonek_tools.virtual.handheld import FirmwareError, Handheld

Stops = Iterator[tuple[str, Hands]]

IN_MOTION = frozenset({"bell-4-flight"})  # these differ when the firmware is a millisecond quicker or slower

_FRUIT = ["BP", "S", "PL", "L", "BS"]
_CARD_APPEARED = "[each.appeared for each in app.scene.play.__dict__.values() if hasattr(each, 'appeared')][0]"


class Tour:
    def __init__(self, files: Path, board: Board, language: str) -> None:
        self._files, self._board, self._language = files, board, language
        self._places = board.device_config()["buttons"]["places"]
        if len(self._places) < MAX_PLAYERS:
            raise ZvonekError(f"the tour seats {MAX_PLAYERS} players, so {board.name} must list that many seats")

    def stops(self) -> Stops:
        """The name of each screen, while the hands are at it with the panel up to date."""
        parts = [self._first_evening(), self._wrong_rings(), self._cottage_turn(), self._long_turn(), self._broken()]
        parts += [part(players) for players in range(2, 7) for part in (self._bell, self._cottage)]
        parts += [self._other_seating(places) for places in ((1, 4), (3, 4, 5))]
        for part in parts:
            for name, hands in part:
                hands.settle()
                yield name, hands

    def pictures(self) -> dict[str, Image.Image]:
        return {name: hands.device.picture() for name, hands in self.stops()}

    @contextlib.contextmanager
    def _rigged(self, game: str, buttons: list[int], start: dict[str, object], **changes: object) -> Iterator[Hands]:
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
            yield from _entries(hands, "options")
            hands.hold()
            yield from _lessons(hands)
            yield from _set_up(hands)
            hands.wait_for("asleep", 400_000)
            yield "asleep", hands

    def _broken(self) -> Stops:
        """A handheld that has lost one of its files."""
        with tempfile.TemporaryDirectory() as scratch:
            files = shutil.copytree(self._files, Path(scratch, "files"), ignore=shutil.ignore_patterns("menu.mpy"))
            store(files, "settings", {"language": self._language})
            with Handheld(files, self._board) as device:
                with contextlib.suppress(FirmwareError):
                    device.run(5000)
                hands = Hands(device)
                hands.wait_for("sorry")
                yield "sorry", hands

    def _bell(self, players: int) -> Stops:
        buttons = spread_buttons(players, self._places)
        tops = [*_FRUIT[: players - 1], "BP"]
        stacks = [[top] + ["B"] * (11 - seat // 2) for seat, top in enumerate(tops)]
        with self._rigged("bell", buttons, {"stacks": stacks}, options={"rounds": 1}) as hands:
            hands.wait_until("all(app.scene.play.game.tops)")
            yield f"bell-{players}", hands
            reaction, margin = {4: (620, 1), 5: (1280, 260)}.get(players, (620, 34))  # a photo finish; wide numbers
            _react(hands, buttons[-1], reaction)
            _react(hands, buttons[0], reaction + margin)
            hands.wait(reaction + 380)
            yield f"bell-{players}-right", hands
            if players == 4:
                hands.wait(930)
                yield "bell-4-flight", hands
            hands.wait_for("winner")
            yield f"winner-{players}", hands
            hands.wait_for("standings")
            yield f"standings-{players}", hands

    def _other_seating(self, places: tuple[int, ...]) -> Stops:
        buttons = sorted(self._places.index(place) for place in places)
        stacks = [[top, "B"] for top in ("PS", "monkey", "BL")[: len(places)]]
        with self._rigged("bell", buttons, {"stacks": stacks}) as hands:
            hands.wait_until("all(app.scene.play.game.tops)")
            yield "bell-across" if len(places) == 2 else "bell-in-a-row", hands

    def _wrong_rings(self) -> Stops:
        buttons = spread_buttons(4, self._places)
        tables = {
            "elephant": ["PS", "B", "L", "elephant"],
            "monkey": ["L", "BP", "S", "monkey"],
            "no-pair": ["BP", "B", "SL", "P"],
            "animal": ["BP", "B", "L", "elephant"],
            "pig": ["BP", "B", "L", "pig"],
        }
        for name, tops in tables.items():
            start: dict[str, object] = {"stacks": [[top, "B", "S"] for top in tops]}
            with self._rigged("bell", buttons, start, ages=[0, 2, 1, 0] if name == "pig" else [0] * 4) as hands:
                hands.wait_until("all(app.scene.play.game.tops)")
                _react(hands, buttons[1], 700)
                hands.wait(1100)
                yield f"bell-{name}", hands
                if name == "no-pair":
                    hands.wait(1400)
                    hands.device.press(buttons[1], after_ms=100)
                    hands.wait(2000)
                    yield "bell-out", hands

    def _cottage(self, players: int) -> Stops:
        buttons = spread_buttons(players, self._places)
        start: dict[str, object] = {"pile": ["star", "almond", "heart"], "hands": [["star"]] * players, "dove": "heart"}
        with self._rigged("cottage", buttons, start, ages=[0, 0, 0, 0, 1, 2][:players]) as hands:
            for _ in range(2):
                hands.wait(800)
                hands.tap(buttons[0])
            yield f"cottage-{players}", hands
            if players in (2, 6):
                hands.wait(800)
                hands.tap(buttons[0])
                hands.wait_for("winner")
                yield f"winners-{players}", hands
            if players == 6:
                hands.wait_for("standings")
                yield "standings-6-tied", hands

    def _cottage_turn(self) -> Stops:
        buttons = spread_buttons(3, self._places)
        pile = ["star", "almond", "star", "heart", "heart"] + ["star"] * 20
        with self._rigged("cottage", buttons, {"pile": pile, "hands": [["star"], [], []], "dove": "heart"}) as hands:
            yield "cottage-start", hands
            hands.wait(800)
            hands.tap(buttons[0])
            hands.tap(buttons[2])
            hands.wait(300)
            yield "cottage-false-grab", hands
            hands.wait(2000)
            hands.device.press(buttons[0], 900)
            _fill_ring(hands, "play")
            yield "cottage-stopping", hands
            hands.wait(700)
            yield "cottage-kept", hands
            hands.wait(1000)
            for _ in range(3):
                hands.wait(800)
                hands.tap(buttons[1])
            hands.wait(1900)
            yield "cottage-alarm", hands
            _react(hands, buttons[0], 2400)
            hands.wait(1000)
            yield "cottage-rescue", hands
            hands.wait(2000)
            hands.tap(buttons[1])
            yield "cottage-dove", hands

    def _long_turn(self) -> Stops:
        buttons = spread_buttons(2, self._places)
        pile = ["star", "almond"] * 4 + ["heart", "star"]
        with self._rigged("cottage", buttons, {"pile": pile, "hands": [["star"] * 12, []], "dove": "heart"}) as hands:
            for _ in pile[:-1]:
                hands.wait(800)
                hands.tap(buttons[0])
            yield "cottage-long-turn", hands
            hands.wait(1500)
            yield "cottage-caught", hands


def _react(hands: Hands, button: int, reaction_ms: int) -> None:
    """Press so that the referee's stopwatch reads exactly this, however long the card took to draw."""
    device = hands.device
    appeared_ms = device.peek(f"{_CARD_APPEARED} - app.kit.clock.at(0)")  # from power-on
    early_in_the_tick_ms = 0.02  # so that a stall cannot push its handler into the next
    device.press(button, after_ms=appeared_ms + reaction_ms + early_in_the_tick_ms - device.now_us / 1000, bounce=False)


def _fill_ring(hands: Hands, owner: str) -> None:
    """Wait until a hold's ring has been drawn five eighths full."""
    hands.wait_until(f"app.scene.{owner}.fill(app.kit.clock.now()) == 5")
    hands.wait(5)


def _entries(hands: Hands, prefix: str) -> Stops:
    """Ends on the last."""
    for entry in hands.see("entries"):
        hands.move_to(entry)
        yield f"{prefix}-{entry}", hands


def _lessons(hands: Hands) -> Stops:
    for game, moments in (("bell", _bell_lesson), ("cottage", _cottage_lesson)):
        hands.choose("lesson")
        hands.move_to(game)
        yield f"lessons-{game}", hands
        hands.hold()
        yield from moments(hands)


def _bell_lesson(hands: Hands) -> Stops:
    hands.wait(3000)
    yield "lesson-bell", hands
    hands.tap()
    yield "lesson-bell-right", hands
    hands.wait_until("app.scene.tops[0] == 'B'")
    hands.wait(1200)
    hands.tap()
    yield "lesson-bell-wrong", hands
    hands.device.press(0, 2300)
    hands.wait(2500)
    hands.choose("back")


def _cottage_lesson(hands: Hands) -> Stops:
    def hand_blinks() -> None:
        hands.wait_until("app.scene.wanted")
        hands.wait(500)  # the witch may be on her way
        hands.wait_until("100 < app.scene.now % 800 < 300")

    def tap_twice() -> None:
        for _ in range(2):
            hands.wait_until("app.scene.wanted")
            hands.tap()

    hand_blinks()
    yield "lesson-cottage", hands
    tap_twice()
    hands.wait_until("app.scene.wanted and 610 < app.scene.now % 1440 < 660")  # the ring is five eighths full
    yield "lesson-cottage-stop", hands
    hands.hold()
    hand_blinks()
    yield "lesson-cottage-alarm", hands
    hands.tap()
    tap_twice()
    hands.wait(2500)
    yield "lesson-cottage-caught", hands
    hand_blinks()
    yield "lesson-cottage-dove", hands
    hands.tap()
    hands.hold()
    hand_blinks()
    hands.tap()
    hands.wait_for("menu")


def _set_up(hands: Hands) -> Stops:
    hands.choose("bell")
    yield "join-empty", hands
    hands.tap(0)
    hands.device.press(0, 850)
    _fill_ring(hands, "gestures")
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
    yield "bell-head-starts", hands
    if hands.device.board.buttons.menu is not None:  # or else it pauses when nobody has pressed for long
        hands.device.press("menu")
    hands.wait_for("paused", 400_000)
    yield from _entries(hands, "paused")
    hands.hold()
    yield "menu-again", hands
