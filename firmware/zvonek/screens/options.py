"""The options. A hold changes the one that is showing, and saves it."""

from zvonek.screens import choices
from zvonek.screens.chooser import Chooser
from zvonek.screens.games import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit

_PICTURES = {"lone_animal": "elephant", "rescue": "jenicek", "dove_moves": "dove", "custom": "options"}


class Screen(Chooser):
    def __init__(self, kit: "Kit", _: None) -> None:
        of_games = [option for game in GAMES for option in game[1]]
        super().__init__(kit, ["preset", "tempo", "even", "sound", "language"] + of_games + ["selftest", "back"])

    def picture(self, entry: str) -> str:
        if entry == "preset":
            entry = choices.preset(self.kit)
        elif entry == "sound" and not choices.current(self.kit, entry)[0]:
            entry = "mute"
        return _PICTURES.get(entry, entry)

    def note(self) -> str:
        if self.entry == "preset":
            return choices.preset(self.kit)
        if self.entry == "language":
            return "own_name"
        return choices.current(self.kit, self.entry)[1] if self.entry in choices.VALUES else ""

    def badge(self) -> str:
        value = choices.current(self.kit, self.entry)[0] if self.entry in choices.VALUES else None
        return "tick" if value is True else "cross" if value is False else ""

    def on_hold(self, button: int) -> None:
        if self.entry == "back":
            self.on_back()
        elif self.entry == "selftest":
            self.go("selftest", "menu")
        else:
            self._change()
            self.kit.save_settings()
            self.refresh()

    def on_back(self) -> None:
        self.go("menu")

    def _change(self) -> None:
        kit = self.kit
        if self.entry == "preset":
            choices.advance_preset(kit)
        elif self.entry == "language":
            languages = kit.art.table("languages")
            kit.settings["language"] = languages[(languages.index(kit.settings["language"]) + 1) % len(languages)]
        else:
            choices.advance(kit, self.entry)
