"""Makes a game, from a new deal or from what was stored, and ends it. It is not loaded while the game is played."""

from typing import Any

from zvonek.catalogue import named
from zvonek.draw import assets
from zvonek.engine.chance import Chance
from zvonek.engine.setup import AGES, BOT_LEVELS, PEOPLE, ROBOTS, Setup
from zvonek.engine.table import Table
from zvonek.hw import aside, storage
from zvonek.rules.common import MAX_PLAYERS, MIN_PLAYERS
from zvonek.saves import FILE, SavedGame

ENDED_FILE = "game.over"  # the name of an ended game that a full flash had no room to mark as over


def deal(setup: Setup, chance: Chance) -> SavedGame:
    play_class: Any = named(setup.game).play()
    deck = assets.own_deck(setup.game)
    start = play_class.deal(setup, chance, deck) if deck else play_class.deal(setup, chance)
    data = {"setup": setup.to_json(), "start": start, "over": False, "reshuffle": True}
    game = SavedGame(Table(play_class(setup, chance, start)), data)
    game.save()
    return game


def resume(buttons: int, has_menu_button: bool, chance: Chance) -> SavedGame | None:
    """The stored game, if it is unfinished. One that cannot be played here is set aside, until it can be."""
    stored = storage.load(FILE)
    if stored and not stored[0].get("over"):
        try:
            return _restore(stored, buttons, has_menu_button, chance)
        except Exception:  # whatever is wrong with a stored game must not stop the next one
            storage.set_aside(FILE)
    for name in aside.names(FILE):
        try:
            game = _restore(aside.read(name), buttons, has_menu_button, chance)
        except Exception:  # it waits on, for another board or another release
            continue
        if aside.rename(name, FILE):
            return game
    return None


def end_stored_game() -> None:
    """The next power-on will not offer it, but `zvonek pull` still finds it."""
    stored = storage.load(FILE)
    if stored and not storage.save(FILE, dict(stored[0], over=True), stored[1]):
        aside.rename(FILE, ENDED_FILE)


def _restore(stored: tuple[dict[str, Any], bytes], buttons: int, has_menu_button: bool, chance: Chance) -> SavedGame:
    """Raises if the game is over, damaged or for another board. It writes nothing."""
    data, journal = stored
    setup = read_setup(data["setup"])
    spec = named(setup.game)
    if data.get("over") or setup.buttons[-1] >= buttons or (spec.needs_menu_button(setup) and not has_menu_button):
        raise ValueError("it cannot go on here")
    table = Table(spec.play()(setup, chance, data["start"]), journal)
    if len(table.play.rules.scores()) != setup.seats:
        raise ValueError("the deal does not have one hand a seat")
    # A game that the first release dealt goes on as it lay. One that was cut off in its last verdict takes no move.
    if data.get("reshuffle") and not table.play.rules.over:
        table.shuffle()
    # An empty journal lacks its version, so nothing can be appended to it until it has been saved anew.
    return SavedGame(table, None if journal else data)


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
    tempo = data.get("tempo")
    if type(tempo) is not int or tempo < 0 or "even" not in data or not isinstance(data.get("options"), dict):
        raise ValueError("the set-up's options are damaged")
    setup.tempo = tempo
    setup.even = bool(data["even"])
    setup.options = data["options"]
    setup.pace = dict(data.get("pace", {}))
    return setup


def _all_below(limit: int, values: object) -> bool:
    return isinstance(values, list) and all(type(value) is int and 0 <= value < limit for value in values)
