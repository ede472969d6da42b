"""The unfinished game, and its copy in the store: its set-up, its deal, and the journal of all that followed."""

from typing import TYPE_CHECKING, Any

from zvonek.engine import const
from zvonek.hw import storage

if TYPE_CHECKING:  # Every program holds this module, but only a game's needs the engine.
    from zvonek.engine.game_loop import GameLoop

FILE = "game"

_PIECE_BYTES = const(256)  # small enough to find room in a fragmented heap
_MOST_PIECES = const(24)


class SavedGame:
    """What cannot be written waits in the heap, and each later `save` tries again."""

    def __init__(self, loop: "GameLoop", unwritten_data: dict[str, Any] | None, reshuffles: bool = True) -> None:
        """`unwritten_data` is the start of the game's file, unless the store has that already."""
        self.name = loop.play.setup.game
        self.loop = loop
        self.clock_ms = 0  # where its clock stopped
        self.kept = True  # False after a failed write: the stored journal is then missing entries.
        self._unwritten_data = unwritten_data
        self._reshuffles = reshuffles  # Games of the first release keep their order of cards.
        self._backlog: list[bytes] = []  # journal entries that the store lacks, oldest first
        self._given_up = False  # the backlog has a gap, so the store must stay at its earlier moment

    def shuffle_after_power_cut(self) -> None:
        """Cards may have been turned since the last save, and must not come again in the order that was seen."""
        if self._reshuffles and not self.loop.play.rules.over:
            self.loop.shuffle()

    def is_due_for_saving(self) -> bool:
        """True for a new deal, and after a failed write."""
        return bool(self._unwritten_data) or not self.kept

    def save(self) -> None:
        journal = self.loop.play.journal
        if self._given_up:
            journal.clear()
            return
        # A Ctrl-C in here leaves it open what was written, and a gap or a repeat would spoil the stored game.
        self._given_up, self.kept = True, False
        self._add_to_backlog(bytes(journal.news()))
        journal.clear()
        self.kept = self._write_backlog()
        self._given_up = len(self._backlog) > _MOST_PIECES
        if self._given_up:  # the game itself needs the heap
            self._backlog.clear()

    def _add_to_backlog(self, news: bytes) -> None:
        if self._backlog and len(self._backlog[-1]) < _PIECE_BYTES:
            self._backlog[-1] += news
        elif news:
            self._backlog.append(news)

    def _write_backlog(self) -> bool:
        """Returns whether the store now has it all."""
        backlog = self._backlog
        if self._unwritten_data:
            if not storage.save(FILE, self._unwritten_data, backlog[0]):
                return False
            self._unwritten_data = None
            backlog.pop(0)
        while backlog and storage.extend(FILE, backlog[0]):
            backlog.pop(0)
        return not backlog
