"""The games on the menu."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.screens.kit import Kit

# The name of its modules, picture and title; its options; whether it has a `<name>_lesson` screen.
GAMES = (
    ("bell", ("strikes", "lone_animal", "ending", "rounds"), True),
    ("cottage", ("rescue", "dove_moves"), True),
)


def _all_below(limit: int, values: "Any") -> bool:
    return isinstance(values, list) and all(type(value) is int and 0 <= value < limit for value in values)


def can_play(kit: "Kit", party: "Any") -> bool:
    """False for a stored party or setup that is missing, misshapen, or comes from a board with more buttons."""
    try:
        buttons, bots, ages = party["buttons"], party["bots"], party["ages"]
        return (
            party["game"] in [game[0] for game in GAMES]
            and _all_below(len(kit.board.places), buttons)
            and _all_below(4, bots)
            and _all_below(3, ages)
            and _all_below(len(buttons), [party["first"]])
            and buttons == sorted(set(buttons))
            and 2 <= len(buttons) == len(bots) == len(ages)
        )
    except (KeyError, TypeError):
        return False
