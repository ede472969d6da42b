"""Putting a game away."""

from zvonek.hw import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


def end_game(kit: "Kit") -> None:
    """The next power-on will not offer it, but `zvonek pull` still finds it."""
    kit.game = None
    stored = storage.load("game")
    if stored:
        stored[0]["over"] = True
        storage.save("game", *stored)
