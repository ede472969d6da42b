"""The grown-ups' screens: a list of options, a page on which each one is set, and their base class."""

from zvonek.ui.choices import Choices


class OptionsPage(Choices):
    is_for_readers = True
    waits_ms = 25_000  # A page that is left open closes itself, so that no child finds it later.
    _is_changed = False

    def changed(self) -> None:
        """Show the changed settings. They are saved once that is drawn, since a write takes longer than the drawing."""
        self.context.settings.unsaved = self._is_changed = True
        self.refresh()

    def idle(self) -> int:
        if self._is_changed and not self.context.board.speaker.playing:
            self._is_changed = False
            self.context.save()
        return super().idle()
