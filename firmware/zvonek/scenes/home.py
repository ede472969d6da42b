"""The main menu."""

from typing import Sequence

from zvonek.catalogue import named
from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Bar, Number
from zvonek.draw.items import Box
from zvonek.draw.numbers import DIGITS
from zvonek.draw.palette import CARD, WRONG
from zvonek.party import last_party
from zvonek.ui.choices import Choice, Choices

LESSON = "_lesson"  # A lesson's key is its game's name with this ending.
JUST_BELL = "just_bell"

_LOW_PERCENT = 15
# On the ladybird the bell lies between the games, and "again" between their lessons, so that it moves no other choice.
_PLACES = (0, 2, 1, 5, 3, 4)


class Home(Choices):
    outcome: str = "options"  # This is a game's name, a lesson's key, JUST_BELL, "again" or "options".
    offers_back = False
    has_host = True

    def __init__(self, context: Context, games: list[str], key: str) -> None:
        party = last_party(context)
        self._choices = [Choice(game, game) for game in games] + [Choice(JUST_BELL, JUST_BELL)]
        self._choices += [Choice(game + LESSON, "lesson", badge=game) for game in games if named(game).has_lesson]
        if not context.settings.menu_is_wired():
            self._choices.append(Choice("options", "options"))
        if party and party.game in games:
            # It goes last, so that the other choices keep their buttons, unless that would put it on a later page.
            fits = len(self._choices) < len(context.settings.wired_seats())
            self._choices.insert(len(self._choices) if fits else 0, Choice("again", "again", badge=party.game))
        super().__init__(context, "", "band.what_to_play", "options", key)
        if context.board.battery_wiring:
            self._show_charge()

    def choices(self) -> list[Choice]:
        return self._choices

    def places_for(self, count: int) -> Sequence[int]:
        fills_the_table = len(self.context.settings.wired_seats()) == len(_PLACES) >= len(self._choices)
        return _PLACES[:count] if fills_the_table else super().places_for(count)

    def _show_charge(self) -> None:
        from zvonek.hw.battery import Battery  # Few boards have one, and the others start sooner without its code.

        percent = Battery(self.context.board.battery_wiring).percent()
        if percent is None:
            return
        band = self.band
        x, y, width, height = band.look["battery"]
        colour = WRONG if percent <= _LOW_PERCENT else CARD
        Box(band, (x + width, y + height // 2 - 2, 2, 4), colour)
        Bar(Box(band, (x, y, width, height), colour), (x + 2, y + 2, 1 + (width - 5) * percent // 100, height - 4))
        if band.look["charge"][2]:
            Number(band, band.look["charge"], assets.series("digit", assets.layout("tag")["digits"], DIGITS), percent)
