"""What the device writes under `notes`: who sat where, and how fast they were.

Notes may hold anything, so whatever is not well-formed is passed over, never refused.
"""

from typing import Any, TypeGuard

from zvonek_tools.seats import COLOUR_NAMES

_BOT_LEVELS = 3
_MAX_MS = 10**9


def _within(value: object, low: int, high: int) -> TypeGuard[int]:
    return type(value) is int and low <= value <= high


def _for_each_seat(value: object, players: int, low: int, high: int) -> list[int]:
    if isinstance(value, list) and len(value) == players and all(_within(item, low, high) for item in value):
        return value
    return []


class Notes:
    def __init__(self, notes: object, players: int) -> None:
        given: dict[str, Any] = notes if isinstance(notes, dict) else {}
        buttons = _for_each_seat(given.get("buttons"), players, 1, len(COLOUR_NAMES))
        self._buttons = buttons if len(set(buttons)) == players else []
        self._bots = _for_each_seat(given.get("bots"), players, 0, _BOT_LEVELS)
        presses = given.get("presses")
        self._presses: dict[int, dict[str, Any]] = {
            press["move"]: press
            for press in (presses if isinstance(presses, list) else [])
            if isinstance(press, dict) and type(press.get("move")) is int
        }
        self.names = [COLOUR_NAMES[button - 1].title() for button in self._buttons] or [
            f"Seat {seat + 1}" for seat in range(players)
        ]

    def introduction(self, seat: int) -> str:
        """The player's name, followed by their seat, button and computer level where the notes give them."""
        facts = [f"seat {seat + 1}", f"button {self._buttons[seat]}"] if self._buttons else []
        if self._bots and self._bots[seat]:
            facts.append(f"computer, level {self._bots[seat]}")
        return f"{self.names[seat]} ({', '.join(facts)})" if facts else self.names[seat]

    def timing(self, move: int) -> str:
        """Words to follow "rings" or "grabs" in that move (counted from 1), or nothing."""
        press = self._presses.get(move, {})
        words = ""
        if _within(reaction := press.get("reaction_ms"), 0, _MAX_MS):
            words += f" after {reaction} ms"
        if _within(head_start := press.get("head_start_ms"), 1, _MAX_MS):
            words += f" with a head start of {head_start} ms"
        if _within(runner_up := press.get("runner_up"), 1, len(self.names)):
            rival = self.names[runner_up - 1]
            if press.get("photo_finish") is True:
                words += f", in a photo finish with {rival}"
            elif _within(margin := press.get("margin_ms"), 0, _MAX_MS):
                words += f", {margin} ms ahead of {rival}"
            else:
                words += f", ahead of {rival}"
        return words
