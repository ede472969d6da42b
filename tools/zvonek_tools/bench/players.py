"""Simulated people at a real `Play`, with no screen: the clock jumps from one press or due time to the next."""

import heapq
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from zvonek.play import bell, cottage
from zvonek.play.chance import Chance
from zvonek.play.events import CARD, LIVE, OUT, OVER, PAUSE, RIGHT, WRONG

from zvonek.rules import common
from zvonek.rules.cottage import ALARM, DOVE

SPREAD = 0.25  # of the logarithm of a reaction time
TAP_MS = 20
HOLD_MS = 750
THINK_MS = 900  # the median time before a move on one's own turn in the cottage game
READY_MS = 700  # and the least, since sooner presses can be void
LONGEST_GAME_MS = 3 * 3600 * 1000  # a blind player whose last card is a pig can win it back for ever

_PLAYS = {"bell": bell.Play, "cottage": cottage.Play}


@dataclass(frozen=True)
class Honest:
    """Looks at the table, and presses when it calls for that."""

    median_ms: int
    blunders: float = 0.0  # the share of other cards that are pressed for as well
    stops_within_ms: int | None = None  # holds back a press that would come later than this after the verdict
    dawdle_ms: int = 0
    dawdle_rounds: int = 0


@dataclass(frozen=True)
class Masher:
    """Presses again and again, whatever shows; each gap varies by a tenth."""

    period_ms: int


@dataclass(frozen=True)
class Guesser:
    """Presses a fixed time after a card appears, without looking at it."""

    delay_ms: int
    careful: bool = False  # bell: only after one's own card, to dodge the bar; cottage: only with nothing to lose
    share: float = 1.0  # of the cards


Player = Honest | Masher | Guesser


class Simulation:
    """One game. In the cottage game everyone plays their own turn alike: two cards, stop, and leave the dove."""

    def __init__(self, setup: dict[str, Any], players: Sequence[Player], seed: str) -> None:
        self.play: Any = _PLAYS[setup["game"]](setup, Chance(random.Random(seed).randbytes))
        self.rounds = 0
        self.now = 0
        self._players = players
        # One stream a seat, so that two cases with the same seed differ by little more than their players.
        self._luck = [random.Random(f"{seed} {seat}") for seat in range(len(players))]
        self._cottage = setup["game"] == "cottage"
        self._edges: list[tuple[int, int, bool]] = []  # (time, seat, goes down), a heap
        self._reaching = [-1] * len(players)  # when the press that each honest finger is on its way to will land

    def share_of_win(self, seat: int) -> float:
        """Play until it is known: 1 for a win, a part for a shared one, else 0."""
        play, edges = self.play, self._edges
        play.resume(0)
        for masher, player in enumerate(self._players):
            if isinstance(player, Masher):
                heapq.heappush(edges, (self._luck[masher].randrange(player.period_ms), masher, True))
        while self.now < LONGEST_GAME_MS:
            if edges and edges[0][0] <= play.due:
                event = self._next_edge()
            else:
                self.now = max(self.now, play.due)
                event = play.tick(self.now)
            if event in (CARD, LIVE):
                play.shown(self.now)
                self._look(event == CARD)
            elif event == PAUSE:
                play.resume(self.now)
            elif event == OVER:
                break
            elif event in (RIGHT, WRONG, OUT):
                if not self._cottage and play.game.out[seat]:
                    return 0.0
                if event != OUT:
                    self._see_verdict(event)
        winners = common.leaders(play.game.scores())
        return winners.count(seat) / len(winners)

    def _next_edge(self) -> int:
        self.now, seat, down = heapq.heappop(self._edges)
        player = self._players[seat]
        if not down:
            return int(self.play.release(seat, self.now))
        if isinstance(player, Masher) and self._reaching[seat] != self.now:
            gap = round(player.period_ms * self._luck[seat].uniform(0.9, 1.1))
            heapq.heappush(self._edges, (self.now + gap, seat, True))
            if self._cottage and seat == self.play.game.turn:
                return 0
            heapq.heappush(self._edges, (self.now + TAP_MS, seat, False))
        return int(self.play.press(seat, self.now))

    def _look(self, new_card: bool) -> None:
        game = self.play.game
        turner = self.play.seat
        calls = game.phase == ALARM if self._cottage else game.verdict() == common.RIGHT
        for seat, player in enumerate(self._players):
            rng = self._luck[seat]
            if self._cottage and seat == turner:
                if not calls and not game.over:
                    self._take_turn(seat)
            elif isinstance(player, Honest):
                wants = calls or (player.blunders and new_card and rng.random() < player.blunders)
                if wants and self._reaching[seat] < self.now:
                    dawdle = player.dawdle_ms if self.rounds < player.dawdle_rounds else 0
                    self._press(seat, round(player.median_ms * rng.lognormvariate(0, SPREAD)) + dawdle)
            elif isinstance(player, Guesser):
                if self._cottage:
                    chosen = new_card and not (player.careful and game.hands[seat])
                else:
                    chosen = not player.careful or (new_card and seat == turner)
                if chosen and rng.random() < player.share:
                    self._press(seat, player.delay_ms)

    def _take_turn(self, seat: int) -> None:
        game = self.play.game
        self._withdraw(seat)
        think = round(THINK_MS * self._luck[seat].lognormvariate(0, SPREAD))
        self._press(seat, max(think, READY_MS), HOLD_MS if game.phase == DOVE or len(game.turned) >= 2 else TAP_MS)

    def _see_verdict(self, event: int) -> None:
        self.rounds += event == RIGHT
        for seat, player in enumerate(self._players):
            limit = player.stops_within_ms if isinstance(player, Honest) else None
            if limit is not None and self._reaching[seat] > self.now + limit:
                self._withdraw(seat)

    def _press(self, seat: int, delay: int, length: int = TAP_MS) -> None:
        self._reaching[seat] = at = self.now + delay
        heapq.heappush(self._edges, (at, seat, True))
        heapq.heappush(self._edges, (at + length, seat, False))

    def _withdraw(self, seat: int) -> None:
        """Call off a press that has not landed; its release then means nothing."""
        edge = (self._reaching[seat], seat, True)
        if edge in self._edges:
            self._edges.remove(edge)
            heapq.heapify(self._edges)
        self._reaching[seat] = -1
