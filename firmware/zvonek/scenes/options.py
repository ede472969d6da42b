"""The options: the handheld's own, and a menu for each game's. A hold changes the one that is showing."""

from typing import Sequence

from zvonek.catalogue import named
from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Number
from zvonek.draw.numbers import TIME
from zvonek.spec import COMMON_OPTIONS, PRESETS, SOUND, Option
from zvonek.ui.carousel import Carousel


class Options(Carousel):
    outcome: str = ""  # This is the chosen entry if it leads to another screen: a game's name, "record" or "selftest".

    def __init__(self, context: Context, game: str, entry: str) -> None:
        self._game = game
        spec = named(game) if game else None
        self._options = {option.key: option for option in (spec.options if spec else COMMON_OPTIONS)}
        if spec:
            entries = spec.presets() + _keys(spec.options)
        else:
            entries = [each for each in assets.games() if named(each).options] + _keys(COMMON_OPTIONS) + ["language"]
            entries += ["record", "selftest"] if context.settings.best_time_ms else ["selftest"]
        self._best_time: Number | None = None
        super().__init__(context, entries + ["back"], entries.index(entry) if entry in entries else 0)

    def picture(self, entry: str) -> str:
        if entry == SOUND.key and not SOUND.value(self.context.settings):
            return "mute"
        return self._options[entry].picture if entry in self._options else "stopwatch" if entry == "record" else entry

    def note(self, entry: str) -> str:
        if entry in self._options:
            return self._options[entry].note(self.context.settings)
        if entry in PRESETS:
            return "%s_%s" % (self._game, entry)
        if entry == "language":
            return "own_name"
        return "" if entry in ("record", "selftest", "back") else "game_options"

    def badge(self, entry: str) -> str:
        settings = self.context.settings
        if entry in PRESETS:
            stands = all(option.value(settings) == option.presets[entry] for option in self._set_by_preset(entry))
            return "tick" if stands else ""
        # Without a badge, a child who cannot read would take this entry for the main menu's, which starts the game.
        if self.note(entry) == "game_options":
            return "options"
        value = self._options[entry].value(settings) if entry in self._options else None
        return "tick" if value is True else "cross" if value is False else ""

    def refresh(self) -> None:
        super().refresh()
        self._show_best_time()

    def on_tap(self, button: int) -> None:
        super().on_tap(button)
        self._show_best_time()

    def _show_best_time(self) -> None:
        if self.entry == "record" and not self._best_time:
            self._best_time = Number(self.context.display, self.poster.look["note"], self.poster.glyphs(), -1, TIME)
        if self._best_time:
            self._best_time.show(self.context.settings.best_time_ms if self.entry == "record" else -1)

    def on_hold(self, button: int) -> None:
        settings = self.context.settings
        if self.entry in self._options:
            self._options[self.entry].advance(settings)
        elif self.entry in PRESETS:
            settings.data.update({option.key: option.presets[self.entry] for option in self._set_by_preset(self.entry)})
        elif self.entry == "language":
            languages = assets.languages()
            settings.language = languages[(languages.index(settings.language) + 1) % len(languages)]
        else:
            self.outcome = "" if self.entry == "back" else self.entry
            self.finish()
            return
        settings.save()
        self.refresh()

    def _set_by_preset(self, preset: str) -> list[Option]:
        return [option for option in self._options.values() if preset in option.presets]


def _keys(options: Sequence[Option]) -> list[str]:
    return [option.key for option in options]
