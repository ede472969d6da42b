"""The timing of the cottage game: the player on turn taps and holds, and the others grab."""

from typing import Any

from zvonek.engine import NEVER, const
from zvonek.engine.chance import Chance
from zvonek.engine.events import CARD, FIRST_OWN, LIVE, NONE
from zvonek.engine.journal import PRESS
from zvonek.engine.play import Play
from zvonek.engine.referee import GUESS_MS
from zvonek.engine.setup import Setup
from zvonek.rules.common import RIGHT, VOID, WRONG
from zvonek.rules.cottage import ALARM, DECK, DOVE, KINDS, TURNING, Cottage

# The game's moves in the journal. The subject of PLACE is the dove's index in KINDS, and that of the others is 0.
FLIP, STOP, MISS, PLACE = 0, 1, 2, 3
SILENCE = 4  # not a move of the rules: the player on turn let the game pause itself

# Its events.
HINT = FIRST_OWN  # the alarm is 1.5 s old
CAUGHT = FIRST_OWN + 1  # the turned cards are lost; shows like a verdict
KEPT = FIRST_OWN + 2  # the seat keeps the turned cards; shows like a verdict, briefly
DOVE_MOVED = FIRST_OWN + 3  # the dove was moved, and is still being placed
TAKEN_OVER = FIRST_OWN + 4  # the device will play the turns of a silent seat, until that presses

_GAP_MS = const(600)  # between two cards; a tap that comes sooner waits
_CHANGE_MS = const(700)  # rule 4: after the buttons change their meaning
_KEPT_MS = const(800)
_CAUGHT_MS = const(900)  # a card shows this long when nobody can grab it
_HINT_MS = const(1500)
_ALARM_MS = const(4000)
_FORFEIT_MS = const(100)
_STUCK_MS = const(15_000)
_TAKE_OVER_MS = const(2500)  # the robot shows for this long before its first move
_IDLE_MS = const(45_000)
_STAND_IN = const(2)  # the level of computer player that takes over a silent seat
_COUNTER = const(3)  # the level that counts cards


class CottagePlay(Play):
    rules: Cottage

    def __init__(self, setup: Setup, chance: Chance, start: dict[str, Any]) -> None:
        options: Any = setup.options
        self.rules = rules = Cottage(start["pile"], start["hands"], start["dove"], setup.first, **options)
        super().__init__(setup, chance)
        self.card: str | None = None  # the one turned last
        self.dove = rules.dove  # where it shows, which differs from the rules while it is being placed
        self.turner = rules.turn  # whose turn the screen shows; the rules may be a moment ahead
        self._outcome = NONE  # CAUGHT or KEPT, when the rules have settled a card that is still on show
        self._hinted = self._tapped = False
        self._down = 0
        self._silenced = False  # the game has paused itself for this move once already
        self.absent = 0  # the seats that the device plays for, until they press
        self.ignored = -1  # the seat whose press was void, if showing that gives nothing away
        # What a person who counts would know. Dealt cards lie face down, at the bottom of each hand.
        self._unseen = {kind: DECK.count(kind) for kind in KINDS}
        self._dealt = [len(hand) for hand in rules.hands]
        self._admit()

    @staticmethod
    def deal(setup: Setup, chance: Chance) -> dict[str, Any]:
        cards = list(DECK)
        chance.shuffle(cards)
        hands = [[cards.pop()] for _ in range(setup.seats)]
        return {"pile": cards, "hands": hands, "dove": KINDS[chance.below(len(KINDS))]}

    def apply(self, kind: int, subject: int, depth: int) -> int:
        rules = self.rules
        turn = rules.turn
        verdict = VOID
        if kind == PRESS:
            verdict = self._grab(subject, depth)
        elif subject >= (len(KINDS) if kind == PLACE else 1):
            raise ValueError("damaged journal")
        elif kind == FLIP:
            self.card = rules.flip()
            self._unseen[self.card] -= 1
        elif kind == STOP:
            rules.stop()
        elif kind == MISS:
            rules.miss()
        elif kind == PLACE:
            rules.place_dove(KINDS[subject])
            self.dove = rules.dove
        self._silenced = kind == SILENCE
        if rules.turn != turn:
            self.referee.barred = 0
        self._admit()
        return verdict

    def open_table(self, now: int) -> None:
        self._outcome = NONE
        self.seat = self.turner = self.rules.turn
        self._reveal(now, GUESS_MS if self.rules.turned else _CHANGE_MS)

    def wait_ms(self) -> int:
        if self._outcome or self.rules.phase == ALARM:
            return _HINT_MS if self.rules.rescue else _CAUGHT_MS
        return self.timer.usual_verdict_ms  # rule 5: a computer player moves no sooner than the hint would come

    def move_on(self, now: int) -> int:
        self.seat = seat = self.turner
        if self._outcome:
            return self._conclude(now, self._outcome)
        if self.rules.phase == ALARM:
            return self._go_on_with_alarm(now)
        if self._tapped:
            return self._flip(now)
        level = self.setup.bots[seat]
        silent_ms = now - self.timer.heard_at
        if level or self.absent >> seat & 1:
            return self._play_for(level or _STAND_IN, now)
        if silent_ms >= _STUCK_MS and (self._silenced or self._down >> seat & 1):
            self.absent |= 1 << seat  # a stuck or dead button must not stall the others
            self.timer.due = now + _TAKE_OVER_MS
            return TAKEN_OVER
        if silent_ms >= _IDLE_MS:
            self.move(SILENCE)
            return self.pause()
        self.timer.due = now + self.wait_ms()
        return NONE

    def press(self, seat: int, at: int) -> bool:
        referee = self.referee
        self._down |= 1 << seat
        self.absent &= ~(1 << seat)
        on_turn = seat == self.turner and referee.live and at >= referee.opens_at
        if on_turn:
            self.timer.heard_at = at
            self.gestures.press(seat, at)
        # Rule 4. An alarm cannot be stopped, so there a hold must not keep the others from grabbing.
        meant = referee.ruling == RIGHT or not self.gestures.fill(at)
        void = self._turn_is_plainly_over() if on_turn else self._grab_is_plainly_void(seat, at, meant)
        self.ignored = seat if void else -1
        return meant

    def release(self, seat: int, at: int, tapped: bool) -> int:
        self._down &= ~(1 << seat)
        if not tapped or self._outcome:
            return NONE
        if self.rules.phase == DOVE:
            return self._move_dove(at)
        if self.rules.phase == TURNING:
            self._tapped = True
            self.timer.due = self.referee.appeared + _GAP_MS
            if at >= self.timer.due:
                return self._flip(at)
        return NONE

    def hold(self, now: int) -> int:
        """Leave the dove, stop or, before the first card, pause."""
        rules = self.rules
        if self._outcome or rules.phase == ALARM:
            return NONE
        if rules.phase == DOVE:
            self.move(PLACE, KINDS.index(self.dove))
            self.open_table(now)
            return LIVE
        if not rules.turned:
            self._down = 0  # the release will come in the pause, unseen
            return self.pause()
        self.move(STOP)
        return self._conclude(now, KEPT)

    def pause_at(self) -> int:
        if self._outcome or self.rules.phase == ALARM:
            return NEVER  # its verdict comes first
        return min(self.timer.due, self.referee.appeared + _HINT_MS) if self.rules.rescue and self.rules.turned else 0

    def face_down(self) -> list[list[str]]:
        return [self.rules.pile]

    def listeners(self) -> int:
        if not self.rules.rescue or not (self.rules.turned or self._outcome):
            return -1
        return self.referee.heard() | 1 << self.turner

    def depth(self) -> int:
        return self.chance.below(len(self.rules.pile) + 1) if self.referee.ruling == WRONG else 0

    def unjournalled(self) -> Any:
        return [self.absent, self.dove]

    def restore_unjournalled(self, state: Any) -> None:
        self.absent, self.dove = state

    def _turn_is_plainly_over(self) -> bool:
        """Rule 5: until the hint, the player on turn may seem to go on after a guarded card."""
        return self._hinted or (self._outcome != NONE and not self.rules.rescue)

    def _grab_is_plainly_void(self, seat: int, at: int, meant: bool) -> bool:
        referee = self.referee
        if referee.is_late(seat, at):
            return referee.runner_up >= 0  # the runner-up gets a time instead
        if referee.waiting and referee.entered >> seat & 1:
            return False  # rule 1: a sign would tell the others that this seat's first grab was right
        return not (meant and referee.judge(seat, at))

    def _grab(self, seat: int, depth: int) -> int:
        rules, referee = self.rules, self.referee
        self.gestures.cancel()
        cards = len(rules.hands[seat])
        verdict = rules.grab(seat, depth)
        if verdict == WRONG:
            # Rule 6. A card that stays is likely an alarm, so with a head start a late, blind grab would pay.
            referee.barred |= 1 << seat
            referee.head_starts[seat] = max(0, referee.head_starts[seat] - _FORFEIT_MS)
            if cards > self._dealt[seat]:
                self._unseen[rules.pile[depth]] += 1  # everyone saw that card being won
            elif cards:
                self._dealt[seat] -= 1
        return verdict

    def _admit(self) -> None:
        rules = self.rules
        ruled_out = 0
        for seat in range(self.setup.seats):
            ruled_out |= rules.barred[seat] << seat
        if not rules.over:  # rule 5: nothing shows that the last card was safe
            self.referee.admit((1 << self.setup.seats) - 1 & ~(ruled_out | 1 << rules.turn))
            self.barred = self.referee.barred | ruled_out

    def _reveal(self, now: int, grace: int) -> None:
        rules = self.rules
        self.gestures.cancel()
        self._hinted = self._tapped = False
        self.timer.heard_at = now
        # Before a turn's first card there is nothing to guess at: a press there has only mistaken whose turn it is.
        ruling = RIGHT if rules.phase == ALARM else WRONG if rules.rescue and rules.turned else VOID
        self.referee.reveal(now, ruling, grace)
        self.race.bots.plan(ruling, len(rules.turned))
        self.start_waiting()

    def _go_on_with_alarm(self, now: int) -> int:
        if self._hinted:
            self.move(MISS)
            return self._conclude(now, CAUGHT)
        self._hinted = True
        self.timer.due = self.referee.appeared + max(_ALARM_MS, 2 * self.setup.tempo)
        return HINT

    def _play_for(self, level: int, now: int) -> int:
        """One step of a computer player: stop at one, stop at two, or count."""
        unseen = self._unseen
        guarded = unseen[self.dove]
        safe = -guarded
        most = guarded
        for kind in KINDS:
            safe += unseen[kind]
            most = max(most, unseen[kind])
        if self.rules.phase == DOVE:
            return self._move_dove(now) if level == _COUNTER and guarded < most else self.hold(now)
        turned = len(self.rules.turned)
        again = safe > guarded * turned if level == _COUNTER else turned < level
        return self._flip(now) if again or not turned else self.hold(now)

    def _flip(self, now: int) -> int:
        self.seat = self.turner
        self.move(FLIP)
        if not self.rules.turned:
            self._outcome = CAUGHT if self.card == self.dove else KEPT
        self._reveal(now, GUESS_MS)
        return CARD

    def _move_dove(self, now: int) -> int:
        self.seat = self.turner
        self.dove = KINDS[(KINDS.index(self.dove) + 1) % len(KINDS)]
        self.timer.due = now + _GAP_MS
        return DOVE_MOVED

    def _conclude(self, now: int, event: int) -> int:
        self.gestures.cancel()
        self.show_verdict(now, _KEPT_MS if event == KEPT else 0)
        return event


PLAY = CottagePlay
