"""Places, best reactions and the handheld's record. A hold plays again; a tap goes to the menu."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Bar, Number
from zvonek.draw.items import Picture
from zvonek.draw.numbers import TIME
from zvonek.ui.result import Result
from zvonek.ui.roster import Roster


class Standings(Roster):
    def __init__(self, context: Context, result: Result) -> None:
        setup, scores, best = result.setup, result.scores, result.best
        super().__init__(context, setup.buttons)
        look = self.look
        big = assets.series("digit", look["digits"], 12)
        for seat, box in enumerate(self.boxes):
            won = seat in result.winners
            self.show_seat(seat, "", True, won)
            tag = self.tags.each[seat]
            tag.show_count(scores[seat])
            tag.show_mark(self.tags.mark("crown" if won else "card_back"))
            place, watch, time = [
                [box.x + x, box.y + y, w, h] for x, y, w, h in (look[k] for k in ("place", "watch", "time"))
            ]
            Number(box, place, big, 1 + len([score for score in scores if score > scores[seat]]))
            dot = max(1, big[0].height // 6)  # an ordinal's, so that nobody takes the place for a seat
            Bar(
                box,
                (
                    place[0] + (place[2] + big[0].width) // 2 + 1,
                    place[1] + (place[3] + big[0].height) // 2 - dot - 1,
                    dot,
                    dot,
                ),
            )
            if best[seat]:
                Number(box, time, self.tags.glyphs, best[seat], TIME)
                if watch[2]:
                    Picture(box, watch, self.tags.mark("stopwatch"))
        self._show_record([time for time, bot in zip(best, setup.bots) if time and not bot])

    def on_tap(self) -> None:
        self.cancel()

    def on_hold(self, button: int) -> None:
        self.finish()

    def _show_record(self, peoples_best: list[int]) -> None:
        context = self.context
        before = context.settings.record
        record = min(peoples_best + [before] if before else peoples_best or [0])
        if record != before:
            context.settings.record = record
            context.settings.save()
        self.say("again", "again", record != before)
        if record:
            self.caption.show(None)
            Picture(
                self.band, self.look["record_word"], context.text("record.%s" % ("old" if record == before else "new"))
            )
            Number(self.band, self.look["record"], self.tags.glyphs, record, TIME)
