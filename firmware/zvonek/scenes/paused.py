"""Go on, switch the sound, or quit. Also the first screen after a power cut in mid-game."""

from zvonek.context import Context
from zvonek.saves import SavedGame
from zvonek.spec import SOUND
from zvonek.ui.carousel import Carousel


class Paused(Carousel):
    outcome: bool = False  # Whether the players want to quit.

    def __init__(self, context: Context, game: SavedGame) -> None:
        self._game = game
        self._shown_as_kept = game.kept
        super().__init__(context, ("play", SOUND.key, "quit"))

    def picture(self, entry: str) -> str:
        return "mute" if entry == SOUND.key and not SOUND.value(self.context.settings) else entry

    def note(self) -> str:
        if self.entry == SOUND.key:
            return SOUND.note(self.context.settings)
        return self._game.name if self._shown_as_kept else "not_saved"

    def tick(self, now: int) -> None:
        super().tick(now)
        if self._game.kept != self._shown_as_kept:
            self._shown_as_kept = self._game.kept
            self.refresh()

    def on_hold(self, button: int) -> None:
        if self.entry == SOUND.key:
            SOUND.advance(self.context.settings)
            self.context.settings.save()
            self.refresh()
        else:
            self.outcome = self.entry == "quit"
            self.finish()
