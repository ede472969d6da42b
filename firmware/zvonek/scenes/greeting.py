"""The family's greeting: their faces, their words, confetti and a tune."""

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Picture
from zvonek.draw.palette import SEATS
from zvonek.family import Family
from zvonek.ui.confetti import Confetti
from zvonek.ui.menu import Menu
from zvonek.ui.portraits import Portraits

# The tune is not in `tunes`, which every game holds in its heap.
_TUNE = (
    b"\x54\x10\x58\x10\x5b\x10\x60\x20\x5f\x10\x5d\x10\x5b\x20\x00\x08"
    b"\x59\x10\x5d\x10\x60\x10\x65\x20\x64\x10\x62\x10\x5b\x10\x62\x10\x60\x3c"
)
_TUNE_MS = const(4000)  # No press ends the greeting before its tune is over.
_HINT_MS = const(7000)
_SHOWN_MS = const(20_000)


class Greeting(Menu):
    def __init__(self, context: Context, family: Family) -> None:
        super().__init__(context)
        display, look = context.display, assets.layout("greeting")
        Picture(display, look["words"], family.greeting_words() or context.text("title.hello"))
        self._present = Picture(display, look["present"], assets.sprite("present", look["present"][2]))
        self._hand = assets.sprite("hand", look["present"][2])
        if family.faces:
            portraits = Portraits(display, look, len(family.faces))
            step = portraits.side + look["gap"]
            left = (display.width - len(family.faces) * step + look["gap"]) // 2
            for index, face in enumerate(family.faces):
                y = look["faces_y"] - portraits.side // 2
                portraits.show(face, SEATS[index % len(SEATS)], left + index * step, y)
        x, top, _, height = look["present"]
        self._confetti = Confetti(display, assets.layout("poster")["flake"], x, top + height)

    def begin(self) -> None:
        self.context.sound(_TUNE)

    def press(self, button: int, at: int) -> None:
        if at >= _TUNE_MS:  # A menu's click would cut the tune off.
            super().press(button, at)

    def on_press(self, button: int, at: int) -> None:
        self.finish()

    def tick(self, now: int) -> None:
        self._confetti.tick(now)
        if now >= _HINT_MS:
            self._present.show(self._hand)
        if now >= _SHOWN_MS:
            self.finish()
