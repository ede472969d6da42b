"""A second, independent implementation of the rules, which the tests compare with the real one.

Nothing here imports the rules. Positions are immutable, a move returns (outcome, next position) or None if it is
illegal, and seats count from 1. Where the rules keep flags, this keeps the facts that the flags stand for.
"""

from collections import Counter
from typing import NamedTuple

VOID, RIGHT, WRONG = 0, 1, 2
EATS = {"elephant": set("BPL"), "monkey": set("BPS"), "pig": set("BPSL")}


def verdict(cards, lone_animal):
    """Judge a ring as the rulebook puts it: of several reasons to ring, any will do, unless a fruit is disliked."""
    animals = [card for card in cards if card in EATS]
    faces = Counter(card for card in cards if card and card not in EATS)
    fruits = set("".join(faces))
    fed = [fruits <= EATS[animal] for animal in animals]
    calls = [max(faces.values(), default=0) >= 2, "pig" in animals, any(fed) and (fruits or lone_animal)]
    if any(calls) and all(fed):
        return RIGHT
    return WRONG if fruits else VOID


def _with(values, seat, value):
    return (*values[: seat - 1], value, *values[seat:])


def _common_state(position, scores):
    best = [seat for seat, score in enumerate(scores, 1) if all(score >= other for other in scores)]
    over = position.over
    return {"over": over, "turn": None if over else position.turn, "scores": scores, "winners": best if over else []}


class BellPosition(NamedTuple):
    stacks: tuple
    piles: tuple
    turn: int
    playing: tuple  # These seats are still in the game.
    wrong_rings: tuple  # This counts each seat's wrong rings in a row. It stays at 0 without `strikes`.
    last_round: bool
    strikes: bool
    lone_animal: bool
    rounds_left: int | None
    bell: tuple = ()  # Each entry is a card and the seat that lost it.
    live: bool = False  # True once a card has been turned in this round.
    over: bool = False

    def moves(self):
        return ["flip", *(f"ring {seat}" for seat in range(1, len(self.stacks) + 1))]

    def after(self, move):
        if self.over:
            return None
        return self._flip() if move == "flip" else self._ring(int(move.split()[1]))

    def state(self):
        seats = range(1, len(self.stacks) + 1)
        scores = [len(self.stacks[seat - 1] + self.piles[seat - 1]) * (seat in self.playing) for seat in seats]
        return _common_state(self, scores) | {
            "stacks": list(map(list, self.stacks)),
            "piles": list(map(list, self.piles)),
            "bell": [card for card, _ in self.bell],
            "out": [seat for seat in seats if seat not in self.playing],
        }

    def _flip(self):
        seat = self.turn
        if not self.stacks[seat - 1]:
            return None, self._without(seat)._next_after(seat)
        card, *rest = self.stacks[seat - 1]
        stacks, piles = _with(self.stacks, seat, tuple(rest)), _with(self.piles, seat, (*self.piles[seat - 1], card))
        return card, self._replace(stacks=stacks, piles=piles, live=True)._next_after(seat)

    def _ring(self, seat):
        outcome = verdict([pile[-1] for pile in self.piles if pile], self.lone_animal)
        if outcome == VOID or seat not in self.playing or not self.live:
            return VOID, self
        final = self.last_round and len(self.playing) == 2
        if outcome == RIGHT:
            left = self.rounds_left and self.rounds_left - 1
            won = self._paying(seat, only_own=any(loser == seat for _, loser in self.bell))
            runs = _with(self.wrong_rings, seat, 0)
            return RIGHT, won._replace(
                turn=seat, live=False, wrong_rings=runs, rounds_left=left, over=final or left == 0
            )
        if final:
            return WRONG, self._paying(sum(self.playing) - seat)._replace(over=True)
        run, lost, after = self.wrong_rings[seat - 1] + self.strikes, self.piles[seat - 1], self
        if run == 2:
            lost += self.stacks[seat - 1]
            after = self._without(seat)._replace(stacks=_with(self.stacks, seat, ()))
        return WRONG, after._replace(
            piles=_with(self.piles, seat, ()),
            bell=self.bell + tuple((card, seat) for card in lost),
            wrong_rings=_with(self.wrong_rings, seat, run),
        )._next_after(seat)

    def _without(self, seat):
        return self._replace(playing=tuple(other for other in self.playing if other != seat))

    def _next_after(self, seat):
        if len(self.playing) == 1:
            return self._paying(self.playing[0])._replace(over=True)
        return self._replace(turn=min([other for other in self.playing if other > seat] or self.playing))

    def _paying(self, seat, only_own=False):
        prize = (self.piles[seat - 1] if only_own else sum(self.piles, ())) + tuple(card for card, _ in self.bell)
        piles = _with(self.piles, seat, ()) if only_own else ((),) * len(self.piles)
        return self._replace(stacks=_with(self.stacks, seat, self.stacks[seat - 1] + prize), piles=piles, bell=())


class CottagePosition(NamedTuple):
    pile: tuple
    hands: tuple
    dove: str
    turn: int
    rescue: bool
    dove_moves: bool
    turned: tuple = ()
    lost: int = 0
    barred: frozenset = frozenset()
    placing: bool = False

    @property
    def over(self):
        return not self.pile and not self.turned

    @property
    def phase(self):
        facts = {"over": self.over, "dove": self.placing, "alarm": self.dove in self.turned, "turning": True}
        return next(phase for phase, holds in facts.items() if holds)

    def moves(self):
        seats, depths = range(1, len(self.hands) + 1), range(len(self.pile) + 1)
        grabs = [f"grab {seat} at {depth}" for seat in seats for depth in depths]
        return ["flip", "stop", "miss", "dove heart", "dove star", "dove almond", *grabs]

    def after(self, move):
        match self.phase, move.split():
            case "turning", ["flip"]:
                card, after = self.pile[0], self._replace(pile=self.pile[1:], turned=self.turned + self.pile[:1])
                if card == self.dove:
                    return card, after if self.rescue else after._caught()
                return card, after if after.pile else after._kept()
            case "turning", ["stop"] if self.turned:
                return None, self._kept()
            case "alarm", ["miss"]:
                return None, self._caught()
            case "dove", ["dove", kind]:
                return None, self._replace(dove=kind)._passed()
            case "alarm", ["grab", seat, *_] if self._may_grab(int(seat)):
                return RIGHT, self._giving(int(seat), (self.dove,))._replace(turned=self.turned[1:])._caught()
            case "turning", ["grab", seat, "at", depth] if self._may_grab(int(seat)):
                return WRONG, self._fined(int(seat), int(depth))
            case phase, ["grab", *_] if phase != "over":
                return VOID, self
        return None

    def state(self):
        return _common_state(self, list(map(len, self.hands))) | {
            "phase": self.phase,
            "dove": self.dove,
            "pile": list(self.pile),
            "turned": list(self.turned),
            "hands": list(map(list, self.hands)),
            "cottage": self.lost,
        }

    def _may_grab(self, seat):
        return self.rescue and seat not in {self.turn, *self.barred}

    def _fined(self, seat, depth):
        hand = self.hands[seat - 1]
        return self._replace(
            pile=self.pile[:depth] + hand[-1:] + self.pile[depth:],
            hands=_with(self.hands, seat, hand[:-1]),
            barred=self.barred if hand else self.barred | {seat},
        )

    def _giving(self, seat, cards):
        return self._replace(hands=_with(self.hands, seat, self.hands[seat - 1] + cards))

    def _kept(self):
        return self._giving(self.turn, self.turned)._replace(turned=())._passed()

    def _caught(self):
        after = self._replace(turned=(), lost=self.lost + len(self.turned))
        return after._replace(placing=True) if self.dove_moves and self.pile else after._passed()

    def _passed(self):
        return self._replace(turn=self.turn % len(self.hands) + 1, barred=frozenset(), placing=False)


def position(record):
    """Return a record's starting position."""
    options, first = record.get("options", {}), record.get("first", 1)
    if record["game"] == "cottage":
        rescue = len(record["hands"]) >= 3 and options.get("rescue", True)
        hands = tuple(map(tuple, record["hands"]))
        return CottagePosition(
            tuple(record["pile"]), hands, record["dove"], first, rescue, options.get("dove_moves", rescue)
        )
    players = len(record["stacks"])
    return BellPosition(
        stacks=tuple(map(tuple, record["stacks"])),
        piles=((),) * players,
        turn=first,
        playing=tuple(range(1, players + 1)),
        wrong_rings=(0,) * players,
        last_round=players >= 3 and options.get("ending") != "all-cards",
        strikes=options.get("strikes", True),
        lone_animal=options.get("lone_animal", False),
        rounds_left=options.get("rounds") or None,
    )
