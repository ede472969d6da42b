"""Zazvoň a vyhraj! (Ring and Win). [book] marks the rulebook's rules, [ours] a ruling where it is silent."""

from zvonek.rules.common import RIGHT, VOID, WRONG, flag, leaders, listed, one_of, player_count, require, whole

try:
    from collections.abc import Sequence
except ImportError:  # MicroPython lacks the module, but never evaluates annotations, so the rules run without it.
    pass

FRUITS = "BPSL"  # The letters stand for banana, plum, strawberry and lemon.
ANIMALS = ("elephant", "monkey", "pig")
ENDINGS = ("last-round", "all-cards")
MAX_FRUITS = 5  # One card shows at most this many fruits.
MAX_ROUNDS = 1_000_000

# The rulebook counts the animals and the fruit cards, but does not list the faces. docs/rules.md gives their source.
_SINGLES = ("B", "P", "S", "L")
_PAIRS = ("BP", "BS", "BL", "PS", "PL", "SL")
_TRIPLES = ("BPS", "BPL", "BSL", "PSL")
_ANIMAL_CARDS = ("elephant", "monkey") * 3 + ("pig",) * 2
DECK = _SINGLES * 4 + _PAIRS * 4 + _TRIPLES * 6 + _ANIMAL_CARDS
EASY_DECK = _SINGLES * 7 + _PAIRS * 6 + _ANIMAL_CARDS  # [ours]

# These are the reasons for a verdict on a ring, in order of precedence. `_VERDICTS` has the verdict for each.
DISLIKE, PIG, NO_FRUIT, ANIMAL, PAIR, NOTHING = 0, 1, 2, 3, 4, 5
_VERDICTS = (WRONG, RIGHT, VOID, RIGHT, RIGHT, WRONG)


def canonical(card: str) -> str:
    """Return a card's name with its fruit letters in the standard order: "PB" becomes "BP"."""
    if card not in ANIMALS:
        if type(card) is not str or not 1 <= len(card) <= MAX_FRUITS or card.strip(FRUITS):
            raise ValueError("%r is not a card" % (card,))
        card = "".join(fruit * card.count(fruit) for fruit in FRUITS)
    # Reuse the deck's own string, because a separate string for each card would take 4 KB of heap.
    return DECK[DECK.index(card)] if card in DECK else card


def deal(cards: Sequence[str], players: int, first: int = 0) -> list[list[str]]:
    """Deal all the cards, one at a time from the starting seat, and return each seat's stack."""
    listed("cards", cards)
    player_count(players)
    whole("first", first, 0, players - 1)
    cards = list(cards)  # MicroPython cannot slice a tuple with a step.
    return [cards[(seat - first) % players :: players] for seat in range(players)]


def judge(in_sight: Sequence[str | None], lone_animal: bool = False) -> int:
    """Return the reason for the verdict on a ring, without allocating.

    `in_sight` has the canonical name of each pile's top card, or None for an empty pile.
    """
    elephant, monkey = "elephant" in in_sight, "monkey" in in_sight
    fruit = pair = False
    for card in in_sight:
        if card and card not in ANIMALS:
            if (elephant and "S" in card) or (monkey and "L" in card):
                return DISLIKE  # [book] A fruit that an animal dislikes outweighs a pair or a pig.
            fruit = True
            pair = pair or in_sight.count(card) > 1
    if "pig" in in_sight:
        return PIG  # [book]
    if elephant or monkey:
        # [book] An animal with fruit makes a ring right. [ours] Without fruit, the option decides.
        return ANIMAL if fruit or lone_animal else NO_FRUIT
    if pair:
        return PAIR  # [book]
    return NOTHING if fruit else NO_FRUIT


class Bell:
    """The state of one game. A stack lists its top card first; a pile, and `bell`, list the bottom card first."""

    def __init__(
        self,
        stacks: Sequence[Sequence[str]],
        first: int = 0,
        ending: str = "last-round",
        strikes: bool = True,
        lone_animal: bool = False,
        rounds: int = 0,
    ) -> None:
        listed("stacks", stacks)
        for stack in stacks:
            listed("a stack", stack)
        self.players = players = player_count(len(stacks))
        self.turn = whole("first", first, 0, players - 1)
        self.ending = one_of("ending", ending, ENDINGS)
        if players == 2:  # [ours] With two players, "last-round" would end the game at the first ring.
            self.ending = "all-cards"
        self.strikes = flag("strikes", strikes)
        self.lone_animal = flag("lone_animal", lone_animal)
        self.rounds = whole("rounds", rounds, 0, MAX_ROUNDS)
        self.stacks = [[canonical(card) for card in stack] for stack in stacks]
        self.piles: list[list[str]] = [[] for _ in stacks]
        self.tops: list[str | None] = [None] * players
        self.bell: list[str] = []
        self.out = [False] * players
        self.warned = [False] * players  # True for each seat whose latest ring was wrong.
        self.pledged = [False] * players  # True for each seat that has cards of its own under the bell.
        self.rounds_won = 0
        self.between_rounds = False
        self.over = False

    def reason(self) -> int:
        return judge(self.tops, self.lone_animal)

    def verdict(self) -> int:
        """Return the verdict that a ring would get now, from any player who is still in."""
        # [ours] Piles can stay on the table after a round, and a double tap must not win them.
        return VOID if self.over or self.between_rounds else _VERDICTS[self.reason()]

    def last_round(self) -> bool:
        return self.ending == "last-round" and self.out.count(False) == 2  # [book]

    def flip(self) -> str | None:
        """Turn and return the next card of the player on turn. With none left, put that player out and return None."""
        require(not self.over, "the game is over")
        seat = self.turn
        card = None
        if self.stacks[seat]:
            card = self.tops[seat] = self.stacks[seat].pop(0)
            self.piles[seat].append(card)
            self.between_rounds = False
        else:
            self.out[seat] = True  # [book] The player's pile stays in sight.
        self._pass_turn(seat)
        return card

    def ring(self, seat: int) -> int:
        require(not self.over, "the game is over")
        whole("seat", seat, 0, self.players - 1)
        verdict = VOID if self.out[seat] else self.verdict()
        if verdict == RIGHT:
            self._win_round(seat)
        elif verdict == WRONG and self.last_round():
            self._end_with_all_to(self._left_of(seat))
        elif verdict == WRONG:
            self._penalise(seat)
        return verdict

    def score(self, seat: int) -> int:
        whole("seat", seat, 0, self.players - 1)
        return 0 if self.out[seat] else len(self.stacks[seat]) + len(self.piles[seat])

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.players)]

    def winners(self) -> list[int]:
        return leaders(self.scores()) if self.over else []

    def _win_round(self, seat: int) -> None:
        # [book] Whoever has cards under the bell wins those and their own pile, but no other pile.
        self._collect(seat, (seat,) if self.pledged[seat] else range(self.players))
        self.warned[seat] = False  # [ours]
        self.turn = seat  # [book]
        self.between_rounds = True
        self.rounds_won += 1
        self.over = self.last_round() or self.rounds_won == self.rounds

    def _penalise(self, seat: int) -> None:
        if self.piles[seat]:
            self.pledged[seat] = True
            self._move_pile(seat, self.bell)  # [book]
        if self.strikes and self.warned[seat]:  # [book] A second wrong ring in a row puts the player out.
            self.out[seat] = True
            self.bell.extend(self.stacks[seat])
            self.stacks[seat].clear()
        self.warned[seat] = True
        self._pass_turn(seat)  # [book] The turn passes to the ringer's left neighbour, whoever was on turn.

    def _pass_turn(self, seat: int) -> None:
        self.turn = self._left_of(seat)
        if self.out.count(False) == 1:
            self._end_with_all_to(self.turn)  # [ours]

    def _left_of(self, seat: int) -> int:
        while True:
            seat = (seat + 1) % self.players
            if not self.out[seat]:
                return seat

    def _end_with_all_to(self, seat: int) -> None:
        self._collect(seat, range(self.players))
        self.over = True

    def _collect(self, seat: int, owners: Sequence[int]) -> None:
        for owner in owners:  # [ours] The piles are taken in seat order, and then the cards under the bell.
            self._move_pile(owner, self.stacks[seat])
        self.stacks[seat].extend(self.bell)
        self.bell.clear()
        self.pledged = [False] * self.players

    def _move_pile(self, owner: int, to: list[str]) -> None:
        to.extend(self.piles[owner])
        self.piles[owner].clear()
        self.tops[owner] = None
