"""Places, best reactions and the handheld's record. A hold plays again; a tap goes to the menu."""

from zvonek.draw.gauges import Bar, Number
from zvonek.draw.items import Picture
from zvonek.draw.numbers import TIME
from zvonek.screens.roster import Roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.screens.kit import Kit


class Screen(Roster):
    def __init__(self, kit: "Kit", result: "dict[str, Any]") -> None:
        setup, scores, best = result["setup"], result["scores"], result["best"]
        super().__init__(kit, setup["buttons"])
        self._setup = setup
        look = self.look
        big = kit.art.series("digit", look["digits"], 12)
        for seat, box in enumerate(self.boxes):
            won = seat in result["winners"]
            self.show_seat(seat, "", True, won)
            tag = self.tags.each[seat]
            tag.show_count(scores[seat])
            tag.show_mark(self.tags.mark("crown" if won else "card_back"))
            place, watch, time = [
                [box.x + x, box.y + y, w, h] for x, y, w, h in (look[k] for k in ("place", "watch", "time"))
            ]
            Number(box, place, big, 1 + len([score for score in scores if score > scores[seat]]))
            dot = max(1, big[0][2] // 6)  # an ordinal's, so that nobody takes the place for a seat
            Bar(
                box,
                (
                    place[0] + (place[2] + big[0][1]) // 2 + 1,
                    place[1] + (place[3] + big[0][2]) // 2 - dot - 1,
                    dot,
                    dot,
                ),
            )
            if best[seat]:
                Number(box, time, self.tags.glyphs, best[seat], TIME)
                if watch[2]:
                    Picture(box, watch, self.tags.mark("stopwatch"))
        self._show_record([time for time, bot in zip(best, setup["bots"]) if time and not bot])

    def on_tap(self) -> None:
        self.go("menu")

    def on_hold(self, button: int) -> None:
        self.go("deal", self._setup)

    def on_back(self) -> None:
        self.go("menu")

    def _show_record(self, peoples_best: list[int]) -> None:
        kit = self.kit
        before = kit.settings.get("record", 0)
        record = min(peoples_best + [before] if before else peoples_best or [0])
        if record != before:
            kit.settings["record"] = record
            kit.save_settings()
        self.say("again", "again", record != before)
        if record:
            self.caption.show(None)
            Picture(self.band, self.look["record_word"], kit.text("record.%s" % ("old" if record == before else "new")))
            Number(self.band, self.look["record"], self.tags.glyphs, record, TIME)
