"""Visits every screen through the buttons. The manual's pictures and the tests' hashes come from here."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from zvonek_tools.boards import Board
from zvonek_tools.film.hands import Hands, spread_buttons
from zvonek_tools.film.rigged import game_setup, rigged
from zvonek_tools.virtual.handheld import Handheld

Stops = Iterator[tuple[str, Hands]]

_FRUIT = ["BP", "S", "PL", "L", "BS"]


class Tour:
    def __init__(self, files: Path, board: Board, language: str) -> None:
        self._files, self._board, self._language = files, board, language
        self._places = board.device_config()["buttons"]["places"]

    def stops(self) -> Stops:
        """The name of each screen, while the hands are at it with the panel up to date."""
        parts = [self._first_evening(), self._wrong_rings(), self._cottage_turn()]
        parts += [part(players) for players in range(2, 7) for part in (self._bell, self._cottage)]
        parts += [self._other_seating(places) for places in ((1, 4), (3, 4, 5))]
        for part in parts:
            for name, hands in part:
                hands.settle()
                yield name, hands

    def pictures(self) -> dict[str, Image.Image]:
        return {name: hands.device.picture() for name, hands in self.stops()}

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
            hands.choose("options")
            yield from _entries(hands, "options")
            hands.choose("back")
            yield from _lessons(hands)
            yield from _set_up(hands)
            hands.wait_for("asleep", 400_000)
            yield "asleep", hands

    def _bell(self, players: int) -> Stops:
        buttons = spread_buttons(players, self._places)
        tops = [*_FRUIT[: players - 1], "BP"]
        stacks = [[top] + ["B"] * (11 - seat // 2) for seat, top in enumerate(tops)]
        for hands in self._rigged("bell", buttons, {"stacks": stacks}, options={"rounds": 1}):
            hands.wait_until("all(app.scene.play.game.tops)")
            yield f"bell-{players}", hands
            hands.device.press(buttons[-1], after_ms=620)
            hands.device.press(buttons[0], after_ms=621 if players == 4 else 654)
            hands.wait(1000)
            yield f"bell-{players}-right", hands
            hands.wait(930)
            yield f"bell-{players}-flight", hands
            hands.wait_for("winner")
            yield f"winner-{players}", hands
            hands.wait_for("standings")
            yield f"standings-{players}", hands

    def _other_seating(self, places: tuple[int, ...]) -> Stops:
        buttons = sorted(self._places.index(place) for place in places)
        stacks = [[top, "B"] for top in ("PS", "monkey", "BL")[: len(places)]]
        for hands in self._rigged("bell", buttons, {"stacks": stacks}):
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
            for hands in self._rigged("bell", buttons, start, ages=[0, 2, 1, 0] if name == "pig" else [0] * 4):
                hands.wait_until("all(app.scene.play.game.tops)")
                hands.device.press(buttons[1], after_ms=700)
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
        for hands in self._rigged("cottage", buttons, start):
            for _ in range(2):
                hands.wait(800)
                hands.tap(buttons[0])
            yield f"cottage-{players}", hands
            if players in (2, 6):
                hands.wait(800)
                hands.tap(buttons[0])
                hands.wait_for("winner")
                yield f"winners-{players}", hands
                hands.wait_for("standings")
                yield f"standings-{players}-tied", hands

    def _cottage_turn(self) -> Stops:
        buttons = spread_buttons(3, self._places)
        pile = ["star", "almond", "star", "heart", "heart"] + ["star"] * 20
        for hands in self._rigged("cottage", buttons, {"pile": pile, "hands": [["star"], [], []], "dove": "heart"}):
            yield "cottage-start", hands
            hands.wait(800)
            hands.tap(buttons[0])
            hands.tap(buttons[2])
            yield "cottage-false-grab", hands
            hands.wait(2000)
            hands.device.press(buttons[0], 900)
            hands.wait(600)
            yield "cottage-stopping", hands
            hands.wait(250)
            yield "cottage-kept", hands
            hands.wait(1000)
            for _ in range(3):
                hands.wait(800)
                hands.tap(buttons[1])
            hands.wait(1900)
            yield "cottage-alarm", hands
            hands.tap(buttons[0])
            hands.wait(300)
            yield "cottage-rescue", hands
            hands.wait(2000)
            hands.tap(buttons[1])
            yield "cottage-dove", hands


def _entries(hands: Hands, prefix: str) -> Stops:
    for entry in hands.see("entries"):
        yield f"{prefix}-{entry}", hands
        hands.tap()


def _lessons(hands: Hands) -> Stops:
    for game, wait_ms in (("bell", 3000), ("cottage", 100)):
        hands.choose("lesson")
        hands.move_to(game)
        yield f"lessons-{game}", hands
        hands.hold()
        hands.wait(wait_ms)
        yield f"lesson-{game}", hands
        hands.device.press(0, 2300)
        hands.wait(2500)
        hands.choose("back")


def _set_up(hands: Hands) -> Stops:
    hands.choose("bell")
    yield "join-empty", hands
    hands.tap(0)
    hands.device.press(0, 850)
    hands.wait(580)
    yield "join", hands
    hands.wait(500)
    yield from _entries(hands, "opponent")
    hands.hold()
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
    hands.wait_for("paused", 400_000)
    yield from _entries(hands, "paused")
    hands.choose("quit")
    yield "menu-again", hands
