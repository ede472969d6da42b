"""The page in any browser, with the calls of the headless `Handheld`, so that the same hands can work it."""

import base64
import io
import json
import time
from textwrap import dedent

from zvonek.hw import storage
from zvonek_tools.device_game import to_record
from zvonek_tools.virtual.handheld import Timeout


class Page:
    """A subclass for each browser adds `evaluate(function, argument)`, `down(button)` and `up(button)`.

    It also loads clock.js and peek.js.
    """

    exited = False

    def __init__(self):
        self._planned = []

    def await_picture(self):
        lit = "() => document.querySelector('#toy[aria-busy=false], #fault[open], #elsewhere[open]') !== null"
        for _ in range(3000):
            if self.evaluate(lit):
                return self
            self.evaluate("() => window.testClock?.run(100)")
            time.sleep(0.02)
        raise Timeout("the panel stays dark")

    @property
    def now_ms(self):
        return self.evaluate("() => performance.now()")

    @property
    def virtual_ms(self):
        return self.peek("virtual.clock.second * 1000.0 + virtual.clock.us / 1000")

    @property
    def fault(self):
        return self.evaluate("() => document.querySelector('#fault[open] pre')?.textContent")

    def peek(self, expression):
        value, *error = self.evaluate("(expression) => peek(expression)", expression)
        assert not error, error
        return value

    def execute(self, source):
        """Run Python beside the firmware, where `board` is the virtual board and `app` the firmware's."""
        prologue = "import sys\nboard = sys.modules['zvonek_tools.virtual.micropython.board']\n"
        self.evaluate("(source) => python(source)", prologue + "app = board.scope['app']\n" + dedent(source))

    def stored_game(self):
        """The record of the game that the browser keeps."""
        flash = self.evaluate("() => Object.entries(localStorage).find(([key]) => key.includes(' flash '))[1]")
        file = io.BytesIO(base64.b64decode(json.loads(flash)["game"]))
        game = storage.read_data(file)
        return to_record(game["setup"], game["start"], file.read())

    def run(self, ms):
        self._run("", ms)

    def run_until(self, expression, timeout_ms=60_000):
        if not self._run(expression, timeout_ms):
            raise Timeout(f"{expression} did not come true; the page's fault: {self.fault}")

    def press(self, button, hold_ms=90, after_ms=0):
        start = self.now_ms + after_ms
        self._planned += [(start, self.down, button), (start + hold_ms, self.up, button)]
        self._planned.sort(key=lambda plan: plan[0])

    def _run(self, expression, ms):
        end = self.now_ms + ms
        while self._planned and self._planned[0][0] <= end:
            if self._frames(expression, self._planned[0][0]):
                return True
            _, action, button = self._planned.pop(0)
            action(button)
        return self._frames(expression, end)

    def _frames(self, expression, until):
        script = "([e, until]) => testClock.run(until - performance.now(), () => Boolean(e && peek(e)[0]), 32)"
        return self.evaluate(script, [expression, until])
