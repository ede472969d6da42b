"""What the screens of all games share: buttons into `Play`, its events onto the tags, pausing and saving."""

import gc

from micropython import const

from zvonek.draw.numbers import MARGIN, TIME
from zvonek.hw import storage
from zvonek.play import events
from zvonek.play.gestures import Gestures
from zvonek.screens.scene import Scene
from zvonek.screens.tags import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.draw.pack import Sprite
    from zvonek.screens.kit import Kit
    from zvonek.screens.tags import Tags

_POLL_MS = const(2)
_SAVE_AFTER_MS = const(700)  # into a verdict: its tune is over, and the close rivals have been timed
_LOW_BYTES = const(4000)
_NEVER = const(0x3FFFFFFF)


class GameScreen(Scene):
    """Plays `kit.game`. A game adds its table, `show_table`, `show_event` and `animate`."""

    play: "Any"
    table: "Any"

    def __init__(self, kit: "Kit", table_class: "Any") -> None:
        super().__init__(kit)
        self.play = kit.game
        setup = self.play.setup
        self._buttons: list[int] = setup["buttons"]
        self.table = table_class(kit, self._buttons)
        self.tags: "Tags" = self.table.tags
        self._rings = kit.art.series("ring", self.tags.mark_size, 9)
        self._faces = [
            self.tags.mark(FACES[2 + bot if bot else age]) if bot or age else None
            for bot, age in zip(setup["bots"], setup["ages"])
        ]
        for name in ("tick", "cross", "barred", "photo", "stopwatch"):
            self.tags.mark(name)
        self._menu_gestures = Gestures(1)
        self._listening = self._holder = -1
        self._mark_under_ring: "Sprite | None" = None
        self._save_at = _NEVER
        self._pause_asked = False
        self._introduce()

    if TYPE_CHECKING:

        def show_table(self) -> None:
            """Draw the table as the rules have it."""

        def show_event(self, event: int, now: int) -> None:
            """Draw an event other than LIVE, LATE, PAUSE and OVER."""

        def animate(self, now: int) -> None:
            """Called on every step."""

    def begin(self) -> None:
        gc.threshold(-1)  # from here on the game picks its moments
        self.kit.clock.restart(self.kit.game_ms)
        self.play.resume(self.kit.game_ms)

    def press(self, button: int, at: int) -> None:
        if button in self._buttons:
            self._handle(self.play.press(self._buttons.index(button), at))
        elif button == self.kit.board.menu_button:
            if self.turns_cards_by_hand():
                self._menu_gestures.press(0, at)
            else:
                self._pause_asked = True

    def release(self, button: int, at: int) -> None:
        if button in self._buttons:
            self._handle(self.play.release(self._buttons.index(button), at))
        elif button == self.kit.board.menu_button and self._menu_gestures.release(0, at):
            self._handle(self.play.turn_card(self.kit.clock.now()))

    def turns_cards_by_hand(self) -> bool:
        return False

    def tick(self, now: int) -> None:
        play = self.play
        if now >= play.due:
            self._handle(play.tick(now))
        if now >= self._menu_gestures.due:
            self._menu_gestures.held(now)
            self._pause_asked = True
        if self._pause_asked and not play.deciding and not self.following:  # a pause must not rob a waiting ring
            self._handle(events.PAUSE)
        if play.holder >= 0 or self._holder >= 0:
            self._show_ring(now)
        if not play.racing and now >= self._save_at:
            self._save_at = _NEVER
            self._credit_head_start()
            gc.collect()
            self.save()
            gc.collect()
        self.animate(now)

    def idle(self) -> int:
        if self.table.reveal.pending:
            self.table.reveal.compose_band()
            return 0
        return _POLL_MS

    def save(self) -> None:
        kit = self.kit
        news = self.play.journal()
        if not news:
            return
        # After a failure or a Ctrl-C in here, the store keeps an earlier moment: a gap or a repeat would spoil it.
        recording, kit.recording = kit.recording, False
        stored = recording and storage.extend("game", news)
        self.play.forget_journal()
        kit.recording = stored

    def reveal_card(self) -> None:
        self.table.reveal.show()
        self.play.shown(self.kit.clock.now())

    def save_soon(self, now: int) -> None:
        """Call as a round or turn ends: it is the one moment for flash access and a collection."""
        self._save_at = now + min(_SAVE_AFTER_MS, self.play.verdict_ms // 2)

    def show_press(self, right: bool) -> None:
        """Say who pressed before anything else is drawn, then how fast."""
        tag = self.tags.each[self.play.seat]
        tag.show_mark(self.tags.mark("tick" if right else "cross"), True)
        self._holder = -1
        self.tags.spotlight(self.play.seat)
        if right:
            tag.show_count(self.play.reaction, None, TIME)
            self._show_runner_up()
        elif gc.mem_free() < _LOW_BYTES:  # a round of many wrong rings: better now than in a race
            gc.collect()

    def show_tag(self, seat: int, mark: str, count: int, level: int = 0) -> None:
        tag = self.tags.each[seat]
        tag.light(level)
        tag.show_head_start(self.play.head_start(seat))
        tag.show_mark(self.next_mark(seat, mark))
        tag.show_count(count, self._faces[seat])

    def next_mark(self, seat: int, name: str) -> "Sprite | None":
        """For the caller to show, in place of any ring. A bar hides every other mark."""
        if seat == self._holder:
            self._holder = -1
        return self.tags.mark("barred" if self.play.barred >> seat & 1 else name)

    def _handle(self, event: int) -> None:
        if self.play.listening != self._listening:
            self._listening = self.play.listening
            self._arm()
        if event == events.NONE:
            return
        if event == events.LIVE:
            self._go_live()
        elif event == events.LATE:
            self._show_runner_up()
        elif event in (events.PAUSE, events.OVER):
            self.save()
            self.kit.game_ms = self.kit.clock.now()
            self.go("paused" if event == events.PAUSE else "winner")
        else:
            self.show_event(event, self.kit.clock.now())

    def _go_live(self) -> None:
        self._save_at = _NEVER
        self.table.flight.land()
        self.show_table()
        while self.kit.display.pending:
            self.kit.display.send_strip()
            self.kit.board.buttons.poll()
        self.play.shown(self.kit.clock.now())

    def _arm(self) -> None:
        mask = 0
        for seat in range(len(self._buttons)):
            mask |= (self._listening >> seat & 1) << self._buttons[seat]
        self.kit.board.buttons.arm_only(mask)

    def _introduce(self) -> None:
        """Before the first card, each head start is spelt out."""
        for seat, tag in enumerate(self.tags.each):
            if self.play.head_start(seat):
                tag.show_mark(self._faces[seat] or self.tags.mark("stopwatch"))
                tag.show_count(self.play.head_start(seat), None, MARGIN)
            else:
                tag.show_count(-1, self._faces[seat])

    def _credit_head_start(self) -> None:
        """Says why a slower time won."""
        seat = self.play.seat
        tag = self.tags.each[seat]
        if tag.style == TIME and tag.head_start:
            tag.show_mark(self._faces[seat] or self.tags.mark("stopwatch"))

    def _show_runner_up(self) -> None:
        play = self.play
        if play.runner_up >= 0:
            tag = self.tags.each[play.runner_up]
            tag.show_mark(self.tags.mark("photo" if play.photo_finish else "stopwatch"))
            tag.show_count(-1 if play.photo_finish else play.margin, None, MARGIN)
            if play.runner_up == self._holder:
                self._holder = -1

    def _show_ring(self, now: int) -> None:
        fill = self.play.fill(now)
        holder = self.play.holder if fill else -1
        if holder != self._holder:
            if self._holder >= 0:
                self.tags.each[self._holder].show_mark(self._mark_under_ring)
            if holder >= 0:
                self._mark_under_ring = self.tags.each[holder].mark
            self._holder = holder
        if holder >= 0:
            self.tags.each[holder].show_mark(self._rings[fill])
