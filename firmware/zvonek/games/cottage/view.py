"""The cottage game on the screen."""

from typing import TYPE_CHECKING

from micropython import const

from zvonek.context import Context
from zvonek.draw.palette import FADED
from zvonek.engine import NEVER, events
from zvonek.games import unload
from zvonek.games.cottage import COO_TUNE, RESCUE_TUNE, STAND_IN_TUNE, WITCH_TUNE
from zvonek.games.cottage.play import CLIMBING, DOVE_MOVED, HINT, KEPT, TAKEN_OVER, CottagePlay
from zvonek.rules.cottage import DECK, DOVE
from zvonek.saves import SavedGame
from zvonek.ui import tunes
from zvonek.ui.game_view import GameView
from zvonek.ui.tags import Tags

if TYPE_CHECKING:
    from zvonek.games.cottage.notice import Notice

_HAND_MS = const(2500)  # A hand asks for a turn's first card once it has waited for this long.
_DOVE_HAND_MS = const(700)  # A hand asks for a move of the dove as soon as a press counts.


class CottageView(GameView):
    play: CottagePlay

    def __init__(self, context: Context, game: SavedGame) -> None:
        # The scenery's code is imported inside the two methods that use it, so that `preload` can free its heap.
        from zvonek.games.cottage.scenery import set_the_table

        super().__init__(context, game)
        play = self.play
        tags = Tags(context, play.setup.buttons)
        self.tabletop = tabletop = set_the_table(context, tags, play.rules.rescue)
        self.round_winner = tabletop.round_winner
        full_stack = len(DECK) * 2 // 3 // play.setup.seats + 4  # About a third of the cards end up in the cottage.
        self.seat_players(tags, tabletop.reveal, tabletop.flight, "gingerbread_back", full_stack)
        self._hand_at = NEVER
        self._absent = self._barred = 0  # These masks say which seats the screen now shows as absent and as barred.
        self._freed = 0  # This is the mask of the seats whose bars were lifted by the latest false grab.
        tabletop.lay((), play.dove)
        tabletop.card.show(None, FADED)  # The card stays hidden until the table is live.
        tabletop.pile.show(len(play.rules.pile))
        self._show_seats()
        self._notice: Notice | None = None
        self._tell_differences(game.clock_ms)

    def preload(self) -> None:
        from zvonek.games.cottage.scenery import load_the_rest

        super().preload()
        self.tags.mark("hand")
        self.tags.portrait("wait")
        load_the_rest(self.tabletop)
        unload("cottage", "scenery")

    def press(self, button: int, at: int) -> None:
        """Handle a press. A void one puts an hourglass on its tag, to show that it came at the wrong time."""
        play = self.play
        play.ignored = -1
        super().press(button, at)
        if play.pressed and play.referee.live and not self.tabletop.witch.sprite:
            self.tabletop.reach()  # This answers a press whose card has to wait, whether the last was safe or not.
        if play.ignored >= 0:
            self.show_void(play.ignored, "wait", at)

    def show_table(self) -> None:
        play, rules = self.play, self.play.rules
        self._absent = play.absent
        self._barred = play.barred
        turner = "robot" if play.absent >> rules.turn & 1 else play.setup.faces[rules.turn]
        self.tabletop.lay(rules.turned, play.dove, turner)
        self.tabletop.give_turn(rules.turn)
        if rules.phase == DOVE:
            self.tabletop.offer_dove(play.dove)
        self._light_turner()
        self._hand_at = NEVER
        if not (rules.turned or play.robot_level()):
            self._hand_at = self.context.clock.now() + (_DOVE_HAND_MS if rules.phase == DOVE else _HAND_MS)
        self.tabletop.show_pile(rules.pile)
        self._show_seats()
        self._freed = 0

    def show_event(self, event: int, now: int) -> None:
        play, tabletop = self.play, self.tabletop
        if event == events.CARD:  # A guarded card must look and sound just like a safe one.
            self.reveal_card()
            self.context.sound(tunes.CARD)
            self._light_turner()
            self._hand_at = NEVER
            tabletop.peel(play.card or "")
            tabletop.show_pile(play.rules.pile)
        elif event == CLIMBING:
            tabletop.prompt.show_basket(tabletop.frame.colour)
        elif event == DOVE_MOVED and tabletop.dove_choice:
            self.context.sound(tunes.CLICK)
            tabletop.dove_choice.guard(play.dove)
        elif event == HINT:
            self.context.sound(COO_TUNE)
            tabletop.raise_alarm(now)
        elif event == TAKEN_OVER:
            self.context.sound(STAND_IN_TUNE)
            self.show_table()
        elif event == events.WRONG_PRESS:
            self._refuse_grab(now)
        else:
            self._end_turn(event, now)
        if self._notice:
            self._notice.remove()  # The notice would hide the peeled cards, and the witch as she comes out.
            self._notice = None

    def animate(self, now: int) -> None:
        play = self.play
        if self._absent != play.absent and play.referee.live and not self.loop.deciding():
            self._welcome_back()
        if self._freed and not self.context.display.pending:
            # Load this mark during the verdict, since a race can be on by the time it is shown.
            self.tags.mark("unbarred")
        if self._notice:
            self._notice.tick(now)
        if now >= self._hand_at:
            self._show_hand()
        if play.countdown_ms and play.referee.live and not play.pressed:
            self._show_countdown(play.timer.due - now, play.countdown_ms)
        self.tabletop.tick(now)

    def _show_seats(self) -> None:
        play = self.play
        for seat in range(play.setup.seats):
            self.show_tag(seat, self._mark_of(seat), play.rules.score(seat), seat == play.turner)

    def _light_turner(self) -> None:
        """Light the button of `turner`, since the rules may have passed the turn on already."""
        self.bright_buttons = 1 << self.play.setup.buttons[self.play.turner]

    def _show_hand(self) -> None:
        self._hand_at = NEVER
        if self.tabletop.dove_choice:
            self.tabletop.dove_choice.show_hand()
        else:
            self.tabletop.prompt.show_hand(self.tabletop.frame.colour)

    def _show_countdown(self, left_ms: int, whole_ms: int) -> None:
        if self.tabletop.dove_choice:
            self.tabletop.dove_choice.time.show(left_ms, whole_ms)
        else:
            self.tabletop.climb(left_ms, whole_ms)

    def _tell_differences(self, now: int) -> None:
        """At the start of a game, announce which of the lesson's rules do not apply in it."""
        rules = self.play.rules
        messages = [] if rules.rescue else [("jenicek", "two_players" if rules.players == 2 else "no_rescue")]
        if not rules.dove_moves:
            messages.append(("dove", "dove_stays"))
        if messages and not self.play.card:
            from zvonek.games.cottage.notice import Notice  # Most games show no notice, and need the heap.

            self._notice = Notice(self.context, messages, now)
            self._notice.tick(now)

    def _mark_of(self, seat: int) -> str:
        if self.play.absent >> seat & 1:
            return "robot"
        if seat == self.play.turner:
            return "hand"
        return "unbarred" if self._freed >> seat & 1 else ""

    def _welcome_back(self) -> None:
        """Take the robot's picture off each seat whose player has pressed again."""
        play = self.play
        for seat in range(play.setup.seats):
            if (self._absent & ~play.absent) >> seat & 1:
                self.tags.each[seat].show_mark(self.next_mark(seat, self._mark_of(seat)))
        self._absent = play.absent
        if not self.tabletop.turned.count:
            self.show_table()

    def _refuse_grab(self, now: int) -> None:
        play, tabletop = self.play, self.tabletop
        self.show_press(False)
        self.context.sound(tunes.BUZZ)
        tabletop.refuse_grab()
        if len(play.rules.pile) != tabletop.pile.count:
            tabletop.take_back(play.seat, now)
            self.tags.each[play.seat].show_count(play.rules.score(play.seat))
            self.show_lead()
        self._freed = (self._barred | 1 << play.seat) & ~play.barred

    def _end_turn(self, event: int, now: int) -> None:
        play, tabletop = self.play, self.tabletop
        length_ms = play.timer.verdict_ms
        if event == KEPT:
            self.context.sound(tunes.KEPT)
            self.show_tag(play.seat, "tick", play.rules.score(play.seat), 1)
            tabletop.keep(play.seat, now, length_ms)
        elif event == events.RIGHT_PRESS:
            self.show_press(True)
            self.tags.each[play.seat].show_count(play.rules.score(play.seat))
            self.context.sound(RESCUE_TUNE)
            tabletop.rescue(play.seat, now, length_ms)
        else:
            self.context.sound(WITCH_TUNE)
            self.show_tag(play.seat, "cross", play.rules.score(play.seat), 1)
            tabletop.lose(now, length_ms)
        self.show_lead()
        self.save_soon(now)


VIEW = CottageView
