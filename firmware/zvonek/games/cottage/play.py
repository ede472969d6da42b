"""The timing of the cottage game: the player on turn presses to go on and waits to stop, and the others grab."""

from typing import Any

from zvonek.engine import NEVER, const
from zvonek.engine.chance import Chance
from zvonek.engine.events import CARD, FIRST_OWN, LIVE, NONE
from zvonek.engine.journal import PRESS
from zvonek.engine.play import Play
from zvonek.engine.referee import GUESS_MS
from zvonek.engine.setup import Setup
from zvonek.games.cottage import CLIMB_MS, HINT_MS, LOOKING_MS, SETTLE_MS
from zvonek.rules.common import RIGHT, VOID, WRONG
from zvonek.rules.cottage import ALARM, DECK, DOVE, KINDS, Cottage

# These are the game's moves in the journal. The subject of PLACE is the dove's index in KINDS. The others' is 0.
FLIP, STOP, MISS, PLACE = 0, 1, 2, 3
SILENCE = 4  # This is no move of the rules. It notes that the game paused itself, because the player on turn was idle.

# These are the game's own events.
HINT = FIRST_OWN  # Nobody has grabbed for 1.5 s, so the view now shows the alarm.
CAUGHT = FIRST_OWN + 1  # The turned cards are lost. This is shown like a verdict.
KEPT = FIRST_OWN + 2  # The seat keeps the turned cards. This is shown like a short verdict.
DOVE_MOVED = FIRST_OWN + 3  # The dove has hopped to the next kind, and is still being placed.
TAKEN_OVER = FIRST_OWN + 4  # A computer player will take an idle seat's turns, until that seat presses.
CLIMBING = FIRST_OWN + 5  # Mařenka has begun to climb down. Unless her player presses, the turned cards will be kept.

_SHOWN_WITHOUT_RESCUE_MS = const(900)  # In a game without rescue, this takes the place of HINT_MS.
_CHANGE_MS = const(700)  # Presses are void for this long after the buttons change their meaning (referee rule 4).
_KEPT_MS = const(800)
_BACK_UP_MS = const(150)  # Mařenka needs this long to get back up the ladder.
_HOP_MS = const(600)
_ALARM_MS = const(4000)
_FORFEIT_MS = const(100)
_STILL_AWAY_MS = const(15_000)
_TAKE_OVER_MS = const(2500)  # The robot's picture shows for this long before it makes its first move for a seat.
_IDLE_MS = const(45_000)
_STAND_IN = const(1)  # A computer player of this level takes over an idle seat. It stops at one card, and risks none.
_CARD_COUNTER = const(3)  # A computer player of this level counts cards.


class CottagePlay(Play):
    rules: Cottage

    def __init__(self, setup: Setup, chance: Chance, start: dict[str, Any]) -> None:
        options: Any = setup.options
        self.rules = rules = Cottage(start["pile"], start["hands"], start["dove"], setup.first, **options)
        super().__init__(setup, chance)
        self.card: str | None = None  # This is the card that was turned last.
        self.dove = rules.dove  # The screen shows the dove here. The rules learn of a move only once it has settled.
        self.turner = rules.turn  # The screen shows this seat's turn. The rules may have passed the turn on already.
        self._outcome = NONE  # It is CAUGHT or KEPT if the card on the screen has already ended the turn in the rules.
        self._hinted = False
        self.pressed = False  # True if the player on turn has asked for a move that has not been made yet.
        self.countdown_ms = 0  # While waiting would end the turn, this is the whole length of that wait.
        self._silenced = False  # True if the game has already paused itself once while waiting for this move.
        self.absent = 0  # This is the mask of the seats that a computer player stands in for, until they press.
        self.ignored = -1  # This seat's press was void, and showing that gives no answer away. Otherwise it is -1.
        # These track what a card counter could know. Nobody has seen the dealt cards, at the bottom of each hand.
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
        if self._outcome or self.rules.turned:
            # A computer player is no quicker either, or its silence would betray an alarm (referee rule 5).
            return HINT_MS if self.rules.rescue or self.robot_level() else _SHOWN_WITHOUT_RESCUE_MS
        return self.countdown_ms or self.timer.usual_verdict_ms

    def move_on(self, now: int) -> int:
        rules = self.rules
        self.seat = self.turner
        if self._outcome:
            return self._conclude(now, self._outcome)
        if rules.phase == ALARM:
            return self._go_on_with_alarm(now)
        if level := self.robot_level():
            return self._play_for(level, now)
        if rules.phase == DOVE:
            return self._move_dove(now) if self.pressed else self._settle_dove(now)
        if self.pressed:
            return self._flip(now)
        if not rules.turned:
            return self._wait_for_a_first_card(now)
        if self.countdown_ms:
            return self._stop(now)
        self.countdown_ms = CLIMB_MS
        self.timer.due = now + CLIMB_MS
        return CLIMBING

    def press(self, seat: int, at: int) -> bool:
        referee = self.referee
        was_absent = self.absent >> seat & 1
        self.absent &= ~(1 << seat)
        has_a_card = bool(self._outcome or self.rules.turned)
        if seat != self.turner or not referee.live or at < referee.opens_at:
            self.ignored = seat if self._grab_is_plainly_void(seat, at) else -1
        elif has_a_card and (at < referee.appeared + LOOKING_MS or was_absent or self._turn_is_plainly_over()):
            self.ignored = seat
        else:
            self.ignored = -1
            self.pressed = True
            if self.rules.phase == DOVE:
                self.countdown_ms = SETTLE_MS
            self.take_press(seat, at, self._answer_at(at) if has_a_card else at)
        return True

    def pause_at(self) -> int:
        if self._outcome or self.rules.phase == ALARM:
            return NEVER  # The pause waits until this card's verdict has been shown.
        return min(self.timer.due, self.referee.appeared + HINT_MS) if self.rules.rescue and self.rules.turned else 0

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

    def robot_level(self) -> int:
        """Return the level of the computer player that makes this turn's moves, or 0 if a person does."""
        return self.setup.bots[self.turner] or _STAND_IN * (self.absent >> self.turner & 1)

    def _turn_is_plainly_over(self) -> bool:
        """Return whether the players can see that the turn is over.

        Until the hint, a guarded card must look as if the player on turn could still go on (referee rule 5).
        """
        return self._hinted or (self._outcome != NONE and not self.rules.rescue)

    def _grab_is_plainly_void(self, seat: int, at: int) -> bool:
        referee = self.referee
        if referee.is_late(seat, at):
            # The runner-up's tag shows its margin, so only a later seat's grab is marked as void.
            return referee.runner_up >= 0
        if referee.waiting and referee.entered >> seat & 1:
            return False  # A mark would tell the others that this seat's first grab was right (referee rule 1).
        return not referee.judge(seat, at)

    def _grab(self, seat: int, depth: int) -> int:
        rules, referee = self.rules, self.referee
        cards = len(rules.hands[seat])
        verdict = rules.grab(seat, depth)
        if verdict == WRONG:
            # A card that stays in sight is probably an alarm, so with a head start a late, blind grab would pay. A
            # false grab therefore bars the seat, and shortens its head start (referee rule 6).
            referee.barred |= 1 << seat
            referee.head_starts[seat] = max(0, referee.head_starts[seat] - _FORFEIT_MS)
            if cards > self._dealt[seat]:
                # Everyone saw this card being won, and knows that it is in the pile again.
                self._unseen[rules.pile[depth]] += 1
            elif cards:
                self._dealt[seat] -= 1
        return verdict

    def _admit(self) -> None:
        rules = self.rules
        ruled_out = 0
        for seat in range(self.setup.seats):
            ruled_out |= rules.barred[seat] << seat
        # A safe last card ends the game at once, and a change of the bars would give that away (referee rule 5).
        if not rules.over:
            self.referee.admit((1 << self.setup.seats) - 1 & ~(ruled_out | 1 << rules.turn))
            self.barred = self.referee.barred | ruled_out

    def _reveal(self, now: int, grace: int) -> None:
        rules = self.rules
        self._hinted = self.pressed = False
        self.countdown_ms = SETTLE_MS if rules.phase == DOVE and not self.robot_level() else 0
        self.timer.heard_at = now
        # A press before a turn's first card is void. It cannot be a guess, only a mistake about whose turn it is.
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

    def _answer_at(self, pressed_at: int) -> int:
        """Return when a press for a further card turns it."""
        if not self.countdown_ms:
            return self.referee.appeared + self.wait_ms()
        return min(self.timer.due, pressed_at + _BACK_UP_MS)

    def _wait_for_a_first_card(self, now: int) -> int:
        silent_ms = now - self.timer.heard_at
        if silent_ms >= _STILL_AWAY_MS and self._silenced:
            self.absent |= 1 << self.turner  # A stuck or dead button must not stall the other players.
            self.timer.due = now + _TAKE_OVER_MS
            return TAKEN_OVER
        if silent_ms >= _IDLE_MS:
            self.move(SILENCE)
            return self.pause()
        self.timer.due = now + self.wait_ms()
        return NONE

    def _play_for(self, level: int, now: int) -> int:
        """Make one move for a computer player. Level 1 stops after one card, level 2 after two, and level 3 counts."""
        unseen = self._unseen
        guarded = unseen[self.dove]
        safe = -guarded
        most = guarded
        for kind in KINDS:
            safe += unseen[kind]
            most = max(most, unseen[kind])
        if self.rules.phase == DOVE:
            return self._move_dove(now) if level == _CARD_COUNTER and guarded < most else self._settle_dove(now)
        turned = len(self.rules.turned)
        again = safe > guarded * turned if level == _CARD_COUNTER else turned < level
        return self._flip(now) if again or not turned else self._stop(now)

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
        self.pressed = False
        self.timer.due = now + (self.countdown_ms or _HOP_MS)
        return DOVE_MOVED

    def _settle_dove(self, now: int) -> int:
        self.move(PLACE, KINDS.index(self.dove))
        self.open_table(now)
        return LIVE

    def _stop(self, now: int) -> int:
        self.move(STOP)
        return self._conclude(now, KEPT)

    def _conclude(self, now: int, event: int) -> int:
        self.show_verdict(now, _KEPT_MS if event == KEPT else 0)
        return event


PLAY = CottagePlay
