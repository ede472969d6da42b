"""What the family sees after an error. The console and `zvonek pull` have the details."""

from micropython import const

from zvonek.context import Context
from zvonek.scene import Scene
from zvonek.ui.asleep import Asleep
from zvonek.ui.heard import Heard
from zvonek.ui.poster import Poster

_DEAF_MS = const(1500)  # Presses are ignored for this long, since they may still be meant for the game.
_SHOWN_MS = const(5000)


class Sorry(Scene):
    sleep_scene = Asleep

    def __init__(self, context: Context, waits_for_a_press: bool) -> None:
        super().__init__(context)
        self._waits_for_a_press = waits_for_a_press
        Poster(context).show("oops", context.text("title.sorry"), context.text("note.press_to_go_on"))
        self._heard = Heard(context)

    def press(self, button: int, at: int) -> None:
        self._heard.show(button, True)
        if at > _DEAF_MS:
            self.finish()

    def release(self, button: int, at: int) -> None:
        self._heard.show(button, False)

    def tick(self, now: int) -> None:
        if now > _SHOWN_MS and not self._waits_for_a_press:
            self.finish()
