"""Makes a new `kit.game` from a setup. It shows nothing: it is a scene so that its code is unloaded afterwards."""

from zvonek.hw import storage
from zvonek.screens.kit import retire_constructor
from zvonek.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.screens.kit import Kit


class Screen(Scene):
    def __init__(self, kit: "Kit", setup: "dict[str, Any]") -> None:
        super().__init__(kit)
        play = make_play(kit, setup, None, b"")
        take_up(kit, play, storage.save("game", {"setup": setup, "start": play.start, "over": False}, play.journal()))
        self.go(setup["game"])


def make_play(kit: "Kit", setup: "dict[str, Any]", start: "Any", journal: bytes) -> "Any":
    return __import__("zvonek.play." + setup["game"], None, None, ("Play",)).Play(setup, kit.chance, start, journal)


def take_up(kit: "Kit", play: "Any", stored: bool) -> None:
    """The past is in the store, or lost to it. Either way the heap has no room for it."""
    play.start = None
    play.forget_journal()
    for kind in type(play).__bases__ + (type(play), type(play.game)):  # they are unloaded when this game ends
        retire_constructor(kind)
    kit.game = play
    kit.game_ms = 0
    kit.recording = stored
