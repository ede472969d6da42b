"""Shows each player's place, cards and best time. A hold plays again or, after a tap, goes to the menu."""

from zvonek.context import Context
from zvonek.draw import LIT, assets
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.draw.numbers import TIME
from zvonek.draw.palette import CHIP
from zvonek.scenes.ending.result import Result
from zvonek.ui.roster import Roster


class Standings(Roster):
    outcome: bool = False  # True if the players want the same game again.
    entries = ("again", "back")

    def __init__(self, context: Context, result: Result) -> None:
        super().__init__(context, result.setup.buttons)
        self.index = 0
        self.tags.show_faces(result.setup.faces)
        big = assets.series("digit", self.look["digits"], 12)
        for seat, box in enumerate(self.boxes):
            won, face = seat in result.winners, result.setup.faces[seat]
            self.show_seat(seat, "", True, won)
            self.tags.each[seat].show_count(result.scores[seat])
            self.tags.each[seat].show_mark(self.tags.mark("crown" if won else "card_back"))
            portrait, place, watch, time = [self._within(box, slot) for slot in ("portrait", "place", "watch", "time")]
            if portrait[2]:
                Picture(box, portrait, assets.sprite(face, portrait[2]))
            elif not result.best[seat] and time[0] > place[0]:
                # A low box has no portrait, so show the face where the time would be.
                Picture(box, (time[0], box.y, time[2], box.height), assets.sprite(face, self.look["face"]))
            Number(Box(box, place, CHIP & ~LIT if won else CHIP), place, big, result.place(seat))
            if result.best[seat]:
                Number(box, time, self.tags.glyphs, result.best[seat], TIME)
                if watch[2]:
                    Picture(box, watch, self.tags.mark("stopwatch"))
        self.band.say("again", "again")

    def on_tap(self, button: int) -> None:
        self.index = 1 - self.index
        self.band.say(self.entries[self.index], "to_menu" if self.index else "again")

    def on_hold(self, button: int) -> None:
        self.outcome = self.entries[self.index] == "again"
        self.finish()

    def _within(self, box: Box, slot: str) -> list[int]:
        x, y, width, height = self.look[slot]
        return [box.x + x, box.y + y, width, height]
