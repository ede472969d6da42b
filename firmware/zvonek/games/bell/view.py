"""The bell game's view.

The animation after a ring or a drop-out is a "story": a generator that yields how many ms to wait before its next step.
"""

from typing import Iterator

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.palette import CARD, EMPTY, FADED, SEATS
from zvonek.draw.sprites import Sprite
from zvonek.engine import NEVER, events
from zvonek.games.bell import LAST_ROUND_TUNE, NO_CARDS_TUNE, OUT_TUNE
from zvonek.games.bell.play import JOIN_MS, NEWS_MS, OUT, PLAYED_OUT, YOUR_TURN, BellPlay
from zvonek.games.bell.tabletop import FLIGHT_MS, BellTabletop
from zvonek.saves import SavedGame
from zvonek.ui import tunes
from zvonek.ui.game_view import GameView

# A verdict waits this long before it reads the flash, so that the ringer's tag is drawn and close rivals are timed.
_MARKER_MS = const(30)
_LANDED_BY_MS = const(100)  # Flying cards land this long before the table is live again.


class BellView(GameView):
    play: BellPlay

    def __init__(self, context: Context, game: SavedGame) -> None:
        super().__init__(context, game)
        play = self.play
        self.tabletop = BellTabletop(context, play.setup.buttons, play.faces())
        self.round_winner = self.tabletop.round_winner
        full_stack = max(12, 2 * (sum(map(len, play.rules.stacks)) + play.stake()) // play.setup.seats)
        self.seat_players(self.tabletop.tags, self.tabletop.reveal, self.tabletop.flight, "card_back", full_stack)
        self.takes_menu_taps = not play.setup.tempo
        self._story: Iterator[int] | None = None
        self._story_at = NEVER  # The story's next step is due at this time.
        self._judging = False
        # This seat has turned a card, and the tags do not show that yet. It is -1 if they are current.
        self._flipper = -1
        if play.by_hand:  # Load these now, since they are needed during a race, when the flash must not be read.
            self._turn = context.text("call.turn")
            self._back = (assets.sprite("card_back", self.tabletop.animal_size),)
        # Where players turn their own cards, a mark for the next one would invite a press that rings the bell.
        self._next_mark = "" if play.by_hand else "card_back"
        # The piles' top cards stay hidden until the table is live, or a pause would give time to study them.
        for card, top in zip(self.tabletop.cards, play.rules.tops):
            card.show(None, FADED if top else EMPTY)
        self._show_bell()
        self._show_seats()
        self._silence_bell_if_void()

    def preload(self) -> None:
        GameView.preload(self)
        for name in ("no_cards", "hand" if self.play.by_hand else "card_back"):
            self.tags.mark(name)
        self.tags.portrait("bell_void")

    def press(self, button: int, at: int) -> None:
        GameView.press(self, button, at)
        if button in self.play.setup.buttons:
            self._show_if_void(self.play.setup.buttons.index(button), at)

    def menu_tap(self, now: int) -> int:
        return self.play.turn_card(now)

    def show_table(self) -> None:
        self._tell(None, NEVER)
        self._judging = False
        self.tabletop.lay(self.play.rules.tops)
        self._show_bell()
        self._show_seats()

    def show_event(self, event: int, now: int) -> None:
        play, tabletop = self.play, self.tabletop
        if event == events.CARD:
            self.reveal_card()
            self.context.sound(tunes.CARD)
            tabletop.bell.show(tabletop.bell.at_rest)
            if not self._story:
                tabletop.bell.call(None)
            if self._flipper >= 0:  # Cards that are turned by hand can come faster than a slow bus updates the tags.
                self._show_seats()
            tabletop.prepare(play.rules.turn, play.next_card())
            self._flipper = play.seat
        elif event == YOUR_TURN:
            self._invite(play.rules.turn)
        elif event == OUT:
            self._tell(self._drop_out(play.seat), now)
        elif event == PLAYED_OUT:
            self.show_table()
            self._call(self.context.text("call.played_out"))
            self._tell(self._count_up(), now)
        else:
            self._flipper = -1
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
        self.bright_buttons = 1 << self.play.setup.buttons[seat]
        self.context.sound(tunes.CLICK)
        self.tabletop.cards[seat].show(self._back, CARD)
        self._call(self._turn, seat)
        self._show_seats()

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
        yield from tabletop.ring(seat if won else -1)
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
        if rules.over:
            yield from self._count_up()

    def _strike_out(self, seat: int) -> Iterator[int]:
        tabletop = self.tabletop
        self.context.sound(OUT_TUNE)
        self._show_as_out(seat)
        self._call(self.context.text("call.bye"), seat)
        stack = [self.tags.each[seat]] if self.play.stack_held else []
        tabletop.flight.launch(stack, tabletop.bell, self._story_at, FLIGHT_MS)
        yield from self._land_under_bell(seat, self.play.stack_held)
        yield NEWS_MS - FLIGHT_MS
        yield from self._after_going_out()

    def _drop_out(self, seat: int) -> Iterator[int]:
        """Show that a seat has run out of cards. The table stays live, unless the last round or the end follows."""
        self._judging = not self.play.referee.live
        self.context.sound(NO_CARDS_TUNE)
        if self._judging:
            self._show_as_out(seat)
        else:
            self._show_seats()
        self._call(self.tags.mark("no_cards"), seat)
        yield NEWS_MS
        if self._judging:
            yield from self._after_going_out()
        else:
            self._call(None)
        if self._judging and self.play.rules.over:
            yield from self._count_up()

    def _show_as_out(self, seat: int) -> None:
        """A player who was put out has a door in place of her cards. One who ran out of cards has an empty stack."""
        if self.play.put_out >> seat & 1:
            self.show_tag(seat, "", -1, -1)
            self.tabletop.show_door(seat)
        else:
            self.show_tag(seat, "no_cards", 0, -1)

    def _after_going_out(self) -> Iterator[int]:
        rules = self.play.rules
        if rules.over:
            yield from self._collect(rules.turn)
        elif rules.last_round():
            self.context.sound(LAST_ROUND_TUNE)
            self._show_progress()
            self._call(self.context.text("call.last_round"))

    def _collect(self, seat: int) -> Iterator[int]:
        """Fly the cards that the rules have taken off the table to this seat's tag."""
        rules, tabletop = self.play.rules, self.tabletop
        taken = [owner for owner, card in enumerate(tabletop.cards) if card.face and not rules.tops[owner]]
        tag = self.tags.each[seat]
        tag.light(1)
        tabletop.take(taken, tag, self._story_at)
        yield FLIGHT_MS
        tag.show_count(len(rules.stacks[seat]))
        self.show_lead()

    def _count_up(self) -> Iterator[int]:
        """Show the table with the final scores, once each pile that is left has joined its owner's stack."""
        play, tabletop = self.play, self.tabletop
        yield _LANDED_BY_MS
        tabletop.lay(play.rules.tops)
        self._show_seats()
        self.show_lead()
        for seat in play.seats_with_a_pile():
            tabletop.take([seat], self.tags.each[seat], self._story_at)
            yield FLIGHT_MS
            self.tags.each[seat].show_count(play.rules.score(seat))
            yield JOIN_MS - FLIGHT_MS

    def _land_under_bell(self, seat: int, cards: int) -> Iterator[int]:
        yield FLIGHT_MS
        bell = self.tabletop.bell
        bell.show_under(list(bell.under) + [self.play.setup.buttons[seat]] * cards)

    def _call(self, words: Sprite | None, seat: int = -1) -> None:
        """Show words or an icon beside the bell, in a seat's colour or, if they are for everybody, in a neutral one."""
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
        self._show_progress()

    def _show_progress(self) -> None:
        rules = self.play.rules
        if rules.last_round():
            self.tabletop.progress.show(0, 1)
        elif rules.rounds:
            self.tabletop.progress.show(rules.rounds_won, rules.rounds)

    def _show_if_void(self, seat: int, at: int) -> None:
        """Show a void press on its tag.

        A press that counted has its own mark, and a press in a race that is still undecided must show nothing.
        """
        play = self.play
        if self._judging:
            counted = seat in (play.seat, play.race.runner_up)
        else:
            counted = play.turning or (play.referee.waiting and play.referee.entered >> seat & 1 == 1)
        if not counted and not play.setup.bots[seat]:
            self.show_void(seat, "bell_void", at)

    def _pass_turn(self) -> None:
        seat = self._flipper
        self._flipper = -1
        rules = self.play.rules
        self.tags.each[seat].show_count(len(rules.stacks[seat]))
        self.tags.each[seat].show_mark(self.next_mark(seat, ""))
        self.tags.each[rules.turn].show_mark(self.next_mark(rules.turn, self._next_mark))
        if self.context.display.panel.mono:
            self.tags.each[seat].light(0)

    def _show_seats(self) -> None:
        self._flipper = -1
        play, rules = self.play, self.play.rules
        warned = play.warned()
        for seat in range(len(rules.stacks)):
            count, warning = len(rules.stacks[seat]), "cross" if warned >> seat & 1 else ""
            if rules.out[seat]:
                self._show_as_out(seat)
            elif seat == rules.turn and play.invited:
                self.show_tag(seat, "", count, self.context.display.panel.mono, warning)
                # Show this even on a barred seat, which may still turn its card.
                self.tags.each[seat].show_mark(self.tags.mark("hand"))
            else:
                self.show_tag(seat, self._next_mark if seat == rules.turn and not rules.over else "", count, 0, warning)
        self.tabletop.prepare(rules.turn, play.next_card())


VIEW = BellView
