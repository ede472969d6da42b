"""The options: their values, the presets, and the setup that a game gets from them."""

from zvonek.screens.games import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.screens.kit import Kit

# Each value with the name of its note. The first is the default, and the book's where the book has a say.
VALUES: "dict[str, tuple[tuple[Any, str], ...]]" = {
    "tempo": ((2000, "tempo_2000"), (1500, "tempo_1500"), (3000, "tempo_3000"), (0, "tempo_manual")),
    "sound": ((True, "on"), (False, "off")),
    "even": ((False, "off"), (True, "on")),
    "strikes": ((True, "strikes_on"), (False, "strikes_off")),
    "lone_animal": ((False, "lone_off"), (True, "lone_on")),
    "ending": (("last-round", "last_round"), ("all-cards", "all_cards")),
    "rounds": ((0, "rounds_0"), (10, "rounds_10"), (25, "rounds_25"), (50, "rounds_50")),
    "rescue": ((True, "rescue_on"), (False, "rescue_off")),
    "dove_moves": ((None, "dove_book"), (True, "dove_on"), (False, "dove_off")),
}

# What each changes from the defaults.
PRESETS: "tuple[tuple[str, dict[str, Any]], ...]" = (
    ("book", {}),
    ("gentle", {"tempo": 3000, "strikes": False}),
    ("quick", {"tempo": 1500, "rounds": 25}),
)
_SET_BY_PRESETS = ("tempo",) + tuple(option for game in GAMES for option in game[1])


def offered(kit: "Kit", option: str) -> "tuple[tuple[Any, str], ...]":
    values = VALUES[option]
    return values[:-1] if option == "tempo" and kit.board.menu_button < 0 else values  # that button turns the cards


def current(kit: "Kit", option: str) -> "tuple[Any, str]":
    values = offered(kit, option)
    for pair in values:
        if pair[0] == kit.settings.get(option):
            return pair
    return values[0]


def advance(kit: "Kit", option: str) -> None:
    values = offered(kit, option)
    kit.settings[option] = values[(values.index(current(kit, option)) + 1) % len(values)][0]


def preset(kit: "Kit") -> str:
    for name, changes in PRESETS:
        if all(current(kit, option)[0] == changes.get(option, VALUES[option][0][0]) for option in _SET_BY_PRESETS):
            return name
    return "custom"


def advance_preset(kit: "Kit") -> None:
    names = [name for name, _ in PRESETS]
    now = preset(kit)
    for option in _SET_BY_PRESETS:
        kit.settings.pop(option, None)
    kit.settings.update(PRESETS[(names.index(now) + 1) % len(names) if now in names else 0][1])


def setup_for(kit: "Kit", party: "dict[str, Any]") -> "dict[str, Any]":
    """Adds the options to a party (its game, buttons, bots, ages and first seat), and remembers it for next time."""
    if party != kit.settings.get("party"):
        kit.settings["party"] = party
        kit.save_settings()
    options = next(game[1] for game in GAMES if game[0] == party["game"])
    setup = dict(party)
    setup["tempo"] = current(kit, "tempo")[0]
    setup["even"] = current(kit, "even")[0]
    setup["options"] = {option: current(kit, option)[0] for option in options if current(kit, option)[0] is not None}
    return setup
