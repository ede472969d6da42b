"""Go on, switch the sound, or quit. Also the first screen after a power cut in mid-game."""

from zvonek.context import Context
from zvonek.saves import SavedGame
from zvonek.ui.carousel import Carousel


class Paused(Carousel):
    outcome: bool = False  # Whether the players want to quit.

    def __init__(self, context: Context, game: SavedGame) -> None:
        self._game = game
        self._shown_as_kept = game.kept
        super().__init__(context, ("play", "sound", "quit"))

    def picture(self, entry: str) -> str:
        return "mute" if entry == "sound" and not self.context.settings.sound_is_on() else entry

    def note(self, entry: str) -> str:
        if entry == "sound":
            return "on" if self.context.settings.sound_is_on() else "off"
        return self._game.name if self._shown_as_kept else "not_saved"

    def tick(self, now: int) -> None:
        super().tick(now)
        if self._game.kept != self._shown_as_kept:
            self._shown_as_kept = self._game.kept
            self.refresh()

    def on_hold(self, button: int) -> None:
        if self.entry == "sound":
            self.context.settings.data["sound"] = not self.context.settings.sound_is_on()
            self.context.settings.save()
            self.refresh()
        else:
            self.outcome = self.entry == "quit"
            self.finish()
