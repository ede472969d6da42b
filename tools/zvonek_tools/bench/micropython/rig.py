"""A test rig that runs in place of main.py: the firmware's buttons, referee and drawing, with no wait between races.

The host writes a plan. Its first line is the first value of ticks_ms, and each further line describes a race. Until a
race is decided, and for a while after, the rig draws without a break, unless the race's load is "rest". Each step does
what the app's main loop does: it polls the buttons, passes their presses on, draws and sleeps.
"""

import gc
import json
from time import sleep_ms, ticks_diff, ticks_ms
from typing import Any

from zvonek.context import Context
from zvonek.engine.game_loop import GameLoop
from zvonek.engine.setup import Setup
from zvonek.games.bell.play import BellPlay
from zvonek.games.bell.tabletop import BellTabletop
from zvonek.hw.board import Board

_CARDS = ("BP", "elephant", "SL", "pig", "B")
_REST_MS = 2
_OPENS_AT = 10_000  # Presses count from this time on the game's own clock.


class Rig:
    def __init__(self, first_ticks: int) -> None:
        self.first_ticks = first_ticks
        board = Board()
        self.context = Context(board, {})
        self.buttons = board.buttons
        self.tabletop = BellTabletop(self.context, list(range(len(board.places))), _CARDS)
        self.drawn = 0

    def race(self, plan: dict[str, Any]) -> dict[str, Any]:
        players = plan["players"]
        loop = self.deal(players, plan["out"])
        self.buttons.arm_only(sum((loop.listening >> seat & 1) << players[seat] for seat in range(len(players))))
        presses = [0] * len(self.buttons.pins)
        winner = -1
        gc.collect()
        gc.disable()  # The firmware does the same for as long as a race can be on.
        while True:
            self.buttons.poll()
            while (button := self.buttons.take()) >= 0:
                at = ticks_diff(self.buttons.ticks, self.first_ticks) - plan["opens"] + _OPENS_AT
                presses[button] += self.buttons.pressed
                if self.buttons.pressed and button in players:
                    event = loop.press(players.index(button), at, self.buttons.doubt_ms)
                    if event and winner < 0:
                        winner = players[loop.play.seat]
                        self.buttons.arm_only(-1)
            now = ticks_diff(ticks_ms(), self.first_ticks)
            if now >= plan["ends"]:
                gc.enable()
                photo_finish = loop.play.race.photo_finish
                return {"winner": winner, "photo_finish": photo_finish, "presses": presses, "load": plan["load"]}
            sleep_ms(self.draw(plan["load"]) if plan["opens"] <= now < plan["calm"] else _REST_MS)

    def deal(self, players: list[int], out: list[int]) -> GameLoop:
        """Deal a table with a pig on it, where presses count from _OPENS_AT. The buttons in `out` get no cards."""
        nobody = [0] * len(players)
        stacks = [[] if button in out else ["pig"] for button in players]
        first = next(seat for seat in range(len(stacks)) if stacks[seat])
        setup = Setup("bell", players, nobody, nobody, (first + 1) % len(players), tempo=0)
        setup.options = {"ending": "all-cards"}  # The last round would begin with a break in play.
        play = BellPlay(setup, self.context.chance, {"stacks": stacks})
        loop = GameLoop(play)
        loop.resume(0)
        loop.tick(loop.due)
        for _ in players:
            play.turn_card(_OPENS_AT // 2)
        # Resume once more, so that the pig counts as newly shown. Presses then count from 100 ms after `shown`.
        loop.resume(_OPENS_AT // 2)
        loop.tick(loop.due)
        loop.shown(_OPENS_AT - 100)
        return loop

    def draw(self, load: str) -> int:
        display, reveal = self.context.display, self.tabletop.reveal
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
        seat = self.drawn % len(self.tabletop.cards)
        self.tabletop.prepare(seat, _CARDS[self.drawn % len(_CARDS)])
        if load == "redrawing":
            self.tabletop.cards[seat].changed()
            self.tabletop.tags.each[seat].changed()
        return 0


def race_as_planned() -> None:
    with open("zvonek-data/plan") as plan:
        rig = Rig(json.loads(plan.readline()))
        while line := plan.readline():
            print(json.dumps(rig.race(json.loads(line))))
