"""The self-test: a test card for the panel, and a light and a beep for each button.

It ends soon after the menu button, or the last untried button, has been pressed. Any other press leaves more time.

While nobody presses, its caption takes turns with one that says where a wrong picture is cured.
"""

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Bar
from zvonek.draw.items import Box, Picture, TimeBar
from zvonek.draw.palette import BLACK, GOLD
from zvonek.engine import NEVER
from zvonek.scene import Scene
from zvonek.ui import tunes
from zvonek.ui.asleep import Asleep
from zvonek.ui.tags import Tags

_STUCK_MS = const(3000)
_POLL_MS = const(11)  # With slower polling, two quick presses could pass for one button that is stuck.
_CAPTION_MS = const(4000)
_DONE_MS = const(2000)
_UNFINISHED_MS = const(20_000)
_BAR_MS = const(5000)
_PATCHES = ((0xFF0000, "strawberry"), (0x00C000, "tick"), (0x2040FF, "plum"))
_CAPTIONS = ("band.selftest", "cure.picture")


class SelfTest(Scene):
    sleep_scene = Asleep

    def __init__(self, context: Context) -> None:
        super().__init__(context, BLACK)
        display = context.display
        look = assets.layout("selftest")
        self.tags = Tags(context, list(range(len(context.board.places))), 3, look["tag_width"], look["inset"])
        for tag, number in zip(self.tags.each, assets.series("digit", look["digits"], 7)[1:]):
            tag.face = number
        self.tags.spotlight(len(self.tags.each))
        self._middle = Box(display, look["middle"], BLACK)  # This box lights up while the menu button is down.
        Picture(self._middle, look["bell"], assets.sprite("bell", look["bell"][2]))
        self._caption = Picture(display, look["caption"])
        for (colour, name), rect in zip(_PATCHES, look["patches"]):
            Picture(Box(display, rect, colour), rect, assets.sprite(name, look["patch_picture"]))
        width, height = display.width, display.height
        for edge in ((0, 0, width, 1), (0, height - 1, width, 1), (0, 0, 1, height), (width - 1, 0, 1, height)):
            Bar(display, edge)
        self._time = TimeBar(display, look["time"], 5)
        self._ends_at = NEVER
        self._tried = 0  # This is the mask of the buttons that have been pressed.
        self._up_at = [0] * len(context.board.buttons.pins)
        self.stuck: list[int] = []
        self._caption_index = self._quiet_since = 0
        self._name_stuck()

    def begin(self) -> None:
        # Play through the speaker directly, so that the test is heard even with the sound switched off.
        self.context.board.speaker.play(tunes.BELL, 0, self.context.settings.volume())

    def press(self, button: int, at: int) -> None:
        board = self.context.board
        self._tried |= 1 << button
        is_done = button == board.menu_button or self._tried + 1 == 1 << len(board.buttons.pins)
        self._ends_at = at + (_DONE_MS if is_done else _UNFINISHED_MS)
        self._show_marks()
        self.context.board.speaker.play(
            bytes((84 + 2 * button, 15)), self.context.clock.now(), self.context.settings.volume()
        )

    def tick(self, now: int) -> None:
        left_ms = self._ends_at - now
        if left_ms <= 0:
            self.finish()
        self._time.show(left_ms if left_ms <= _BAR_MS else 0, _BAR_MS)
        self.bright_buttons = 0
        for button in range(len(self._up_at)):
            down = self.context.board.buttons.is_down(button)
            if down:
                self.bright_buttons |= 1 << button
            else:
                self._up_at[button] = now
            if (now - self._up_at[button] > _STUCK_MS) != (button in self.stuck):
                self.stuck = [each for each in range(len(self._up_at)) if now - self._up_at[each] > _STUCK_MS]
                self._name_stuck()
            if button == self.context.board.menu_button:
                self._middle.fill(GOLD if down else BLACK)
            else:
                self.tags.each[button].light(1 if down else -1)
        self._alternate_captions(now)

    def idle(self) -> int:
        return _POLL_MS

    def _alternate_captions(self, now: int) -> None:
        if self.bright_buttons:
            self._quiet_since = now
        index = (now - self._quiet_since) // _CAPTION_MS % len(_CAPTIONS)
        if index != self._caption_index:
            self._caption_index = index
            self._caption.show(self.context.text(_CAPTIONS[index]))

    def _show_marks(self) -> None:
        for tag in self.tags.each:
            mark = "cross" if tag.button in self.stuck else "tick" if self._tried >> tag.button & 1 else ""
            tag.show_mark(self.tags.mark(mark))

    def _name_stuck(self) -> None:
        names = ["menu" if button == self.context.board.menu_button else str(button + 1) for button in self.stuck]
        self._caption.show(self.context.text("band.stuck_" + names[0] if names else "band.selftest"))
        self._show_marks()
        for name in names:
            print("Button %s is stuck down: check its wire." % name)
