"""Races through the whole firmware, in games rigged so that every card calls for a press."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from zvonek_tools.bench import tally, targets, timeline
from zvonek_tools.bench.contacts import FAULTS, Race
from zvonek_tools.boards import Board
from zvonek_tools.film.rigged import game_setup, rigged
from zvonek_tools.probe import Probe, Value, when
from zvonek_tools.virtual.handheld import Handheld, Timeout

RACES_IN_A_GAME = 10

_TEMPO_MS = 1500  # A verdict also shows for this long, and so does a cottage alarm before its hint.
_TICKS_WRAP = 2**30
_TAP_EVERY_MS = 300  # Tapping this often keeps a seat's presses void after a verdict.
# Head starts are compared in whole milliseconds, so a very close race between seats with different ones can go either
# way. Such seats press at least this far apart, after allowing for their head starts.
_CLEAR_GAP_US = 5000


def measure(files: Path, board: Board, count: int, seed: int) -> dict[str, Any]:
    """Run `count` races in one game, which the seed chooses.

    Every third seed gives the cottage game. Every fourth adds head starts, "even us out" and a computer player.
    """
    chance = Random(f"firmware {seed}")
    seats = len(board.device_config()["buttons"]["seats"])
    game = "cottage" if seed % 3 == 2 and seats > 2 else "bell"
    players = chance.randint(min(seats, 2 + (game == "cottage") + (seed % 4 == 1)), seats)
    setup = game_setup(game, sorted(chance.sample(range(seats), players)), tempo=_TEMPO_MS)
    if seed % 4 == 1:
        setup |= {"even": True, "ages": [chance.randrange(3) for _ in range(players)]}
        setup["bots"] = [0] * (players - 1) + [int(players > 2 + (game == "cottage"))]
    start: dict[str, Any] = {"stacks": [["pig"] * 2 * count] * players}
    if game == "cottage":
        start = {"pile": ["heart"] * (count + 1), "hands": [[]] * players, "dove": "heart"}
        setup["options"] = {"dove_moves": False}

    options: dict[str, Any] = {"seed": seed, "pictures": False, "trace": True, "timed": True}
    with rigged(files, board, setup, start, start_ms=_TICKS_WRAP - chance.randint(4000, 20_000), **options) as hands:
        timeline.follow(hands.device, game)
        racer = _Racer(hands.device, setup, chance)
        while racer.tally["races"] < count and racer.race():
            pass
        return {"tally": racer.tally, "feedback_us": racer.feedback_us, "timeline": timeline.read(hands.device)}


class _Racer:
    def __init__(self, device: Handheld, setup: dict[str, Any], chance: Random) -> None:
        self.tally: tally.Tally = Counter()
        # These are the slowest times from a press to its marker, keyed by whether the press's interrupt was lost.
        self.feedback_us = {False: 0, True: 0}
        self._device, self._setup, self._chance = device, setup, chance
        self._probe = Probe(device)
        self._buttons: list[int] = setup["buttons"]
        self._people = [button for button, bot in zip(self._buttons, setup["bots"], strict=True) if not bot]
        self._cottage = setup["game"] == "cottage"
        self._faults: dict[int, str] = {}  # This maps each button that is faulty in the coming race to its fault.

    def race(self) -> bool:
        """Run one race, from a table that has just gone live until the next does. Return False if play cannot go on."""
        device, chance = self._device, self._chance
        turn, heads = self._probe.rules.turn, self._probe.head_starts
        head_us = {button: head * 1000 for button, head in zip(self._buttons, heads, strict=True)}
        turner = self._buttons[turn] if self._cottage else -1
        racers = [button for button in self._people if button != turner and button not in self._faults]
        chance.shuffle(racers)
        self._show_a_card(turner)

        # Time the race to collide with drawing, as the next card is revealed or the witch walks. Otherwise time it
        # early, before a computer player could press.
        drawing = not self._setup["even"] and chance.random() < 0.8
        after_us = _TEMPO_MS * 1000 + chance.randint(-6000, 20_000) if drawing else chance.randint(110_000, 200_000)
        race = Race(targets.longest_stall_us(device.board))
        race.run(chance, racers, device.now_us + after_us)
        decided_us = self._press(race, head_us, turner)
        seen = len(device.trace)
        try:
            self._probe.wait_until(~when.LIVE, 3000)
        except Timeout:
            self.tally.update(races=1, wrong_winners=1)
            return False
        verdict_us = device.now_us
        tag = self._probe.tags[self._probe.last_race.seat]
        winner, over = tag.button, self._probe.rules.over
        if winner in self._people:
            marker = [e for e in device.trace[seen:] if e.window and e.window[:2] == tag.mark_corner][-1]
            feedback_us = marker.time_us + marker.duration_us - decided_us
            self.feedback_us[race.irq_lost] = max(self.feedback_us[race.irq_lost], feedback_us)
            self.tally.update(tally.conditions(race))
            self.tally.update(tally.verdict(race, winner, self._probe.photo_finish), with_head_starts=any(heads))
            self.tally.update(at_the_cottage=self._cottage, timed_to_meet_drawing=drawing)
        if not over:
            self._sit_out_the_verdict(verdict_us, turn)
        return not over

    def _show_a_card(self, turner: int) -> None:
        """Run until a card calls for a press. Faulty buttons go down while presses are still void; mashers tap on."""
        for button, fault in self._faults.items():
            if fault != "mashed":
                self._device.down(button, 20)
        if turner in self._people:
            self._device.press(turner, after_ms=750)
        self._tap_until(when.rules("turned") if self._cottage else when.rules("tops").contains("pig"))

    def _press(self, race: Race, head_us: dict[int, int], turner: int) -> int:
        """Schedule the race, with each seat delayed by its head start. Return when its winner becomes certain."""
        rivals = {button: head for button, head in head_us.items() if button != turner}
        delay_us = {button: head + _CLEAR_GAP_US * (head != head_us[race.winner]) for button, head in rivals.items()}
        race.edges = [edge._replace(time_us=edge.time_us + delay_us[int(edge.button)]) for edge in race.edges]
        pressed_us = {button: times[0] + delay_us[button] for button, times in race.presses.items()}
        decided_us = max(min(race.first_us + head, pressed_us.get(button, 2**62)) for button, head in rivals.items())

        start_us, end_us = race.first_us - 60_000, race.first_us + race.gap_us + 5000
        for button, fault in self._faults.items():
            if fault != "stuck":
                race.disturb(self._chance, button, fault, start_us, end_us)
            race.faults[button] = fault
            self._device.edges([(max(race.end_us, decided_us), button, 1)])
            for at_us in range(start_us - 100_000, self._device.now_us + 100_000, -_TAP_EVERY_MS * 1000):
                if fault == "mashed":
                    race.press(self._chance, button, at_us, 30_000)
        # Add a spike while the table calls for a press, so that it would win if the firmware took it for one.
        if self._chance.random() < 0.5:
            race.spike(self._chance, self._chance.choice([*rivals]), start_us + self._chance.randint(0, 30_000))
        self._device.edges(sorted(race.edges))
        return decided_us

    def _sit_out_the_verdict(self, verdict_us: int, turn: int) -> None:
        device, chance = self._device, self._chance
        next_turner = self._buttons[(turn + 1) % len(self._buttons)] if self._cottage else -1
        spare = [button for button in self._people if button != next_turner]
        void = chance.sample(spare, chance.randint(0, len(spare) - 2))
        # Games with head starts get no faulty buttons. The wait for a head start outlasts a masher's taps, so its next
        # tap would count as a ring.
        # Without a menu button, a button that stays down for so long would pause the game.
        faults = FAULTS if self._probe.menu_is_wired else ("mashed",)
        self._faults = {} if self._setup["even"] else {button: chance.choice(faults) for button in void}
        device.run((verdict_us - device.now_us) / 1000 + _TEMPO_MS - _TAP_EVERY_MS)
        self._tap_until(when.LIVE)

    def _tap_until(self, condition: Value[Any]) -> None:
        mashers = [button for button, fault in self._faults.items() if fault == "mashed"]
        for _ in range(20):
            for button in mashers:
                self._device.press(button, 30, after_ms=60)
            try:
                return self._probe.wait_until(condition, _TAP_EVERY_MS)
            except Timeout:
                pass
        return self._probe.wait_until(condition, 0)
