"""Simulated people play the firmware's own `GameLoop`, with no screen. The clock jumps from event to event."""

import heapq
import math
import random
from collections.abc import Sequence

from zvonek import games
from zvonek.engine.chance import Chance
from zvonek.engine.events import CARD, LIVE, OVER, PAUSE, RIGHT_PRESS, WRONG_PRESS
from zvonek.engine.game_loop import GameLoop
from zvonek.engine.setup import Setup
from zvonek.rules import common
from zvonek_tools.bench.family.habits import TAP_MS, habits_of
from zvonek_tools.bench.family.players import Guesser, Masher, Moment, Person, Player

THINK_MS = 900  # This is the median time that a player thinks before a move on their own turn.
READY_MS = 700  # No move comes sooner than this, because an earlier press could be void.
TIRED_AFTER = 60  # A player who tires is slowest after this many races.
# A game is cut off after this long, because a guesser whose last card is a pig can win it back for ever.
LONGEST_GAME_MS = 3 * 3600 * 1000


class Simulation:
    """One simulated game. A computer player's entry in `players` is None."""

    def __init__(self, setup: Setup, players: Sequence[Player | None], seed: str, number: int = 0) -> None:
        """`number` is the game's place in its evening."""
        self._luck = random.Random(seed)
        chance = Chance(self._luck.randbytes)
        play_class = games.play_class(setup.game)
        self.play = play_class(setup, chance, play_class.deal(setup, chance))
        self.loop = GameLoop(self.play)
        self.races = 0
        self.now = 0
        self._number = number
        self._habits = habits_of(setup.game)(self.play)
        self._people = [(seat, each) for seat, each in enumerate(players) if isinstance(each, Person)]
        self._guessers = [(seat, each) for seat, each in enumerate(players) if isinstance(each, Guesser)]
        self._mashers = {seat: each for seat, each in enumerate(players) if isinstance(each, Masher)}
        self._edges: list[tuple[int, int, bool]] = []  # This is a heapq of (time, seat, whether it is a press).
        self._reaching = [-1] * len(players)  # This is when each seat's latest planned press lands.

    def wins(self, only_seat: int | None = None) -> list[float]:
        """Play the game, and return 1 for the winning seat and 0 for the others. Joint winners share the 1.

        With `only_seat`, the game stops as soon as that seat has lost.
        """
        loop, edges, seats = self.loop, self._edges, self.play.setup.seats
        loop.resume(0)
        for seat, masher in self._mashers.items():
            heapq.heappush(edges, (self._luck.randrange(masher.period_ms), seat, True))
        while self.now < LONGEST_GAME_MS:
            if edges and edges[0][0] <= loop.due:
                event = self._next_edge()
            else:
                self.now = max(self.now, loop.due)
                event = loop.tick(self.now)
            if event == OVER or (event and only_seat is not None and self._habits.has_lost(only_seat)):
                break
            if event:
                self.see(event)
        winners = common.leaders(self.play.rules.scores())
        return [winners.count(seat) / len(winners) for seat in range(seats)]

    def see(self, event: int) -> None:
        if event in (CARD, LIVE):
            self.loop.shown(self.now)
            self._look(event == CARD)
        elif event in (RIGHT_PRESS, WRONG_PRESS):
            self.races += event == RIGHT_PRESS
            self._give_up()
        elif event == PAUSE:
            self.loop.resume(self.now)

    def _next_edge(self) -> int:
        self.now, seat, down = heapq.heappop(self._edges)
        if not down:
            self.loop.release(seat, self.now)
            return 0
        if seat in self._mashers and self._reaching[seat] != self.now:
            gap = round(self._mashers[seat].period_ms * self._luck.uniform(0.9, 1.1))
            heapq.heappush(self._edges, (self.now + gap, seat, True))
            if seat == self._habits.on_turn():
                return 0
            heapq.heappush(self._edges, (self.now + TAP_MS, seat, False))
        return self.loop.press(seat, self.now)

    def _look(self, new_card: bool) -> None:
        chance, on_turn = self._luck.random, self._habits.on_turn()
        if on_turn is not None and self._habits.presses_to_move():
            self._withdraw(on_turn)
            self._press(on_turn, max(self._spread(THINK_MS, 0.25), READY_MS))
        if self.play.referee.ruling == common.RIGHT:
            self._race(on_turn)
        elif new_card:
            for seat, person in self._people:
                if chance() < person.blunders and seat != on_turn and self._reaching[seat] < self.now:
                    self._press(seat, self._reaction(person))
        for seat, guesser in self._guessers:
            tries = self._habits.guess_is_cheap(seat, new_card) if guesser.careful else new_card or on_turn is None
            if tries and seat != on_turn and chance() < guesser.share:
                self._press(seat, guesser.delay_ms)

    def _race(self, on_turn: int | None) -> None:
        runners = [
            (seat, person, self._reaction(person))
            for seat, person in self._people
            if seat != on_turn and self._reaching[seat] < self.now and self._luck.random() >= person.overlooks
        ]
        for seat, person, reaction in runners:
            delay = person.trick.delay_ms(self._moment(seat, runners)) if person.trick else 0
            if delay is not None:
                self._press(seat, reaction + delay)

    def _moment(self, seat: int, runners: list[tuple[int, Person, int]]) -> Moment:
        referee, scores = self.play.referee, self.play.rules.scores()
        ranks = {each: reaction - referee.head_starts[each] for each, _, reaction in runners}
        return Moment(
            game=self._number,
            races=self.races,
            races_left=self._habits.races_left(seat),
            stake=self.play.stake(),
            ahead=common.leaders(scores) == [seat],
            beaten=any(rank < ranks[seat] for each, rank in ranks.items() if referee.able >> each & 1),
        )

    def _reaction(self, person: Person) -> int:
        return self._spread(person.median_ms * (1 + person.tires * min(1, self.races / TIRED_AFTER)), person.spread)

    def _spread(self, median_ms: float, spread: float) -> int:
        return round(median_ms * math.exp(self._luck.gauss(0, spread)))

    def _give_up(self) -> None:
        for seat, person in self._people:
            if self._reaching[seat] > self.now + person.stops_within_ms and self._luck.random() < person.gives_up:
                self._withdraw(seat)

    def _press(self, seat: int, delay: int) -> None:
        self._reaching[seat] = at = self.now + delay
        heapq.heappush(self._edges, (at, seat, True))
        heapq.heappush(self._edges, (at + TAP_MS, seat, False))

    def _withdraw(self, seat: int) -> None:
        """Cancel a press that has not landed yet. Its release stays queued, and the game ignores it."""
        edge = (self._reaching[seat], seat, True)
        if edge in self._edges:
            self._edges.remove(edge)
            heapq.heapify(self._edges)
        self._reaching[seat] = -1
