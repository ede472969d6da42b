"""The unfinished game, and its copy in the store: its set-up, its deal, and the journal of all that followed."""

from typing import Any, Callable

from zvonek.draw import assets
from zvonek.engine.chance import Chance
from zvonek.engine.setup import Setup
from zvonek.engine.table import Table
from zvonek.hw import storage

_FILE = "game"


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
        stored = recording and storage.extend(_FILE, journal.news())
        journal.clear()
        self._recording = stored

    def end(self) -> None:
        """The next power-on will not offer it, but `zvonek pull` still finds it."""
        stored = storage.load(_FILE)
        if stored and not storage.save(_FILE, dict(stored[0], over=True), stored[1]):
            storage.set_aside(_FILE)  # a full flash has no room for a copy, but can still rename


def deal(play_class: Any, setup: Setup, chance: Chance) -> SavedGame:
    deck = assets.own_deck(setup.game)
    start = play_class.deal(setup, chance, deck) if deck else play_class.deal(setup, chance)
    table = Table(play_class(setup, chance, start))
    data = {"setup": setup.to_json(), "start": start, "over": False, "reshuffle": True}
    return SavedGame(table, storage.save(_FILE, data, table.play.journal.news()))


def resume(play_of: Callable[[str], type], buttons: int, has_menu_button: bool, chance: Chance) -> SavedGame | None:
    """The stored game, if it is unfinished. One that cannot be played here is set aside."""
    stored = storage.load(_FILE)
    if not stored or stored[0].get("over"):
        return None
    data, journal = stored
    try:
        setup = Setup.from_json(data["setup"])
        table = Table(play_of(setup.game)(setup, chance, data["start"]), journal)
        can_turn = 1000 <= setup.tempo <= 5000 or (has_menu_button and setup.tempo == 0)
        if setup.buttons[-1] >= buttons or not can_turn or len(table.play.rules.scores()) != setup.seats:
            raise ValueError("it is for another board")
    except Exception:  # whatever is wrong with a stored game must not stop the next one
        storage.set_aside(_FILE)
        return None
    # An empty journal lacks its version, so nothing can be appended to it until it has been saved anew.
    game = SavedGame(table, bool(journal) or storage.save(_FILE, data, table.play.journal.news()))
    if data.get("reshuffle"):  # a game that the first release dealt goes on as it lay
        table.shuffle()
    return game
