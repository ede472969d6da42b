"""Creates a game, from a new deal or from a stored file."""

from typing import IO

from zvonek import games
from zvonek.draw import assets
from zvonek.engine.chance import Chance
from zvonek.engine.game_loop import GameLoop
from zvonek.engine.setup import Setup, read_setup
from zvonek.hw import storage
from zvonek.saves import FILE, SavedGame


def deal(setup: Setup, chance: Chance) -> SavedGame:
    """Deal a new game. It is not stored yet: its view does that once the table is drawn."""
    play_class = games.play_class(setup.game)
    deck = assets.own_deck(setup.game)
    start = play_class.deal(setup, chance, deck) if deck else play_class.deal(setup, chance)
    data = {"setup": setup.to_json(), "start": start, "over": False, "reshuffle": True}
    return SavedGame(GameLoop(play_class(setup, chance, start)), data)


def resume(files: list[str], chance: Chance) -> SavedGame | None:
    """Return the first of these stored games that can be replayed, and make its file the current game's."""
    for name in files:
        try:
            with storage.open_file(name) as file:
                game = _restore(file, chance)
        except Exception as error:  # Whatever is wrong with a stored game must not stop the next one from being played.
            print("The stored game %s cannot go on: %r" % (name, error))
            if name == FILE:
                storage.set_aside(FILE)
            continue
        if name == FILE or storage.rename(name, FILE):
            return game
    return None


def _restore(file: IO[bytes], chance: Chance) -> SavedGame:
    """Rebuild a game from its stored data and journal, without writing anything. Raise if it is damaged."""
    data = storage.read_data(file)
    start_of_journal = file.tell()
    has_journal = bool(file.read(1))
    file.seek(start_of_journal)
    journal = (byte for piece in storage.pieces(file) for byte in piece) if has_journal else b""
    setup = read_setup(data["setup"])
    play_class = games.play_class(setup.game)
    loop = GameLoop(play_class(setup, chance, data["start"]), journal)
    if len(loop.play.rules.scores()) != setup.seats:
        raise ValueError("the deal does not have one hand for each seat")
    # An empty journal lacks its version byte, so nothing can be appended to it until the whole file is written anew.
    return SavedGame(loop, None if has_journal else data, bool(data.get("reshuffle")))
