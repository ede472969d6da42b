"""Perníková chaloupka (The Gingerbread Cottage). [book] marks the rulebook's rules, [ours] our rulings."""

from zvonek.rules.common import RIGHT, VOID, WRONG, flag, leaders, listed, one_of, player_count, require, whole

try:
    from collections.abc import Sequence
except ImportError:  # MicroPython lacks the module, but never evaluates annotations, so the rules run without it.
    pass

KINDS = ("heart", "star", "almond")
DECK = KINDS * 12

TURNING, ALARM, DOVE, OVER = "turning", "alarm", "dove", "over"  # These are the values of `Cottage.phase`.


def _cards(name: str, cards: Sequence[str]) -> list[str]:
    listed(name, cards)
    return [one_of("a card", card, KINDS) for card in cards]


class Cottage:
    """The state of one game. The pile lists its top card first; `turned` and the hands list the oldest card first."""

    def __init__(
        self,
        pile: Sequence[str],
        hands: Sequence[Sequence[str]],
        dove: str,
        first: int = 0,
        rescue: bool = True,
        dove_moves: bool | None = None,
    ) -> None:
        listed("hands", hands)
        self.players = players = player_count(len(hands))
        self.turn = whole("first", first, 0, players - 1)
        self.rescue = flag("rescue", rescue) and players > 2  # [book]
        self.dove_moves = self.rescue if dove_moves is None else flag("dove_moves", dove_moves)  # [ours]
        self.dove = one_of("dove", dove, KINDS)
        self.pile = _cards("pile", pile)
        self.hands = [_cards("a hand", hand) for hand in hands]
        self.turned: list[str] = []
        self.cottage = 0  # This counts the cards that are lost for good, in the cottage.
        self.barred = [False] * players
        self.phase = TURNING if pile else OVER

    @property
    def over(self) -> bool:
        return self.phase == OVER

    def flip(self) -> str:
        """Turn the pile's top card for the player on turn, and return it."""
        self._require_phase(TURNING, "no card can be turned until the alarm is settled and the dove placed")
        card = self.pile.pop(0)
        self.turned.append(card)
        if card != self.dove:
            if not self.pile:
                self.stop()  # [book] A safe last card is kept along with the turn's other cards.
        elif self.rescue:
            self.phase = ALARM  # [book]
        else:
            self._lose_turned()  # [book]
        return card

    def stop(self) -> None:
        """End the turn, and give the turned cards to the player on turn."""
        self._require_phase(TURNING, "it is too late to stop after a guarded card")
        require(self.turned, "a player must turn a card before stopping")  # [ours]
        self.hands[self.turn].extend(self.turned)  # [book]
        self.turned.clear()
        self._pass_turn()

    def grab(self, seat: int, depth: int = 0) -> int:
        """Judge a seat's grab at Jeníček. A false grab puts one of its cards into the pile, under `depth` others."""
        require(not self.over, "the game is over")
        whole("seat", seat, 0, self.players - 1)
        if not self.rescue or seat == self.turn or self.barred[seat] or self.phase == DOVE:
            return VOID
        if self.phase == ALARM:
            # [book] The rescuer gets one card. [ours] It is the guarded one.
            self.hands[seat].append(self.turned.pop())
            self._lose_turned()
            return RIGHT
        if self.hands[seat]:
            whole("depth", depth, 0, len(self.pile))
            # [book] A false grab costs one card. [ours] It is the card gained last.
            self.pile.insert(depth, self.hands[seat].pop())
        else:
            self.barred[seat] = True  # [ours] A grabber with no card is barred, or mashing would cost nothing.
        return WRONG

    def miss(self) -> None:
        """End an alarm in which nobody grabbed in time. All the turned cards are lost."""
        self._require_phase(ALARM, "no alarm is on")
        self._lose_turned()  # [ours]

    def place_dove(self, kind: str) -> None:
        """Put the dove on `kind`, which may be the kind that it guards already, and pass the turn."""
        self._require_phase(DOVE, "the dove is not being placed")
        self.dove = one_of("dove", kind, KINDS)  # [book]
        self._pass_turn()

    def score(self, seat: int) -> int:
        whole("seat", seat, 0, self.players - 1)
        return len(self.hands[seat])

    def scores(self) -> list[int]:
        return [len(hand) for hand in self.hands]

    def winners(self) -> list[int]:
        return leaders(self.scores()) if self.over else []

    def _require_phase(self, phase: str, otherwise: str) -> None:
        require(not self.over, "the game is over")
        require(self.phase == phase, otherwise)

    def _lose_turned(self) -> None:
        self.cottage += len(self.turned)
        self.turned.clear()
        if self.dove_moves and self.pile:
            self.phase = DOVE
        else:
            self._pass_turn()

    def _pass_turn(self) -> None:
        self.turn = (self.turn + 1) % self.players  # [book]
        self.phase = TURNING if self.pile else OVER  # [book]
        for seat in range(self.players):
            self.barred[seat] = False
