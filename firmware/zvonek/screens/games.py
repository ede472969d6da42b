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


def can_play(kit: "Kit", party: "Any") -> bool:
    """False for a stored party or setup that is missing, or comes from another board file."""
    try:
        return party["game"] in [game[0] for game in GAMES] and max(party["buttons"]) < len(kit.board.places)
    except (KeyError, TypeError, ValueError):
        return False
