"""The first screen of a new handheld: each language under its own name."""

from zvonek.screens.chooser import Chooser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.draw.pack import Sprite
    from zvonek.screens.kit import Kit


class Screen(Chooser):
    def __init__(self, kit: "Kit", _: None) -> None:
        super().__init__(kit, kit.art.table("languages"))

    def picture(self, entry: str) -> str:
        return "language"

    def text(self, name: str) -> "Sprite":
        return self.kit.text(name, self.entry)

    def title(self) -> str:
        return "own_name"

    def note(self) -> str:
        return "hold_to_choose"

    def on_hold(self, button: int) -> None:
        self.kit.settings["language"] = self.entry
        self.kit.save_settings()
        self.go("selftest", "paused" if self.kit.game else "menu")
