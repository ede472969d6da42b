"""The page in a tab of Chromium."""

import base64
import io
from pathlib import Path

from PIL import Image

from tools.web.page import Page

HERE = Path(__file__).parent
PHONE, TABLET, DESKTOP = (390, 844), (820, 1180), (1440, 900)


HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_FAILURES = ("Zvonek has failed:", "Zvonek cannot run:")


class Tab(Page):
    """`beside` is another tab, whose storage this one shares."""

    def __init__(
        self, browser, url, *, size=(640, 480), touch=False, real_time=False, locale="en-GB", script="", beside=None
    ):
        super().__init__()
        looks = {"viewport": {"width": size[0], "height": size[1]}, "has_touch": touch, "is_mobile": touch}
        self.context = beside.context if beside else browser.new_context(locale=locale, **looks)
        self.page = self.context.new_page()
        self.cdp = self.context.new_cdp_session(self.page)
        self.errors = []
        self._touch = touch
        self._fingers = {}
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", lambda line: line.text.startswith(_FAILURES) and self.errors.append(line.text))
        self.page.add_init_script(path=HERE / "peek.js")
        if not real_time:
            self.page.add_init_script(path=HERE / "clock.js")
        self.page.add_init_script(script)
        self.page.goto(url)

    def evaluate(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def reload(self):
        self.page.reload()
        return self.await_picture()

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

    def look_away(self, cause):
        """`cause` is "hidden", or the switch that opens a dialog."""
        if cause == "hidden":
            self.evaluate(HIDE, True)
        else:
            self.click(cause)

    def come_back(self):
        if self.evaluate("document.hidden"):
            self.evaluate(HIDE, False)
        else:
            self.click("dialog[open] .action")

    def low_pins(self):
        return self.peek("[pad.gpio for pad in virtual.pads if pad and pad.pressed]")

    def picture(self):
        data = self.page.evaluate("document.querySelector('canvas').toDataURL()").partition(",")[2]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")


def _code(button):
    return "Digit0" if button == "menu" else f"Digit{button + 1}"
