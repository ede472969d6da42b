"""The choice of language, which is the first screen of a new handheld. Each language is under its own name."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.sprites import Sprite
from zvonek.ui.choices import Choice, Choices


class Language(Choices):
    is_for_readers = True
    offers_back = False
    has_host = True

    def __init__(self, context: Context) -> None:
        self._languages: list[str] = assets.languages()
        super().__init__(context, "", "", "back" if context.settings.language else "")

    def choices(self) -> list[Choice]:
        current = self.context.settings.language
        return [Choice(code, "language", badge="tick" if code == current else "") for code in self._languages]

    def caption_of(self, button: int, choice: Choice) -> Sprite | None:
        if choice.key in self._languages:
            return assets.text("title.own_name", choice.key)
        return super().caption_of(button, choice)

    def on_choice(self, key: str) -> None:
        self.context.settings.language = key
        self.context.settings.save()
        self.finish()

    def on_menu(self) -> None:
        if self.context.settings.language:
            self.finish()
