"""The base class of every game's view. It feeds presses to the `GameLoop`, shows its events, and pauses and saves."""

import gc
from typing import TYPE_CHECKING

from micropython import const

from zvonek.context import Context
from zvonek.draw.items import Box
from zvonek.draw.numbers import HEAD_START, MARGIN
from zvonek.draw.palette import GOLD, WRONG
from zvonek.draw.reveal import Reveal
from zvonek.draw.sprites import Sprite
from zvonek.engine import NEVER, events
from zvonek.engine.presses import DOUBLE_TAP_MS, DoubleTaps, Hold
from zvonek.engine.setup import AGE_MS
from zvonek.saves import SavedGame
from zvonek.scene import Scene
from zvonek.ui import tunes
from zvonek.ui.flight import Flight
from zvonek.ui.round_winner import RoundWinner
from zvonek.ui.tags import Tags

_POLL_MS = const(2)
# A save comes this long into a verdict, when its tune is over and close rivals have been timed.
_SAVE_AFTER_MS = const(700)
_VOID_MS = const(400)  # Even the shortest void press shows for this long.


class GameView(Scene):
    """A game's view builds its items, calls `seat_players`, and overrides `show_table`, `show_event` and `animate`."""

    outcome: bool = False  # True when the game is over, and False for a pause.
    round_winner: RoundWinner | None = None  # If a view has one, a close runner-up is shown on it.

    def __init__(self, context: Context, game: SavedGame) -> None:
        super().__init__(context)
        self._game = game
        self.loop = game.loop
        self.play = game.loop.play
        self.takes_menu_taps = False  # If True, the menu button calls `menu_tap`, and does not pause.
        self._buttons = self.play.setup.buttons
        self.glowing_buttons = sum(1 << button for button in self._buttons)
        self._menu_taps = DoubleTaps([DOUBLE_TAP_MS])
        self._hold = Hold(len(context.board.buttons.pins))
        self._listening = -1
        self._shows_times = context.settings.shows_times()
        self._down = 0  # This is the mask of the seats whose void press is still held down.
        self._void_until = NEVER
        self._banner: Box | None = None
        self._save_at = NEVER
        self._pause_shown = self._is_preloaded = False

    def seat_players(
        self, tags: Tags, reveal: Reveal, flight: Flight, card: str = "card_back", full_stack: int = 12
    ) -> None:
        """`card` is the picture on top of each tag's stack, and `full_stack` cards fill a tag."""
        self.tags = tags
        self._reveal = reveal
        self._flight = flight
        tags.seat(self.play.setup.faces, card, full_stack)
        self.show_lead()
        for seat, head_start in enumerate(self.play.referee.head_starts):
            tags.each[seat].show_icons(None, self._rocket_of(seat))
            if head_start and self._shows_times:  # This shows until the table is first live.
                tags.each[seat].show_time(head_start, HEAD_START)

    def preload(self) -> None:
        """Load what a race may need, since the flash must not be read then. It is called in the first calm second."""
        for name in ("tick", "cross", "barred", "photo", "stopwatch", "pause"):
            self.tags.mark(name)
        self.tags.top("crown")

    if TYPE_CHECKING:  # A game's view implements these. Declared here, they take none of the device's heap.

        def show_table(self) -> None:
            """Draw the table from the current state of the rules."""
            raise NotImplementedError

        def show_event(self, event: int, now: int) -> None:
            """Draw an event other than LIVE, LATE, PAUSE and OVER."""
            raise NotImplementedError

        def animate(self, now: int) -> None:
            """Advance any animation. It is called on every step."""
            raise NotImplementedError

        def menu_tap(self, now: int) -> int:
            """Handle a press of the menu button, and return an event. It is called only if `takes_menu_taps` is set."""
            raise NotImplementedError

    def begin(self) -> None:
        self.context.clock.restart(self._game.clock_ms)
        self.loop.resume(self._game.clock_ms)
        if self.context.settings.unsaved or self._game.is_due_for_saving():
            self._save_at = self._game.clock_ms
        if self._pauses_by_a_hold():
            self._show_banner("note.hold_to_pause", GOLD)

    def press(self, button: int, at: int) -> None:
        if button in self._buttons:
            doubt_ms = self.context.board.buttons.doubt_ms
            self._handle(self.loop.press(self._buttons.index(button), at, doubt_ms))
        elif button == self.context.board.menu_button and not self.takes_menu_taps:
            self.loop.ask_pause(at)
        elif button == self.context.board.menu_button and not self._menu_taps.is_repeat(0, at):
            self._menu_taps.watch(0, at)
            now = self.context.clock.now()
            event = self.menu_tap(now)
            self.loop.update(now)
            self._handle(event)
        if self._pauses_by_a_hold():
            self._hold.press(button, at)

    def release(self, button: int, at: int) -> None:
        self._hold.release(button)
        if button in self._buttons:
            seat = self._buttons.index(button)
            self.loop.release(seat, at)
            if self._down >> seat & 1:
                self._down &= ~(1 << seat)
                self._void_until = at if self._void_until == NEVER else self._void_until
        elif button == self.context.board.menu_button:
            self._menu_taps.release(0, at)

    def tick(self, now: int) -> None:
        loop = self.loop
        if now >= self._save_at and not loop.racing:
            self._save()
        if not self._is_preloaded:  # This follows a new game's first save, which frees the heap that its deal took.
            self._is_preloaded = True
            self.preload()
        if now >= loop.due:
            self._handle(loop.tick(now))
        if now >= self._hold.due and not self.play.pause_asked:
            loop.ask_pause(now)
        if self.play.pause_asked and not self._pause_shown:
            self._show_coming_pause()
        if now >= self._void_until:
            self._hide_released_voids()
        self.animate(now)

    def idle(self) -> int:
        if self._reveal.pending:
            self._reveal.compose_band()
            return 0
        return 0 if self.loop.deciding() else _POLL_MS

    def reveal_card(self) -> None:
        self._reveal.show()
        self.loop.shown(self.context.clock.now())

    def finish_drawing(self) -> None:
        """Send every change now, and keep polling the buttons meanwhile."""
        while self.context.display.pending:
            self.context.display.send_strip()
            self.context.board.buttons.poll()

    def save_soon(self, now: int) -> None:
        """Schedule a save. Call it as a verdict begins, since no race can be on then and the flash may be written."""
        self._save_at = now + min(_SAVE_AFTER_MS, self.play.timer.verdict_ms // 2)

    def show_press(self, right: bool) -> None:
        """Mark the tag of the seat that pressed, ahead of all other drawing, and dim the other tags."""
        tag = self.tags.each[self.play.seat]
        tag.show_mark(self.tags.mark("tick" if right else "cross"), True)
        self.tags.spotlight(self.play.seat)
        if right:
            if self._shows_times:
                tag.show_time(self.play.race.reaction)
            self._show_runner_up()
        else:
            self.save_soon(self.context.clock.now())  # Save the penalty, so that cutting the power cannot undo it.

    def show_void(self, seat: int, picture: str, at: int) -> None:
        """Show that a press did not count, with a picture over the seat's face until its button is released."""
        self.tags.each[seat].show_void(self.tags.portrait(picture))
        self._down |= 1 << seat
        self._void_until = at + _VOID_MS

    def show_lead(self) -> None:
        self.tags.show_lead(self.play.rules.scores())

    def show_tag(self, seat: int, mark: str, count: int, level: int = 0, warning: str = "") -> None:
        tag = self.tags.each[seat]
        tag.light(level)
        tag.show_icons(self.tags.mark(warning), None if level < 0 else self._rocket_of(seat))
        tag.show_mark(self.next_mark(seat, mark))
        tag.show_count(count)

    def next_mark(self, seat: int, name: str) -> Sprite | None:
        """Return the mark that the caller should show on a seat's tag.

        The marks for a coming pause and for a barred seat take the place of `name`.
        """
        if self._pause_shown and self.loop.racing:
            return self.tags.mark("pause")
        return self.tags.mark("barred" if self.play.barred >> seat & 1 else name)

    def _handle(self, event: int) -> None:
        # No button IRQ handler runs during a garbage collection. So collect just before each race, and keep the
        # collector disabled until the race's result has been shown.
        if self.loop.racing and gc.isenabled():
            gc.collect()
            gc.disable()
        if self.loop.listening != self._listening:
            self._listening = self.loop.listening
            self._arm()
        if event != events.NONE:
            self._show(event)
        if not self.loop.racing:
            gc.enable()

    def _show(self, event: int) -> None:
        self._light_button(event)
        if event == events.LIVE:
            self._go_live()
        elif event == events.LATE:
            self._show_runner_up()
        elif event == events.PAUSE or event == events.OVER:
            self.context.save()
            self._game.clock_ms = self.context.clock.now()
            self.outcome = event == events.OVER
            self.finish()
        else:
            self.show_event(event, self.context.clock.now())

    def _save(self) -> None:
        self._save_at = NEVER
        self.context.save()
        if not self._game.is_stored:
            self._show_banner("note.not_saved", WRONG)

    def _pauses_by_a_hold(self) -> bool:
        """Return True if no menu button is free to pause the game. Holding any button does it then."""
        return self.takes_menu_taps or not self.context.settings.menu_is_wired()

    def _show_banner(self, text: str, colour: int) -> None:
        from zvonek.ui.banner import show_banner  # Most games show no banner, and need the heap.

        self._hide_banner()
        self._banner = show_banner(self.context, text, colour, self.tags.each[self.play.seat])

    def _hide_banner(self) -> None:
        if self._banner:
            self._banner.remove()
            self._banner = None

    def _light_button(self, event: int) -> None:
        """Light the button of a race's winner. A game's view also lights the button that it is asking to be pressed."""
        if event == events.RIGHT_PRESS:
            self.bright_buttons = 1 << self._buttons[self.play.seat]
        elif event == events.LIVE or event == events.CARD or event == events.WRONG_PRESS:
            self.bright_buttons = 0

    def _show_coming_pause(self) -> None:
        """Acknowledge a request to pause, since the pause itself has to wait for a race or a verdict to end."""
        self._pause_shown = True
        if self.loop.racing:
            for tag in self.tags.each:
                tag.show_mark(self.tags.mark("pause"))
        self.context.sound(tunes.CLICK)

    def _go_live(self) -> None:
        self._save_at = NEVER
        self._hide_banner()
        self._flight.land()
        for tag in self.tags.each:
            tag.show_time(-1)
        self.show_lead()
        self.show_table()
        self.finish_drawing()
        self.loop.shown(self.context.clock.now())

    def _arm(self) -> None:
        mask = 0
        for seat in range(len(self._buttons)):
            mask |= (self._listening >> seat & 1) << self._buttons[seat]
        self.context.board.buttons.arm_only(mask)

    def _rocket_of(self, seat: int) -> Sprite | None:
        """Return the picture of the seat's head start, as in the set-up: one rocket for a small one, and else two."""
        ms = self.play.referee.head_starts[seat]
        return self.tags.mark("head_start_2" if ms > AGE_MS * 3 // 2 else "head_start_1" if ms else "")

    def _hide_released_voids(self) -> None:
        self._void_until = NEVER
        for seat in range(len(self._buttons)):
            if not self._down >> seat & 1:
                self.tags.each[seat].show_void(None)

    def _show_runner_up(self) -> None:
        race = self.play.race
        if race.runner_up >= 0:
            tag = self.tags.each[race.runner_up]
            tag.show_mark(self.tags.mark("photo" if race.photo_finish else "stopwatch"))
            if self._shows_times and not race.photo_finish:
                tag.show_time(race.margin, MARGIN)
            if self.round_winner:
                self.round_winner.show_runner_up(tag, 0 if race.photo_finish else race.margin)
