"""Joins buttons, scenes, speaker and display in one non-blocking `step()`."""

import sys
from time import sleep_ms
from typing import Any

from micropython import const

from zvonek import flow
from zvonek.context import Context
from zvonek.hw import storage
from zvonek.hw.board import Board
from zvonek.hw.memory import collect_seldom
from zvonek.scene import Scene
from zvonek.unloading import Unloader

_DIM_AFTER_MS = const(30_000)
_SLEEP_AFTER_MS = const(120_000)
_BRIGHT = const(100)
_DIM = const(15)
_MOST_FAILURES = const(2)  # with no press between them


class App:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.context = Context(board)
        self._unloader = Unloader()
        self._flow = flow.from_power_on(self.context)
        self._sleeper: tuple[Scene, int, list[Any], int] | None = None  # a scene, its colour, items and time
        self._last_press = 0
        self._dimmed = False
        self._failures = 0
        self.scene = Scene(self.context)
        self.scene.cancel()

    def run(self) -> None:
        while True:
            try:
                sleep_ms(self.step())
            except KeyboardInterrupt:
                self._stop()
                raise
            except Exception as error:
                self._start_again(error)

    def step(self) -> int:
        """Do a few milliseconds of work at most, unless the scene changes. Returns how long the caller may rest."""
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
        if scene.may_sleep and now - self._last_press > _DIM_AFTER_MS:
            self._save_power(now)
        if self.board.lights:
            self.board.lights.show(0 if self._dimmed else self.scene.glowing_buttons, self.scene.bright_buttons)
        if display.pending:
            display.send_strip()
            return 0
        return scene.idle()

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
            self.scene.press(button, at)

    def _save_power(self, now: int) -> None:
        if now - self._last_press > _SLEEP_AFTER_MS:
            display = self.context.display
            self._sleeper = (self.scene, display.colour, display.children, now)
            self._show(flow.asleep(self.context))
            self.scene.begin()
        elif not self._dimmed:
            self._light(_DIM)

    def _light(self, percent: int) -> None:
        self._dimmed = percent == _DIM
        self.context.display.light(percent)

    def _change_scene(self) -> None:
        self.board.speaker.stop()
        if self._sleeper:
            scene, colour, items, now = self._sleeper
            self._sleeper = None
            self.context.display.show(colour, items)
            self._show(scene, now)
        else:
            outcome = self.scene.outcome
            self._leave_scene()
            scene = self._flow.send(outcome)
            self._unloader.scene_made(scene, bool(self.context.game))
            self._show(scene)
            self.scene.begin()

    def _leave_scene(self) -> None:
        self._unloader.scene_left(self.scene, self.context.display.children)
        self.scene = Scene(self.context)
        self.scene.cancel()

    def _show(self, scene: Scene, now: int = 0) -> None:
        """A new scene is drawn in one go, and hears nothing that came before."""
        self.scene = scene
        collect_seldom()
        self.context.display.invalidate_all()  # in place of what its items asked for, which would be sent twice
        self.context.display.send_all()
        self._light(_BRIGHT)
        self.board.buttons.restart()
        self.context.clock.restart(now)
        self._last_press = now

    def _stop(self) -> None:
        self.board.speaker.stop()
        self.context.save()

    def _start_again(self, error: Exception) -> None:
        """Say sorry, and go on from the store as after a power cut. If that keeps failing, give up."""
        print("Zvonek has failed:")
        sys.print_exception(error)
        self._failures += 1
        if self._failures > _MOST_FAILURES:
            raise error
        self._stop()
        self.context.game = self._sleeper = None
        self._flow = flow.after_failure(self.context, self._failures == 1)
        self._leave_scene()
        storage.keep_traceback(error)
        self.board.panel.wake()
