"""The main menu."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Bar, Number
from zvonek.draw.items import Box
from zvonek.draw.palette import CARD, WRONG
from zvonek.hw.battery import Battery
from zvonek.scenes.setup.party import last_party
from zvonek.ui.carousel import Carousel

_LOW_PERCENT = 15


class Home(Carousel):
    outcome: str  # This is the chosen entry. It has no default, since there is no way back from this menu.

    def __init__(self, context: Context, entry: str) -> None:
        games = assets.games()
        entries = games + ["lesson", "options"]
        party = last_party(context)
        self._last_game = party.game if party else ""
        if self._last_game in games:
            entries.insert(0, "again")
        super().__init__(context, entries, entries.index(entry) if entry else 0)
        if context.board.battery_wiring:
            self._show_charge()

    def note(self, entry: str) -> str:
        return self._last_game if entry == "again" else ""

    def on_hold(self, button: int) -> None:
        self.outcome = self.entry
        self.finish()

    def on_back(self) -> None:
        self.index = 0
        self.refresh()

    def _show_charge(self) -> None:
        context = self.context
        percent = Battery(context.board.battery_wiring).percent()
        if percent is None:
            return
        x, y, width, height = self.poster.look["battery"]
        colour = WRONG if percent <= _LOW_PERCENT else CARD
        Box(context.display, (x + width, y + height // 2 - 2, 2, 4), colour)
        Bar(
            Box(context.display, (x, y, width, height), colour),
            (x + 2, y + 2, 1 + (width - 5) * percent // 100, height - 4),
        )
        glyphs = assets.series("digit", assets.layout("tag")["digits"], 12)
        Number(context.display, self.poster.look["charge"], glyphs, percent)
