"""The pace of the cottage game: the player on turn taps and holds, and the others grab."""

from zvonek.rules import cottage as rules
from zvonek.rules.common import RIGHT, VOID, WRONG

from .events import CARD, CAUGHT, DOVE, HINT, KEPT, LIVE, NONE
from .journal import FLIP, MISS, PLACE, PRESS, SILENCE, STOP
from .table import Table

const = int
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .chance import Chance

_GUESS_MS = const(100)
_GAP_MS = const(600)  # between two cards; a tap that comes sooner waits
_CHANGE_MS = const(700)  # rule 4: after the buttons change their meaning
_KEPT_MS = const(800)
_CAUGHT_MS = const(900)  # a card shows this long when nobody can grab it
_HINT_MS = const(1500)
_ALARM_MS = const(4000)
_FORFEIT_MS = const(100)
_STUCK_MS = const(15_000)
_IDLE_MS = const(45_000)
_COUNTER = const(3)  # the level of computer player that counts cards


class Play(Table):
    game: rules.Cottage

    def __init__(
        self,
        setup: "dict[str, Any]",
        chance: "Chance",
        start: "dict[str, Any] | None" = None,
        journal: "bytes | memoryview" = b"",
    ) -> None:
        if start is None:
            cards = list(rules.DECK)
            chance.shuffle(cards)
            hands = [[cards.pop()] for _ in setup["buttons"]]
            start = {"pile": cards, "hands": hands, "dove": rules.KINDS[chance.below(3)]}
        self.start = start
        self.game = game = rules.Cottage(
            start["pile"], start["hands"], start["dove"], setup["first"], **setup["options"]
        )
        self.card: "str | None" = None
        self.dove = game.dove
        self._turner = game.turn  # whose turn the screen shows; the rules may be a moment ahead
        self._outcome = NONE  # CAUGHT or KEPT, when the rules have settled a card that is still on show
        self._hinted = self._tapped = False
        self._down = 0
        self._silenced = False  # the game has paused itself for this move once already
        self._absent = 0  # the seats that the device plays for, until they press
        # What a person who counts would know. Dealt cards lie face down, at the bottom of each hand.
        self._unseen = {kind: rules.DECK.count(kind) for kind in rules.KINDS}
        self._dealt = [len(hand) for hand in game.hands]
        super().__init__(setup, chance, journal)

    def release(self, seat: int, at: int) -> int:
        self._down &= ~(1 << seat)
        event = NONE
        if self._gestures.release(seat, at) and not self._outcome:
            if self.game.phase == rules.DOVE:
                event = self._move_dove(at)
            elif self.game.phase == rules.TURNING:
                self._tapped = True
                self._next = self._referee.appeared + _GAP_MS
                if at >= self._next:
                    event = self._flip(at)
        self._settle(at)
        return event

    def _apply(self, kind: int, subject: int, depth: int) -> int:
        game, referee = self.game, self._referee
        turn = game.turn
        verdict = VOID
        if kind == FLIP:
            self.card = game.flip()
            self._unseen[self.card] -= 1
        elif kind == STOP:
            game.stop()
        elif kind == MISS:
            game.miss()
        elif kind == PLACE and subject < 3:
            game.place_dove(rules.KINDS[subject])
            self.dove = game.dove
        elif kind == PRESS:
            cards = len(game.hands[subject])
            verdict = game.grab(subject, depth)
            if verdict == WRONG:
                # Rule 6. A card that stays is likely an alarm, so with a head start a late, blind grab would pay.
                referee.barred |= 1 << subject
                referee.head_starts[subject] = max(0, referee.head_starts[subject] - _FORFEIT_MS)
                if cards > self._dealt[subject]:
                    self._unseen[game.pile[depth]] += 1  # everyone saw that card being won
                elif cards:
                    self._dealt[subject] -= 1
        elif kind != SILENCE:
            raise ValueError("damaged journal")
        self._silenced = kind == SILENCE
        if game.turn != turn:
            referee.barred = 0
        self._admit()
        return verdict

    def _admit(self) -> None:
        game = self.game
        ruled_out = 0
        for seat in range(len(self.best)):
            ruled_out |= game.barred[seat] << seat
        if not game.over:  # rule 5: nothing shows that the last card was safe
            self._referee.admit((1 << len(self.best)) - 1 & ~(ruled_out | 1 << game.turn))
            self.barred = self._referee.barred | ruled_out

    def _go_live(self, now: int) -> None:
        self._outcome = NONE
        self.seat = self._turner = self.game.turn
        self._show(now, _GUESS_MS if self.game.turned else _CHANGE_MS)

    def _show(self, now: int, grace: int) -> None:
        game = self.game
        self._gestures.cancel()
        self._hinted = self._tapped = False
        self._touched = now
        ruling = RIGHT if game.phase == rules.ALARM else WRONG if game.rescue and game.phase == rules.TURNING else VOID
        self._referee.reveal(now, ruling, grace)
        self._next = self._pace(self._referee.appeared)
        if self._bots:
            self._bots.plan(ruling if game.turned else VOID, len(game.turned))

    def _pace(self, now: int) -> int:
        if self._outcome or self.game.phase == rules.ALARM:
            return now + (_HINT_MS if self.game.rescue else _CAUGHT_MS)
        return now + self._usual_ms  # rule 5: a computer player moves no sooner than the hint would come

    def _beat(self, now: int) -> int:
        game = self.game
        self.seat = seat = self._turner
        if self._outcome:
            return self._conclude(now, self._outcome)
        if game.phase == rules.ALARM:
            if self._hinted:
                self._move(MISS)
                return self._conclude(now, CAUGHT)
            self._hinted = True
            self._next = self._referee.appeared + max(_ALARM_MS, 2 * self.setup["tempo"])
            return HINT
        if self._tapped:
            return self._flip(now)
        level = self.setup["bots"][seat]
        if now - self._touched >= _STUCK_MS and (self._silenced or self._down >> seat & 1):
            self._absent |= 1 << seat  # a stuck or dead button must not stall the others
        if level or self._absent >> seat & 1:
            return self._play_for(level or 2, now)
        if now - self._touched >= _IDLE_MS:
            self._move(SILENCE)
            return self._pause()
        self._next = self._pace(now)
        return NONE

    def _play_for(self, level: int, now: int) -> int:
        """One step of a computer player: stop at one, stop at two, or count."""
        unseen = self._unseen
        guarded = unseen[self.dove]
        safe = -guarded
        most = guarded
        for kind in rules.KINDS:
            safe += unseen[kind]
            most = max(most, unseen[kind])
        if self.game.phase == rules.DOVE:
            return self._move_dove(now) if level == _COUNTER and guarded < most else self._choose(now)
        turned = len(self.game.turned)
        again = safe > guarded * turned if level == _COUNTER else turned < level
        return self._flip(now) if again or not turned else self._choose(now)

    def _flip(self, now: int) -> int:
        self.seat = self._turner
        self._move(FLIP)
        if not self.game.turned:
            self._outcome = CAUGHT if self.card == self.dove else KEPT
        self._show(now, _GUESS_MS)
        return CARD

    def _move_dove(self, now: int) -> int:
        self.seat = self._turner
        self.dove = rules.KINDS[(rules.KINDS.index(self.dove) + 1) % 3]
        self._next = now + _GAP_MS
        return DOVE

    def _choose(self, now: int) -> int:
        """What a hold means: leave the dove, stop or, before the first card, pause."""
        game = self.game
        if self._outcome or game.phase == rules.ALARM:
            return NONE
        if game.phase == rules.DOVE:
            self._move(PLACE, rules.KINDS.index(self.dove))
            self._go_live(now)
            return LIVE
        if not game.turned:
            self._down = 0  # the release will come in the pause, unseen
            return self._pause()
        self._move(STOP)
        return self._conclude(now, KEPT)

    def _conclude(self, now: int, event: int) -> int:
        self._rest(now, _KEPT_MS if event == KEPT else self._usual_ms)
        return event

    def _rest(self, now: int, length: int) -> None:
        self._gestures.cancel()
        super()._rest(now, length)

    def _touch(self, seat: int, at: int) -> bool:
        referee = self._referee
        self._down |= 1 << seat
        self._absent &= ~(1 << seat)
        if seat == self._turner and referee.live and at >= referee.opens_at:
            self._touched = at
            self._gestures.press(seat, at)
        # Rule 4. An alarm cannot be stopped, so there a hold must not keep the others from grabbing.
        return referee.ruling == RIGHT or not self._gestures.fill(at)

    def _armed(self) -> int:
        if not self.game.rescue or self.game.phase == rules.DOVE:
            return -1
        return self._referee.heard() | 1 << self._turner

    def _depth(self) -> int:
        return self._chance.below(len(self.game.pile) + 1) if self._referee.ruling == WRONG else 0
