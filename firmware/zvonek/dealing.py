"""Makes a game: from a new deal, or from what was stored. It is not loaded while the game is played."""

from typing import Any, Callable

from zvonek.draw import assets
from zvonek.engine.chance import Chance
from zvonek.engine.setup import AGES, BOT_LEVELS, PEOPLE, ROBOTS, Setup
from zvonek.engine.table import Table
from zvonek.hw import storage
from zvonek.rules.common import MAX_PLAYERS, MIN_PLAYERS
from zvonek.saves import FILE, SavedGame


def deal(play_class: Any, setup: Setup, chance: Chance) -> SavedGame:
    deck = assets.own_deck(setup.game)
    start = play_class.deal(setup, chance, deck) if deck else play_class.deal(setup, chance)
    table = Table(play_class(setup, chance, start))
    data = {"setup": setup.to_json(), "start": start, "over": False, "reshuffle": True}
    return SavedGame(table, storage.save(FILE, data, table.play.journal.news()))


def resume(play_of: Callable[[str], type], buttons: int, has_menu_button: bool, chance: Chance) -> SavedGame | None:
    """The stored game, if it is unfinished. One that cannot be played here is set aside."""
    stored = storage.load(FILE)
    if not stored or stored[0].get("over"):
        return None
    data, journal = stored
    try:
        setup = read_setup(data["setup"])
        table = Table(play_of(setup.game)(setup, chance, data["start"]), journal)
        can_turn = 1000 <= setup.tempo <= 5000 or (has_menu_button and setup.tempo == 0)
        if setup.buttons[-1] >= buttons or not can_turn or len(table.play.rules.scores()) != setup.seats:
            raise ValueError("it is for another board")
    except Exception:  # whatever is wrong with a stored game must not stop the next one
        storage.set_aside(FILE)
        return None
    # An empty journal lacks its version, so nothing can be appended to it until it has been saved anew.
    game = SavedGame(table, bool(journal) or storage.save(FILE, data, table.play.journal.news()))
    # A game that the first release dealt goes on as it lay. One that was cut off in its last verdict takes no move.
    if data.get("reshuffle") and not table.play.rules.over:
        table.shuffle()
    return game


def read_party(data: Any) -> Setup:
    """From what `Setup.party` gave. Raises ValueError if that is misshapen."""
    try:
        setup = Setup(data["game"], data["buttons"], data["bots"], data["ages"], data["first"])
    except (LookupError, TypeError):
        raise ValueError("the set-up is incomplete")
    if not (
        isinstance(setup.game, str)
        and _all_below(MAX_PLAYERS, setup.buttons)
        and _all_below(BOT_LEVELS, setup.bots)
        and _all_below(AGES, setup.ages)
        and _all_below(setup.seats, [setup.first])
        and setup.buttons == sorted(set(setup.buttons))
        and MIN_PLAYERS <= setup.seats == len(setup.bots) == len(setup.ages)
    ):
        raise ValueError("the set-up does not have one button a seat")
    faces = data.get("faces")
    if isinstance(faces, list) and len(faces) == setup.seats and all(face in PEOPLE + ROBOTS for face in faces):
        setup.faces = faces
    setup.learnt = data.get("learnt", [])
    return setup


def read_setup(data: Any) -> Setup:
    """From what `Setup.to_json` gave. Raises ValueError if that is misshapen."""
    setup = read_party(data)
    if type(data.get("tempo")) is not int or "even" not in data or not isinstance(data.get("options"), dict):
        raise ValueError("the set-up's options are damaged")
    setup.tempo = data["tempo"]
    setup.even = bool(data["even"])
    setup.options = data["options"]
    setup.pace = dict(data.get("pace", {}))
    return setup


def _all_below(limit: int, values: object) -> bool:
    return isinstance(values, list) and all(type(value) is int and 0 <= value < limit for value in values)
