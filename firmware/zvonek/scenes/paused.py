"""The pause screen: go on, switch the sound, or quit. It is also the first screen after a power cut in mid-game."""

from zvonek.context import Context
from zvonek.ui.carousel import Carousel


class Paused(Carousel):
    outcome: bool = False  # True if the players want to quit.

    def __init__(self, context: Context, game: str) -> None:
        self._game = game
        self._shown_as_kept = _is_kept(context)
        super().__init__(context, ("play", "sound", "quit"))

    def picture(self, entry: str) -> str:
        return "mute" if entry == "sound" and not self.context.settings.sound_is_on() else entry

    def note(self, entry: str) -> str:
        if entry == "sound":
            return "on" if self.context.settings.sound_is_on() else "off"
        return self._game if self._shown_as_kept else "not_saved"

    def tick(self, now: int) -> None:
        super().tick(now)
        if _is_kept(self.context) != self._shown_as_kept:
            self._shown_as_kept = not self._shown_as_kept
            self.refresh()

    def on_hold(self, button: int) -> None:
        if self.entry == "sound":
            self.context.settings.data["sound"] = not self.context.settings.sound_is_on()
            self.context.settings.save()
            self.refresh()
        else:
            self.outcome = self.entry == "quit"
            self.finish()


def _is_kept(context: Context) -> bool:
    """Return whether the game is safely stored. It stays in the heap during its pause only if a save has failed."""
    return not context.game or context.game.kept
