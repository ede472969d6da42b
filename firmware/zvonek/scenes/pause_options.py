"""What a grown-up can do in a pause: switch the sound, or quit the game."""

from zvonek.context import Context
from zvonek.ui.choices import Choice, Choices


class PauseOptions(Choices):
    """Its outcome is "quit", or None."""

    quiet_ms = 700  # A sibling may still be mashing.
    waits_ms = 10_000
    offers_back = False

    def __init__(self, context: Context) -> None:
        super().__init__(context, "options", "band.paused")

    def choices(self) -> list[Choice]:
        sound = "sound" if self.context.settings.sound_is_on() else "mute"
        return [Choice("sound", sound, "title.sound"), Choice("quit", "quit")]

    def on_choice(self, key: str) -> None:
        if key == "quit":
            super().on_choice(key)
            return
        settings = self.context.settings
        settings.data["sound"] = not settings.sound_is_on()
        self.refresh()
        self.context.display.send_all()
        self.context.board.speaker.stop()
        settings.save()
