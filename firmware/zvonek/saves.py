"""The unfinished game, and its copy in the store: its set-up, its deal, and the journal of all that followed."""

from zvonek.engine.table import Table
from zvonek.hw import storage

FILE = "game"


class SavedGame:
    def __init__(self, table: Table, recording: bool) -> None:
        self.name = table.play.setup.game
        self.table = table
        self.clock_ms = 0  # where its clock stopped
        self._recording = recording  # the store holds all of it, up to the journal's news
        table.play.journal.clear()

    def save(self) -> None:
        journal = self.table.play.journal
        if not journal.news():
            return
        # After a failure or a Ctrl-C in here, the store keeps an earlier moment: a gap or a repeat would spoil it.
        recording, self._recording = self._recording, False
        stored = recording and storage.extend(FILE, journal.news())
        journal.clear()
        self._recording = stored

    def end(self) -> None:
        """The next power-on will not offer it, but `zvonek pull` still finds it."""
        stored = storage.load(FILE)
        if stored and not storage.save(FILE, dict(stored[0], over=True), stored[1]):
            storage.set_aside(FILE)  # a full flash has no room for a copy, but can still rename
