"""Joins buttons, scenes, speaker and display in one non-blocking `step()`."""

import gc
import sys
from time import sleep_ms

from micropython import const

from zvonek.screens.kit import Kit, retire_constructor
from zvonek.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.hw.board import Board

_DIM_AFTER_MS = const(30_000)
_SLEEP_AFTER_MS = const(120_000)
_TIDY_BYTES = const(4000)  # collecting this often keeps what lasts low in the heap, and the free room in one piece
_BRIGHT = const(100)
_DIM = const(15)


class App:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.kit = Kit(board)
        self.scene = Scene(self.kit)
        self.scene.go("boot")
        self.scene_name = ""
        self._resident = tuple(sys.modules)
        self._argument: object = None
        self._last_press = 0
        self._dimmed = False
        display = self.kit.display
        for part in (self, self.kit, display, display.canvas, board, board.buttons, board.speaker, board.panel):
            retire_constructor(type(part))

    def run(self) -> None:
        try:
            while True:
                sleep_ms(self.step())
        except KeyboardInterrupt:  # mpremote breaks in this way
            self.board.speaker.stop()
            self.scene.save()
            raise
        except Exception as error:
            print("Zvonek has stopped:", repr(error))
            self._apologise()
            raise

    def step(self) -> int:
        """Do a few milliseconds of work at most. Returns how long the caller may rest."""
        scene = self.scene
        if scene.following:
            name, argument = scene.following
            del scene  # or the old scene would stay in the heap beside the new one
            self._enter(name, argument)
            return 0
        self._pass_buttons()
        now = self.kit.clock.now()
        if not scene.following:
            scene.tick(now)
        self.board.speaker.tick(now)
        if scene.may_sleep:
            self._save_power(now - self._last_press)
        if self.kit.display.pending:
            self.kit.display.send_strip()
            return 0
        return scene.idle()

    def _pass_buttons(self) -> None:
        buttons = self.board.buttons
        buttons.poll()
        while not self.scene.following:
            button = buttons.take()
            if button < 0:
                return
            at = self.kit.clock.at(buttons.ticks)
            if not buttons.pressed:
                self.scene.release(button, at)
                continue
            self._last_press = at
            if self._dimmed:  # a press that wakes means nothing else
                self._light(_BRIGHT)
            else:
                self.scene.press(button, at)

    def _save_power(self, idle_ms: int) -> None:
        if idle_ms > _SLEEP_AFTER_MS:
            self.scene.go("asleep", (self.scene_name, self._argument))
        elif idle_ms > _DIM_AFTER_MS and not self._dimmed:
            self._light(_DIM)

    def _light(self, percent: int) -> None:
        self._dimmed = percent == _DIM
        self.board.panel.light(percent)

    def _enter(self, name: str, argument: object) -> None:
        """Only one scene's code and pictures fit the heap, so each is imported as it is needed."""
        self.board.speaker.stop()
        self.scene = Scene(self.kit)
        self.kit.clear_screen()
        self._unload_scenes()
        gc.collect()
        gc.threshold(_TIDY_BYTES)
        self.scene = __import__("zvonek.screens." + name, None, None, ("Screen",)).Screen(self.kit, argument)
        self.scene_name = name
        self._argument = argument
        if self.scene.following:
            return
        gc.collect()
        while self.kit.display.pending:
            self.kit.display.send_strip()
        self._light(_BRIGHT)
        self.board.buttons.restart()
        self.kit.clock.restart()
        self._last_press = 0
        self.scene.begin()

    def _unload_scenes(self) -> None:
        for name in tuple(sys.modules):
            package, _, leaf = name.rpartition(".")
            in_play = self.kit.game and package in ("zvonek.play", "zvonek.rules")
            if package.startswith("zvonek.") and name not in self._resident and not in_play:
                del sys.modules[name]
                delattr(sys.modules[package], leaf)

    def _apologise(self) -> None:
        try:
            self._enter("sorry", None)
        except Exception:  # the console has the first error, which is the one that matters
            pass
