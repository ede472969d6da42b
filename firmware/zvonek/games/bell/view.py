"""The bell game's view.

The animation after a ring or a drop-out is a "story": a generator that yields how many ms to wait before its next step.
"""

from typing import Iterator

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.palette import CARD, SEATS, SHADE
from zvonek.draw.sprites import Sprite
from zvonek.engine import NEVER, events
from zvonek.games.bell.play import NEWS_MS, OUT, PLAYED_OUT, YOUR_TURN, BellPlay
from zvonek.games.bell.tabletop import FLIGHT_MS, BellTabletop
from zvonek.games.bell.tunes import LAST_ROUND_TUNE, OUT_TUNE
from zvonek.saves import SavedGame
from zvonek.ui import tunes
from zvonek.ui.game_view import GameView

# A verdict waits this long before it reads the flash, so that the ringer's tag is drawn and close rivals are timed.
_MARKER_MS = const(30)
_LANDED_BY_MS = const(100)  # Flying cards land this long before the table is live again.
_HEARD_MS = const(400)


class BellView(GameView):
    play: BellPlay

    def __init__(self, context: Context, game: SavedGame) -> None:
        super().__init__(context, game)
        play = self.play
        self.tabletop = BellTabletop(context, play.setup.buttons, play.faces())
        self.seat_players(self.tabletop.tags, self.tabletop.reveal, self.tabletop.flight)
        self.takes_menu_taps = not play.setup.tempo
        self._story: Iterator[int] | None = None
        self._story_at = NEVER  # The story's next step is due at this time.
        self._judging = False
        # This seat has turned a card, and the tags do not show that yet. It is -1 if they are current.
        self._flipper = -1
        self._heard_until = NEVER
        # Load these now, since they may be needed during a race, when the flash must not be read.
        self._bye = context.text("call.bye")
        if play.by_hand:
            self._turn = context.text("call.turn")
            self._back = (assets.sprite("card_back", self.tabletop.back_size),)
        # Where players turn their own cards, a mark for the next one would invite a press that rings the bell.
        self._next_mark = "" if play.by_hand else "card_back"
        self._invited = -1  # This seat's place shows a face-down card.
        if play.rules.ending == "last-round":
            self._last_round = context.text("call.last_round")
            self._flag = assets.sprite("ending", assets.layout("bell")["flag"])
        self._show_bell()
        self._silence_bell_if_void()

    def preload(self) -> None:
        GameView.preload(self)
        for name in ("out", "bell_void", "hand" if self.play.by_hand else "card_back"):
            self.tags.mark(name)

    def press(self, button: int, at: int) -> None:
        GameView.press(self, button, at)
        if button in self.play.setup.buttons:
            self._show_if_void(self.play.setup.buttons.index(button), at)

    def menu_tap(self, now: int) -> int:
        return self.play.turn_card(now)

    def show_table(self) -> None:
        self._tell(None, NEVER)
        self._judging = False
        self._invited = -1
        self.tabletop.lay(self.play.rules.tops, self.play.rules.out)
        self._show_bell()
        self._show_tags()

    def show_event(self, event: int, now: int) -> None:
        play, tabletop = self.play, self.tabletop
        if event == events.CARD:
            self._clear_invitation()
            self.reveal_card()
            self.context.sound(tunes.CARD)
            tabletop.bell.show(tabletop.bell.at_rest)
            if not self._story:
                tabletop.bell.call(None)
            if self._flipper >= 0:  # Cards that are turned by hand can come faster than a slow bus updates the tags.
                self._show_tags()
            tabletop.prepare(play.rules.turn, play.next_card())
            self._flipper = play.seat
        elif event == YOUR_TURN:
            self._invite(play.rules.turn)
        elif event == OUT:
            self._tell(self._drop_out(play.seat), now)
        elif event == PLAYED_OUT:
            self.show_table()
            self._call(self.context.text("call.played_out"))
        else:
            self._flipper = self._invited = -1
            self._judging = True
            self.show_press(event == events.RIGHT_PRESS)
            self.context.sound(tunes.BELL if event == events.RIGHT_PRESS else tunes.BUZZ)
            tabletop.prepare(0, None)
            self._tell(self._verdict(play.seat, event == events.RIGHT_PRESS), now + _MARKER_MS)
            if event == events.RIGHT_PRESS:
                self.save_soon(now)

    def animate(self, now: int) -> None:
        if self.play.playing_out:  # The screen keeps its last picture until the result is known.
            return
        if now >= self._story_at:
            self._go_on()
        if now >= self._heard_until and not self._judging:
            self._heard_until = NEVER
            self._show_tags()
        self.tabletop.flight.tick(now)

    def idle(self) -> int:
        if self.play.playing_out:
            return 0
        if self._flipper < 0:
            return GameView.idle(self)
        if not self.context.board.buttons.has_events():  # A press that came while the card was sent is marked first.
            self._pass_turn()
        return 0

    def _invite(self, seat: int) -> None:
        self._tell(None, NEVER)
        self._invited = seat
        self.bright_buttons = 1 << self.play.setup.buttons[seat]
        self.context.sound(tunes.CLICK)
        self.tabletop.cards[seat].show(self._back, CARD)
        self._call(self._turn, seat)
        self._show_tags()

    def _clear_invitation(self) -> None:
        """Wipe the face-down card off its place, since the reveal draws only the middle of a card."""
        if self._invited >= 0:
            self.tabletop.cards[self._invited].show(None, CARD)
            self._invited = -1
            self.finish_drawing()

    def _tell(self, story: Iterator[int] | None, at: int) -> None:
        self._story = story
        self._story_at = at

    def _go_on(self) -> None:
        assert self._story
        try:
            self._story_at += next(self._story)
        except StopIteration:
            self._tell(None, NEVER)

    def _verdict(self, seat: int, won: bool) -> Iterator[int]:
        play, rules, tabletop = self.play, self.play.rules, self.tabletop
        fly_at = self._story_at - _MARKER_MS + play.timer.usual_verdict_ms - FLIGHT_MS - _LANDED_BY_MS
        tabletop.explain(play.judged, play.reason)
        self._call(None if won else self.context.text("call.oops"), seat)
        yield from tabletop.swing()
        yield fly_at - self._story_at
        if won:
            self._silence_bell_if_void()
            yield from self._collect(seat)
        elif rules.over and not rules.out[seat]:  # A wrong ring in the last round gives all the piles to the rival.
            yield from self._collect(play.rival_of(seat))
        else:
            tabletop.take([seat] if play.judged[seat] else [], tabletop.bell, self._story_at)
            yield from self._land_under_bell(seat, play.pile_held)
            if rules.out[seat]:
                yield from self._strike_out(seat)

    def _strike_out(self, seat: int) -> Iterator[int]:
        tabletop = self.tabletop
        self._say_bye(seat)
        tabletop.cards[seat].show(None, SHADE)
        stack = [self.tags.each[seat]] if self.play.stack_held else []
        tabletop.flight.launch(stack, tabletop.bell, self._story_at, FLIGHT_MS)
        yield from self._land_under_bell(seat, self.play.stack_held)
        yield NEWS_MS - FLIGHT_MS
        yield from self._after_going_out()

    def _drop_out(self, seat: int) -> Iterator[int]:
        """Animate a seat's dropping out. The table stays live meanwhile, unless the game ends with it."""
        rules = self.play.rules
        self._judging = rules.over
        self._say_bye(seat)
        if not rules.over:
            self.tabletop.lay(rules.tops, rules.out)
            self._show_tags()
        yield NEWS_MS
        yield from self._after_going_out()
        if not rules.over:
            self._call(None)

    def _say_bye(self, seat: int) -> None:
        self.context.sound(OUT_TUNE)
        self.show_tag(seat, "out", -1, -1)
        self.tags.each[seat].show_warning(None)
        self._call(self._bye, seat)

    def _after_going_out(self) -> Iterator[int]:
        rules = self.play.rules
        if rules.over:
            yield from self._collect(rules.turn)
        elif rules.last_round():
            self.context.sound(LAST_ROUND_TUNE)
            self.tabletop.bell.show_flag(self._flag)
            self._call(self._last_round)
            yield 2 * NEWS_MS

    def _collect(self, seat: int) -> Iterator[int]:
        """Fly the cards that the rules have taken off the table to this seat's tag."""
        rules, tabletop = self.play.rules, self.tabletop
        taken = [owner for owner, card in enumerate(tabletop.cards) if card.face and not rules.tops[owner]]
        tag = self.tags.each[seat]
        tag.light(1)
        tabletop.take(taken, tag, self._story_at)
        yield FLIGHT_MS
        tag.show_count(len(rules.stacks[seat]))

    def _land_under_bell(self, seat: int, cards: int) -> Iterator[int]:
        yield FLIGHT_MS
        bell = self.tabletop.bell
        bell.show_under(list(bell.under) + [self.play.setup.buttons[seat]] * cards)

    def _call(self, words: Sprite | None, seat: int = -1) -> None:
        """Show words beside the bell, in a seat's colour or, if they are for everybody, in a neutral one."""
        play = self.play
        self.tabletop.bell.call(words, CARD if seat < 0 else SEATS[play.setup.buttons[seat]])
        if play.referee.live:
            # Compose the next card again, because on the one-bit panel its pages include part of the words.
            self.tabletop.prepare(play.rules.turn, play.next_card())

    def _silence_bell_if_void(self) -> None:
        """Show the bell as silent if no ring counts until the next card. This reads the flash."""
        if self.play.is_between_rounds_with_piles():
            bell = self.tabletop.bell
            bell.show(assets.sprite("bell_void", bell.size))
            self._call(self.context.text("call.wait"))

    def _show_bell(self) -> None:
        play, bell = self.play, self.tabletop.bell
        if not play.is_between_rounds_with_piles():
            bell.show(bell.at_rest)
            bell.call(None)
        bell.show_under([play.setup.buttons[seat] for seat in play.owners])
        if play.rules.last_round():
            bell.show_flag(self._flag)

    def _show_if_void(self, seat: int, at: int) -> None:
        """Mark a void press on its tag for a moment.

        A press that counted has its own mark, and a press in a race that is still undecided must show nothing.
        """
        play = self.play
        if self._judging:
            counted = seat in (play.seat, play.race.runner_up) or play.rules.out[seat]
        else:
            counted = play.turning or (play.referee.waiting and play.referee.entered >> seat & 1 == 1)
        if not counted and not play.setup.bots[seat] and not play.pause_asked:
            self.tags.each[seat].show_mark(self.tags.mark("bell_void"))
            self._heard_until = at + _HEARD_MS

    def _pass_turn(self) -> None:
        seat = self._flipper
        self._flipper = -1
        rules = self.play.rules
        self.tags.each[seat].recount(self.next_mark(seat, ""), len(rules.stacks[seat]))
        self.tags.each[rules.turn].show_mark(self.next_mark(rules.turn, self._next_mark), True)
        if self.context.display.panel.mono:
            self.tags.each[seat].light(0)

    def _show_tags(self) -> None:
        self._flipper = -1
        play, rules = self.play, self.play.rules
        warned = play.warned()
        for seat in range(len(rules.stacks)):
            tag = self.tags.each[seat]
            tag.show_warning(self.tags.mark("cross" if warned >> seat & 1 else ""))
            if rules.out[seat]:
                self.show_tag(seat, "out", -1, -1)
            elif seat == rules.turn and play.invited:
                self.show_tag(seat, "", len(rules.stacks[seat]), self.context.display.panel.mono)
                # Show this even on a barred seat, which may still turn its card.
                tag.show_mark(self.tags.mark("hand"))
            else:
                self.show_tag(seat, self._next_mark if seat == rules.turn else "", len(rules.stacks[seat]))
        self.tabletop.prepare(rules.turn, play.next_card())


VIEW = BellView
