"""One option's values. The current one has a tick."""

from zvonek.context import Context
from zvonek.scenes.options import OptionsPage
from zvonek.spec import Option
from zvonek.ui import tunes
from zvonek.ui.choices import Choice


class Values(OptionsPage):
    """A choice's key is the name of its value's note."""

    def __init__(self, context: Context, option: Option) -> None:
        self._option = option
        _, note = option.values[option.chosen(context.settings)]
        super().__init__(context, "", "title." + option.key, key=note)

    def choices(self) -> list[Choice]:
        option, settings = self._option, self.context.settings
        chosen = option.chosen(settings)
        return [
            Choice(note, option.value_pictures[index], "note." + note, "tick" if index == chosen else "")
            for index, (value, note) in enumerate(option.values)
            if option.is_offered(value, settings)
        ]

    def on_choice(self, key: str) -> None:
        self.context.settings.data[self._option.key] = next(value for value, note in self._option.values if note == key)
        self.changed()
        self.context.board.speaker.stop()
        self.context.sound(tunes.CHOSEN)  # This also lets a new volume be heard.
