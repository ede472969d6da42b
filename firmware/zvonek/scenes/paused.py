"""The pause screen: go on, switch the sound, or quit. It is also the first screen after a power cut in mid-game."""

from zvonek.context import Context
from zvonek.ui.carousel import Carousel


class Paused(Carousel):
    outcome: bool = False  # True if the players want to quit.

    def __init__(self, context: Context, game: str) -> None:
        self._game = game
        self._shown_as_stored = _is_stored(context)
        super().__init__(context, ("play", "sound", "quit"))

    def picture(self, entry: str) -> str:
        return "mute" if entry == "sound" and not self.context.settings.sound_is_on() else entry

    def note(self, entry: str) -> str:
        if entry == "sound":
            return "on" if self.context.settings.sound_is_on() else "off"
        return self._game if self._shown_as_stored else "not_saved"

    def tick(self, now: int) -> None:
        super().tick(now)
        if _is_stored(self.context) != self._shown_as_stored:
            self._shown_as_stored = not self._shown_as_stored
            self.refresh()

    def on_hold(self, button: int) -> None:
        if self.entry == "sound":
            self.context.settings.data["sound"] = not self.context.settings.sound_is_on()
            self.context.settings.save()
            self.refresh()
        else:
            self.outcome = self.entry == "quit"
            self.finish()


def _is_stored(context: Context) -> bool:
    """Return whether the game is safely stored. It stays in the heap during its pause only if a save has failed."""
    return not context.game or context.game.is_stored
