"""Go on, switch the sound, or quit. Also the first screen after a power cut in mid-game."""

from zvonek.context import Context
from zvonek.spec import SOUND
from zvonek.ui.carousel import Carousel


class Paused(Carousel):
    def __init__(self, context: Context, game: str) -> None:
        self._game = game
        super().__init__(context, ("play", SOUND.key, "quit"))

    def picture(self, entry: str) -> str:
        return "mute" if entry == SOUND.key and not SOUND.value(self.context.settings) else entry

    def note(self) -> str:
        return SOUND.note(self.context.settings) if self.entry == SOUND.key else self._game

    def on_hold(self, button: int) -> None:
        if self.entry == SOUND.key:
            SOUND.advance(self.context.settings)
            self.context.settings.save()
            self.refresh()
        else:
            self.finish(self.entry == "quit")
