"""The main menu."""

from zvonek.draw.gauges import Bar, Number
from zvonek.draw.items import Box
from zvonek.screens.choices import setup_for
from zvonek.screens.chooser import Chooser
from zvonek.screens.games import GAMES, can_play
from zvonek.screens.palette import CARD, WRONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit

_LOW_PERCENT = 15


class Screen(Chooser):
    def __init__(self, kit: "Kit", entry: str | None) -> None:
        entries = [game[0] for game in GAMES] + ["lesson", "options"]
        if can_play(kit, kit.settings.get("party")):
            entries.insert(0, "again")
        super().__init__(kit, entries, entries.index(entry) if entry else 0)
        if kit.board.battery_wiring:
            self._show_charge()

    def note(self) -> str:
        return self.kit.settings["party"]["game"] if self.entry == "again" else ""

    def on_hold(self, button: int) -> None:
        if self.entry == "again":
            self.go("deal", setup_for(self.kit, self.kit.settings["party"]))
        elif self.entry == "lesson":
            self.go("lessons")
        elif self.entry == "options":
            self.go("options")
        else:
            self.go("join", self.entry)

    def on_back(self) -> None:
        self.index = 0
        self.refresh()

    def _show_charge(self) -> None:
        from zvonek.hw.power import Battery

        kit = self.kit
        percent = Battery(kit.board.battery_wiring).percent()
        if percent is None:
            return
        x, y, width, height = self.poster.look["battery"]
        colour = WRONG if percent <= _LOW_PERCENT else CARD
        Box(kit.display, (x + width, y + height // 2 - 2, 2, 4), colour)
        Bar(
            Box(kit.display, (x, y, width, height), colour),
            (x + 2, y + 2, 1 + (width - 5) * percent // 100, height - 4),
        )
        glyphs = kit.art.series("digit", kit.art.table("tag")["digits"], 12)
        Number(kit.display, self.poster.look["charge"], glyphs, percent)
