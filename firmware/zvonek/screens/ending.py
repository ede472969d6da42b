"""Putting a game away."""

from zvonek.hw.amending import amend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


def end_game(kit: "Kit") -> None:
    """The next power-on will not offer it, but `zvonek pull` still finds it."""
    kit.game = None
    amend("game", {"over": True})
