"""Takes the place of main.py: the firmware's buttons, referee and drawing, with no waiting between two races.

Each line of the plan is a race. Until it is decided, and for a while after, the rig draws without a break. A step is
the app's: poll, pass the events on, tick, draw, sleep.
"""

import gc
import json
from time import sleep_ms, ticks_diff, ticks_ms

from zvonek.play.bell import Play
from zvonek.screens.bell_table import BellTable
from zvonek.screens.kit import Kit

from zvonek.hw.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CARDS = ("BP", "elephant", "SL", "pig", "B")
_REST_MS = 2
_ROOM_FOR_A_RACE = 30_000
_OPENS_AT = 10_000  # on the game's clock


class Rig:
    def __init__(self, first_ticks: int) -> None:
        self.first_ticks = first_ticks
        self.kit = Kit(Board())
        self.buttons = self.kit.board.buttons
        self.table = BellTable(self.kit, list(range(len(self.kit.board.places))))
        self.drawn = 0

    def race(self, plan: "dict[str, Any]") -> "dict[str, Any]":
        players = plan["players"]
        play = self.deal(players, plan["out"])
        self.buttons.arm_only(sum((play.listening >> seat & 1) << players[seat] for seat in range(len(players))))
        presses = [0] * len(self.buttons.pins)
        winner = -1
        if gc.mem_free() < _ROOM_FOR_A_RACE:
            gc.collect()
        while True:
            self.buttons.poll()
            while (button := self.buttons.take()) >= 0:
                at = ticks_diff(self.buttons.ticks, self.first_ticks) - plan["opens"] + _OPENS_AT
                presses[button] += self.buttons.pressed
                if self.buttons.pressed and button in players and play.press(players.index(button), at) and winner < 0:
                    winner = players[play.seat]
                    self.buttons.arm_only(-1)
            now = ticks_diff(ticks_ms(), self.first_ticks)
            if now >= plan["ends"]:
                return {"winner": winner, "presses": presses, "load": plan["load"]}
            sleep_ms(self.draw(plan["load"]) if plan["opens"] <= now < plan["calm"] else _REST_MS)

    def deal(self, players: "list[int]", out: "list[int]") -> Play:
        """A table with a pig on it, whose presses count from _OPENS_AT. The seats that are `out` have no cards."""
        nobody = [0] * len(players)
        stacks = [[] if button in out else ["pig"] for button in players]
        first = next(seat for seat in range(len(stacks)) if stacks[seat])
        setup = {"buttons": players, "bots": nobody, "ages": nobody, "even": False, "tempo": 0, "options": {}}
        play = Play(dict(setup, first=(first + 1) % len(players)), self.kit.chance, {"stacks": stacks})
        play.resume(0)
        play.tick(play.due)
        for _ in players:
            play.turn_card(_OPENS_AT // 2)
        play.resume(_OPENS_AT // 2)  # a table that appears anew opens 100 ms later
        play.tick(play.due)
        play.shown(_OPENS_AT - 100)
        return play

    def draw(self, load: str) -> int:
        display, reveal = self.kit.display, self.table.reveal
        if load == "rest":
            return _REST_MS
        if load == "reveals":
            if reveal.pending:
                reveal.compose_band()
                return 0
            if self.drawn:
                reveal.show()
        elif display.pending:
            display.send_strip()
            return 0
        self.drawn += 1
        seat = self.drawn % len(self.table.cards)
        self.table.prepare(seat, _CARDS[self.drawn % len(_CARDS)])
        if load == "redrawing":
            self.table.cards[seat].changed()
            self.table.tags.each[seat].changed()
        return 0


def main() -> None:
    with open("zvonek-data/plan") as plan:
        rig = Rig(json.loads(plan.readline()))
        while line := plan.readline():
            print(json.dumps(rig.race(json.loads(line))))


main()
