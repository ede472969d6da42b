"""The list of the handheld's own options, or of one game's."""

from typing import Sequence

from zvonek.catalogue import named
from zvonek.context import Context
from zvonek.scenes.options import OptionsPage
from zvonek.scenes.options.preset import is_in_force
from zvonek.spec import Option
from zvonek.ui.choices import Choice


class Options(OptionsPage):
    """Its outcome is an option's key, a preset, a game's name, "shelves", "language", "record" or "selftest"."""

    def __init__(
        self, context: Context, key: str, games: Sequence[str] = (), own: Sequence[Option] = (), game: str = ""
    ) -> None:
        """Give either the build's `games` and the handheld's `own` options, or the `game` whose options to list."""
        self._settings = settings = context.settings
        if game:
            spec = named(game)
            self._choices = [
                Choice(preset, preset, badge="tick" if is_in_force(settings, spec, preset) else "")
                for preset in spec.presets()
            ]
            self._choices += [self._choice_of(option) for option in spec.options]
        else:
            self._choices = [Choice("shelves", "shelves")]
            self._choices += [Choice(each, each, badge="options") for each in games if named(each).options]
            self._choices += [self._choice_of(option) for option in own]
            self._choices.append(Choice("language", "language"))
            if settings.best_time_ms:
                self._choices.append(Choice("record", "trophy", "title.record"))
            self._choices.append(Choice("selftest", "selftest"))
        super().__init__(context, "", "title." + game if game else "band.options", key=key)

    def choices(self) -> list[Choice]:
        return list(self._choices)

    def _choice_of(self, option: Option) -> Choice:
        picture = option.picture or option.value_pictures[option.chosen(self._settings)]
        return Choice(option.key, picture, "title." + option.key)
