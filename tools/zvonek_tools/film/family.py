"""Scripted people who play a game to its end, each at their own speed, with clumsy fingers and occasional mistakes."""

from importlib import import_module
from random import Random
from typing import Any, Protocol, cast

from zvonek.rules.common import RIGHT, WRONG
from zvonek_tools.film.hands import Hands
from zvonek_tools.probe import Value, when

_MISTAKES = 0.03  # This is the chance that somebody presses when the cards call for no press.
_SHORTEST_MS, _BRISK_MS, _LONGEST_MS = 50, 200, 2500
_SLOW_PRESSES = 0.15
_DOUBLE_TAPS = 0.1
_MASHING = 0.03  # This is the chance, at each card, that the sibling begins to mash a button.
_MASHING_MS = 1500


class Family:
    """The players of one game. What they do with each card is in that game's players.py."""

    def __init__(self, hands: Hands, seed: int = 0) -> None:
        self.hands = hands
        self.chance = Random(seed)
        setup = hands.probe.setup
        self.buttons: list[int] = setup["buttons"]
        self.people = [seat for seat, bot in enumerate(setup["bots"]) if not bot]
        self._game = hands.scene
        self._medians = [450 + 130 * rank for rank in range(len(self.buttons))]
        self.chance.shuffle(self._medians)
        # The sibling is too small to play, unless every button is taken.
        spare = [button for button in range(hands.probe.seat_count) if button not in self.buttons]
        self._siblings_button = spare[0] if spare else self.buttons[self.people[-1]]

    def play_to_the_winner(self) -> None:
        while self.act():
            pass
        self.hands.wait_for("winner")

    def act(self) -> bool:
        """Wait until presses count, and respond to the cards on the table. Returns False once the game is over."""
        self._until(when.LIVE)
        if self.hands.scene == self._game:
            if self.chance.random() < _MASHING:
                self._mash()
            players_of(self._game).act(self)
        return self.hands.scene == self._game

    def slips(self) -> bool:
        return self.chance.random() < _MISTAKES

    def press(self, seat: int, after_ms: float = 0) -> None:
        """Schedule a press of any length, which may be a double tap. A finger that is still down misses its chance."""
        chance, button = self.chance, self.buttons[seat]
        length_ms = chance.uniform(_SHORTEST_MS, _LONGEST_MS if chance.random() < _SLOW_PRESSES else _BRISK_MS)
        if self.hands.reach(button, length_ms, after_ms) and chance.random() < _DOUBLE_TAPS:
            self.hands.reach(button, _SHORTEST_MS, after_ms + length_ms + chance.uniform(50, 250))

    def race(self, seats: list[int]) -> None:
        slowest = 0.0
        for seat in seats:
            reaction = self._medians[seat] * self.chance.lognormvariate(0, 0.22)
            self.press(seat, reaction)
            slowest = max(slowest, reaction)
        self.hands.wait(slowest + 200)

    def answer(self, verdict: int, seats: list[int], table: Value[Any]) -> None:
        """Race if `verdict` calls for a press, and now and then by mistake. Otherwise wait until `table` changes."""
        shown = self.hands.probe.read(table)
        if verdict == RIGHT and seats:
            self.race(seats)
        elif verdict == WRONG and seats and self.slips():
            self.race([self.chance.choice(seats)])
        else:
            self.wait_for(~table.equals(shown))

    def wait_for(self, change: Value[bool]) -> None:
        """Wait for a change on the table, or else for a verdict or the end of the game."""
        self._until(~when.LIVE | change)

    def _mash(self) -> None:
        after_ms = 0.0
        while after_ms < _MASHING_MS:
            self.hands.reach(self._siblings_button, _SHORTEST_MS, after_ms)
            after_ms += self.chance.uniform(100, 250)

    def _until(self, condition: Value[bool]) -> None:
        self.hands.wait_until(~when.scene(self._game) | condition)


class Players(Protocol):
    """What a game's players.py provides."""

    CHANGES_ON_A_FLIP: Value[int]

    def act(self, family: Family) -> None:
        """Respond to the cards on the table, and return when they have changed."""


def players_of(game: str) -> Players:
    return cast(Players, import_module(f"zvonek_tools.games.{game}.players"))
