"""The main loop. It runs one program, and connects its scenes to the buttons, the speaker and the display."""

import gc
import sys
from time import sleep_ms
from typing import Any

from micropython import const

from zvonek import programs
from zvonek.context import Context
from zvonek.hw import storage
from zvonek.hw.board import Board
from zvonek.hw.restart import restart_with
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow, Scene

_DIM_AFTER_MS = const(30_000)
_SLEEP_AFTER_MS = const(120_000)
_BRIGHT = const(100)
_DIM = const(15)
# One more failure than this, with no press in between, stops the firmware instead of looping through resets.
_MOST_FAILURES = const(2)


class App:
    def __init__(self, board: Board, handover: dict[str, Any]) -> None:
        """`handover` is what the last program's `_restart` left. It is empty at power-on."""
        self.board = board
        self.context = Context(board, handover.get("settings", {}))
        self.context.use_photos(handover.get("photos", []))
        self._failures: int = handover.get("failures", 0)
        self._flow = self._program(handover.get("request"))
        # During sleep, this holds the interrupted scene, its background colour, its items and its clock's time.
        self._sleeper: tuple[Scene, int, list[Any], int] | None = None
        self._last_press = 0
        self._dimmed = False
        self._strip_waits = False
        self.scene = Scene(self.context)
        self.scene.finish()

    def run(self) -> None:
        while True:
            try:
                sleep_ms(self.step())
            except KeyboardInterrupt:
                self._stop()
                raise
            except Exception as error:
                self._fail(error)

    def step(self) -> int:
        """Do a few milliseconds of work at most, unless the scene changes. Returns how long the caller may sleep."""
        if self.scene.finished:
            self._change_scene()
            return 0
        scene, display = self.scene, self.context.display
        self._pass_buttons()
        now = self.context.clock.now()
        if not scene.finished:
            scene.tick(now)
        self.board.speaker.tick(now)
        if self.board.panel.recover():
            display.invalidate_all()
        if scene.finished:
            return 0
        if scene.sleep_scene and now - self._last_press > _DIM_AFTER_MS:
            self._save_power(scene.sleep_scene, now)
        if self.board.lights:
            self.board.lights.show(0 if self._dimmed else self.scene.glowing_buttons, self.scene.bright_buttons)
        if display.pending:
            # A press that came during this step is answered first. Noise must not stop the drawing, so a strip waits
            # only once.
            self._strip_waits = not self._strip_waits and self.board.buttons.has_events()
            if not self._strip_waits:
                display.send_strip()
            return 0
        return scene.idle()

    def _program(self, request: Request | None) -> Flow[None]:
        """Run the requested program. When its flow ends, restart into the one that it asks for."""
        name, arguments = request or requests.power_on()
        self._restart((yield from programs.load(name).flow(self.context, **arguments)))

    def _restart(self, request: Request) -> None:
        self.board.speaker.stop()
        self._light(_BRIGHT)  # A dimmed backlight would go dark in the reset.
        restart_with(
            {
                "request": request,
                "failures": self._failures,
                "settings": self.context.settings.unsaved_changes(),
                "cure": self.board.cure,
                "photos": self.context.photo_starts,
            }
        )

    def _pass_buttons(self) -> None:
        buttons = self.board.buttons
        buttons.poll()
        while not self.scene.finished:
            button = buttons.take()
            if button < 0:
                return
            at = self.context.clock.at(buttons.ticks)
            if not buttons.pressed:
                self.scene.release(button, at)
                continue
            self._last_press = at
            self._failures = 0
            if self._dimmed:
                self._light(_BRIGHT)
            self.context.settings.note_wired(button)
            self.scene.press(button, at)

    def _save_power(self, sleep_scene: type[Scene], now: int) -> None:
        if now - self._last_press > _SLEEP_AFTER_MS:
            display = self.context.display
            self._sleeper = (self.scene, display.colour, display.children, now)
            self._show(sleep_scene(self.context))
            self.scene.begin()
        elif not self._dimmed:
            self._light(_DIM)

    def _light(self, percent: int) -> None:
        self._dimmed = percent == _DIM
        self.context.display.light(percent)

    def _change_scene(self) -> None:
        if self._sleeper:
            scene, colour, items, now = self._sleeper
            self._sleeper = None
            self.context.display.show(colour, items)
            self._show(scene, now)
            scene.wake(now)
        else:
            self._drop_scene()
            self._show(next(self._flow))
            self.scene.begin()

    def _drop_scene(self) -> None:
        """Replace the scene with an empty, finished one, so that the next scene can reuse the heap of its pictures."""
        self.scene = Scene(self.context)
        self.scene.finish()
        if self.context.game:  # Only a game fills the heap. Elsewhere a collection would just delay the next screen.
            gc.collect()

    def _show(self, scene: Scene, now: int = 0) -> None:
        """Draw a scene in one go, and discard the button events from before it."""
        self.scene = scene
        # This replaces the dirty rectangles of the scene's items, whose pixels would otherwise be sent twice.
        self.context.display.invalidate_all()
        self.context.display.send_all()
        self._light(_BRIGHT)
        self.board.speaker.stop()
        self.board.buttons.restart()
        self.context.clock.restart(now)
        self._last_press = now

    def _stop(self) -> None:
        gc.enable()  # The collector is disabled during a race, and one may have been on.
        self.board.speaker.stop()
        self.context.save()

    def _fail(self, error: Exception) -> None:
        """Save what can be saved, and restart into the apology."""
        print("Zvonek has failed:")
        sys.print_exception(error)
        self._failures += 1
        if self._failures > _MOST_FAILURES:
            raise error
        self._sleeper = None
        self._drop_scene()  # The error may be a lack of memory, and saving needs some.
        self._stop()
        storage.keep_traceback(error)
        self._restart(requests.apology(waits_for_a_press=self._failures > 1))
