"""The unfinished game, and its copy in flash, which holds its set-up, its deal and its journal."""

from typing import TYPE_CHECKING, Any

from zvonek.engine import const
from zvonek.hw import storage

if TYPE_CHECKING:  # Every program imports this module, but only the game program should load the game loop.
    from zvonek.engine.game_loop import GameLoop

FILE = "game"

_PIECE_BYTES = const(256)  # The backlog is kept in pieces of about this size, which fit a fragmented heap.
_MOST_PIECES = const(24)


class SavedGame:
    """Journal entries that cannot be written wait in a backlog in the heap, and each later `save` tries again."""

    def __init__(self, loop: "GameLoop", unwritten_data: dict[str, Any] | None, reshuffles: bool = True) -> None:
        """`unwritten_data` is the JSON part of the game's file, or None if that is stored already."""
        self.name = loop.play.setup.game
        self.loop = loop
        self.clock_ms = 0  # The game clock stopped at this time. It is above 0 only after a pause with no soft reset.
        self.is_stored = True  # False after a failed write: the stored journal is then missing entries.
        self._unwritten_data = unwritten_data
        self._reshuffles = reshuffles  # It is False for a game saved by the first release, which keeps its card order.
        self._backlog: list[bytes] = []  # These journal entries have not been stored yet. The oldest come first.
        # True once entries have been lost. Nothing more may be appended to the stored journal then.
        self._given_up = False

    def shuffle_after_power_cut(self) -> None:
        """Shuffle the face-down cards, since players may have seen some that were turned after the last save."""
        if self._reshuffles and not self.loop.play.rules.over:
            self.loop.shuffle()

    def is_due_for_saving(self) -> bool:
        """Return True for a new deal, and after a failed write."""
        return bool(self._unwritten_data) or not self.is_stored

    def save(self) -> None:
        journal = self.loop.play.journal
        if self._given_up:
            journal.clear()
            return
        # Assume the worst until the write is done. After a Ctrl-C in here it is unknown what was written, and a missing
        # or repeated entry would corrupt the stored game.
        self._given_up, self.is_stored = True, False
        self._add_to_backlog(bytes(journal.unsaved()))
        journal.clear()
        self.is_stored = self._write_backlog()
        self._given_up = len(self._backlog) > _MOST_PIECES
        if self._given_up:  # The backlog has grown too large, and the game itself needs that heap.
            self._backlog.clear()

    def _add_to_backlog(self, entries: bytes) -> None:
        if self._backlog and len(self._backlog[-1]) < _PIECE_BYTES:
            self._backlog[-1] += entries
        elif entries:
            self._backlog.append(entries)

    def _write_backlog(self) -> bool:
        """Write as much of the backlog as possible, and return whether all of it is now stored."""
        backlog = self._backlog
        if self._unwritten_data:
            if not storage.save(FILE, self._unwritten_data, backlog[0]):
                return False
            self._unwritten_data = None
            backlog.pop(0)
        while backlog and storage.extend(FILE, backlog[0]):
            backlog.pop(0)
        return not backlog
