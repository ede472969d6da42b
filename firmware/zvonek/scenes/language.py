"""The first screen of a new handheld: each language under its own name."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.sprites import Sprite
from zvonek.ui.carousel import Carousel


class Language(Carousel):
    def __init__(self, context: Context) -> None:
        super().__init__(context, assets.languages())

    def picture(self, entry: str) -> str:
        return "language"

    def text(self, name: str, entry: str) -> Sprite:
        return assets.text(name, entry)

    def title(self, entry: str) -> str:
        return "own_name"

    def note(self, entry: str) -> str:
        return "hold_to_choose"

    def on_hold(self, button: int) -> None:
        self.context.settings.language = self.entry
        self.context.settings.save()
        self.finish()

    def on_back(self) -> None:
        pass  # This is the first screen, so there is nothing to go back to.
