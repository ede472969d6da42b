"""A fair bell for real cards or a quiz. It shows who was first, and is then ready again. It keeps no score."""

import gc

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.palette import BACKGROUND
from zvonek.engine import NEVER
from zvonek.engine.open_race import OpenRace
from zvonek.engine.presses import DOUBLE_TAP_MS, Hold
from zvonek.engine.race import LAG_MS
from zvonek.family import Family
from zvonek.party import known_ages
from zvonek.scene import Scene
from zvonek.ui import tunes
from zvonek.ui.band import Band
from zvonek.ui.ring_result import RingResult
from zvonek.ui.tile import Tile

_POLL_MS = const(2)
_RESULT_MS = const(3000)
# It never sleeps, since the press that woke it would lose its race. Left alone for this long, it goes home instead.
_UNUSED_MS = const(600_000)
_BAR_MS = const(5000)


class JustBell(Scene):
    """Each button has the face that it last played with, and that face's head start."""

    def __init__(self, context: Context, family: Family) -> None:
        super().__init__(context)
        self._seats = seats = len(context.board.places)
        faces, known = context.settings.faces()[:seats], known_ages(context)
        ages = [known.get(face, 0) for face in faces]
        self.race = OpenRace(ages)
        self._result = RingResult(context, faces, [family.name(face, "title") for face in faces])

        context.display.show(BACKGROUND, [])
        look = assets.layout("tiles")
        self._tiles = [Tile(context, look, button) for button in range(seats)]
        for tile, face, age in zip(self._tiles, faces, ages):
            rocket = assets.sprite("head_start_%d" % age, look["badge"]) if age else None
            tile.show(assets.sprite(face, look["large_picture"]), None, rocket)
        self._padlock = assets.sprite("barred", look["badge"])
        self._leaves_by_a_hold = not context.settings.menu_is_wired()
        self._band = Band(context, "bell", "band.hold_to_leave" if self._leaves_by_a_hold else "band.ring", "back")
        self._ready_items = context.display.children

        self._hold = Hold(seats)
        self._result_ends_at = NEVER
        self._leaves_at = _UNUSED_MS

    def begin(self) -> None:
        self._get_ready(0, DOUBLE_TAP_MS)

    def press(self, button: int, at: int) -> None:
        if button == self.context.board.menu_button:
            if at > DOUBLE_TAP_MS:
                self.finish()
            return
        self._leaves_at = at + _UNUSED_MS
        if self._leaves_by_a_hold:
            self._hold.press(button, at)
        if self.race.press(button, at):
            if self.race.referee.live:
                self._ring_if_decided(at)
            else:
                self._result.show_followers(self.race.order)

    def release(self, button: int, at: int) -> None:
        if button < self._seats:
            self._hold.release(button)
            self.race.release(button, at)

    def tick(self, now: int) -> None:
        if now >= self._leaves_at or now >= self._hold.due:
            self.finish()
        elif now >= self._result_ends_at:
            self.context.display.show(BACKGROUND, self._ready_items)
            self._get_ready(now)
        elif self.race.referee.live:
            self._ring_if_decided(now - LAG_MS)
        else:
            self._result.time.show(self._result_ends_at - now, _RESULT_MS)
        self._listen(now)

    def idle(self) -> int:
        return _POLL_MS

    def _get_ready(self, now: int, grace_ms: int = 0) -> None:
        gc.collect()  # No IRQ handler runs in a collection. After this one, none is due until the bell has rung.
        self._result_ends_at = NEVER
        self.bright_buttons = 0
        self.race.open(now, grace_ms)

    def _ring_if_decided(self, at: int) -> None:
        if self.race.decide(at):
            self.context.sound(tunes.BELL)
            self._result_ends_at = at + _RESULT_MS
            self._result.time.show(_RESULT_MS, _RESULT_MS)
            self._result.show(self.race.order)
            self.bright_buttons = 1 << self.race.order[0]

    def _listen(self, now: int) -> None:
        """Enable the IRQs of only the buttons that count, and put a padlock on the others while the bell is ready."""
        # Once somebody has pressed, the screen must not change, or it would tell the rivals with a head start.
        is_ready = not self.race.order
        armed = 0
        for button in range(self._seats):
            is_resting = self.race.is_resting(button, now)
            armed |= (not is_resting) << button
            hint = self._padlock if is_resting else None
            if is_ready and hint is not self._tiles[button].hint:
                self._tiles[button].show_hint(hint)
        self.context.board.buttons.arm_only(armed)
        if is_ready:
            left_ms = self._leaves_at - now
            self._band.time.show(left_ms if left_ms <= _BAR_MS else 0, _BAR_MS)
