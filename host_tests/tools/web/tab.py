"""The page in a browser tab, with the calls of the headless `Handheld`, so that the same hands can work it."""

import base64
import io
import json
from pathlib import Path
from textwrap import dedent

from PIL import Image

from zvonek.hw import storage
from zvonek_tools.device_game import to_record
from zvonek_tools.virtual.handheld import Timeout

HERE = Path(__file__).parent
PHONE, TABLET, DESKTOP = (390, 844), (820, 1180), (1440, 900)


class Tab:
    exited = False

    def __init__(self, browser, url, *, size=(640, 480), touch=False, real_time=False, locale="en-GB", script=""):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=touch, is_mobile=touch, locale=locale)
        self.page = self.context.new_page()
        self.cdp = self.context.new_cdp_session(self.page)
        self.errors = []
        self._touch = touch
        self._fingers, self._planned = {}, []
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.add_init_script(path=HERE / "peek.js")
        if not real_time:
            self.page.add_init_script(path=HERE / "clock.js")
        self.page.add_init_script(script)
        self.page.goto(url)

    def await_picture(self):
        lit = "() => document.querySelector('#toy[aria-busy=false], #fault[open]') !== null"
        for _ in range(3000):
            if self.page.evaluate(lit):
                return self
            self.page.evaluate("window.testClock?.run(100)")
            self.page.wait_for_timeout(20)
        raise Timeout(f"the panel stays dark: {self.errors}")

    def reload(self):
        self.page.reload()
        return self.await_picture()

    @property
    def now_ms(self):
        return self.page.evaluate("performance.now()")

    @property
    def virtual_ms(self):
        return self.peek("virtual.clock.second * 1000.0 + virtual.clock.us / 1000")

    @property
    def fault(self):
        return self.page.evaluate("document.querySelector('#fault[open] pre')?.textContent")

    def peek(self, expression):
        value, *error = self.page.evaluate("(expression) => peek(expression)", expression)
        assert not error, error
        return value

    def execute(self, source):
        """Run Python beside the firmware, where `board` is the virtual board and `app` the firmware's."""
        prologue = "import sys\nboard = sys.modules['zvonek_tools.virtual.micropython.board']\n"
        self.page.evaluate("(source) => python(source)", prologue + "app = board.scope['app']\n" + dedent(source))

    def stored_game(self):
        """The record of the game that the browser keeps."""
        flash = self.page.evaluate("Object.entries(localStorage).find(([key]) => key.includes(' flash '))[1]")
        game, journal = storage.decode(io.BytesIO(base64.b64decode(json.loads(flash)["game"])))
        return to_record(game["setup"], game["start"], journal)

    def run(self, ms):
        self._run("", ms)

    def run_until(self, expression, timeout_ms=60_000):
        if not self._run(expression, timeout_ms):
            raise Timeout(f"{expression} did not come true; the page's fault: {self.fault}")

    def press(self, button, hold_ms=90, after_ms=0):
        start = self.now_ms + after_ms
        self._planned += [(start, self.down, button), (start + hold_ms, self.up, button)]
        self._planned.sort(key=lambda plan: plan[0])

    def down(self, button):
        if self._touch:
            self._fingers[button] = {"id": 9 if button == "menu" else button, **self.centre(button)}
            points = list(self._fingers.values())
            self.cdp.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
        else:
            self.key("keyDown", _code(button))

    def up(self, button):
        if self._touch:
            self.cdp.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [self._fingers.pop(button)]})
        else:
            self.key("keyUp", _code(button))

    def key(self, kind, code, **more):
        self.cdp.send("Input.dispatchKeyEvent", {"type": kind, "code": code, **more})

    def box(self, selector):
        return self.page.evaluate("(s) => document.querySelector(s).getBoundingClientRect().toJSON()", selector)

    def centre(self, button):
        box = self.box("#menu" if button == "menu" else f".seat:nth-of-type({button + 1})")
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def click(self, selector):
        box = self.box(selector)
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def low_pins(self):
        return self.peek("[pad.gpio for pad in virtual.pads if pad and pad.pressed]")

    def picture(self):
        data = self.page.evaluate("document.querySelector('canvas').toDataURL()").partition(",")[2]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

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
        return self.page.evaluate(script, [expression, until])


def _code(button):
    return "Digit0" if button == "menu" else f"Digit{button + 1}"
