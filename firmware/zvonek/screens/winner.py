"""The winners' moment. It takes no press, since fingers are still flying."""

from micropython import const

from zvonek.draw.gauges import Number
from zvonek.draw.items import Picture
from zvonek.screens import tunes
from zvonek.screens.palette import SEATS
from zvonek.screens.poster import Poster
from zvonek.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.screens.kit import Kit

_SHOWN_MS = const(4000)


class Screen(Scene):
    def __init__(self, kit: "Kit", result: "dict[str, Any]") -> None:
        super().__init__(kit)
        self.result = result
        buttons = [result["setup"]["buttons"][seat] for seat in result["winners"]]
        score = max(result["scores"])
        poster = Poster(kit)
        poster.show("trophy", kit.text("title.wins.%d" % len(buttons)))
        if len(buttons) == 1:
            poster.frame.fill(SEATS[buttons[0]])
        glyphs = kit.art.series("digit", poster.look["digits"], 12)
        cards = kit.text("word.cards.%d" % min(score, 99))
        y, _, height, gap = poster.look["buttons"]
        width = gap + len(str(score)) * glyphs[0][1]
        x = poster.name_buttons(buttons, 2 * gap + width + cards[1])
        Number(kit.display, (x, y, width, height), glyphs, score)
        Picture(kit.display, (x + width + gap, y, cards[1], height), cards)

    def begin(self) -> None:
        self.kit.sound(tunes.WIN)

    def tick(self, now: int) -> None:
        if now > _SHOWN_MS:
            self.go("standings", self.result)
