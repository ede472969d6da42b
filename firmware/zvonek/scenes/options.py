"""The options. A hold changes the one that is showing, and saves it."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.games import GAMES
from zvonek.settings import COMMON_OPTIONS, SOUND, TEMPO
from zvonek.ui.carousel import Carousel


class Options(Carousel):
    """It finishes for the self-test."""

    def __init__(self, context: Context) -> None:
        of_games = tuple(option for spec in GAMES for option in spec.options)
        self._options = {option.key: option for option in COMMON_OPTIONS + of_games}
        self._in_presets = (TEMPO,) + of_games
        entries = ["preset"] + [option.key for option in COMMON_OPTIONS] + ["language"]
        super().__init__(context, entries + [option.key for option in of_games] + ["selftest", "back"])

    def picture(self, entry: str) -> str:
        settings = self.context.settings
        if entry == "preset":
            preset = settings.preset(self._in_presets)
            return "options" if preset == "custom" else preset
        if entry == SOUND.key and not settings.value(SOUND):
            return "mute"
        return self._options[entry].picture if entry in self._options else entry

    def note(self) -> str:
        if self.entry == "preset":
            return self.context.settings.preset(self._in_presets)
        if self.entry == "language":
            return "own_name"
        return self.context.settings.note(self._options[self.entry]) if self.entry in self._options else ""

    def badge(self) -> str:
        value = self.context.settings.value(self._options[self.entry]) if self.entry in self._options else None
        return "tick" if value is True else "cross" if value is False else ""

    def on_hold(self, button: int) -> None:
        if self.entry == "back":
            self.cancel()
        elif self.entry == "selftest":
            self.finish()
        else:
            self._change()
            self.context.settings.save()
            self.refresh()

    def _change(self) -> None:
        settings = self.context.settings
        if self.entry == "preset":
            settings.advance_preset(self._in_presets)
        elif self.entry == "language":
            languages = assets.languages()
            settings.language = languages[(languages.index(settings.language) + 1) % len(languages)]
        else:
            settings.advance(self._options[self.entry])
