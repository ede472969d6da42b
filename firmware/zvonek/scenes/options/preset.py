"""Says what a preset does, and sets it."""

from zvonek.context import Context
from zvonek.scenes.options import OptionsPage
from zvonek.settings import Settings
from zvonek.spec import GameSpec
from zvonek.ui import tunes
from zvonek.ui.choices import Choice


def is_in_force(settings: Settings, spec: GameSpec, preset: str) -> bool:
    return all(option.value(settings) == option.presets[preset] for option in spec.options if preset in option.presets)


class Preset(OptionsPage):
    def __init__(self, context: Context, spec: GameSpec, preset: str) -> None:
        self._spec = spec
        self._preset = preset
        super().__init__(context, "", "title." + preset)

    def choices(self) -> list[Choice]:
        badge = "tick" if is_in_force(self.context.settings, self._spec, self._preset) else ""
        return [Choice(self._preset, self._preset, "note.%s_%s" % (self._spec.name, self._preset), badge)]

    def on_choice(self, key: str) -> None:
        self.context.settings.data.update(self._spec.set_by(key))
        self.changed()
        self.context.sound(tunes.CHOSEN)
