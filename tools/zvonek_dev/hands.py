"""The film's hands, with the further actions that only the tests and the tour need."""

from zvonek.catalogue import GAMES
from zvonek.spec import GameSpec
from zvonek_tools.film import hands


class Hands(hands.Hands):
    def react(self, button: int, reaction_ms: int) -> None:
        """Press so that the referee measures exactly `reaction_ms`, however long the card took to draw."""
        # The press comes early in a millisecond tick, so that a stall cannot push its IRQ handler into the next tick.
        early_in_the_tick_ms = 0.02
        at_ms = self.probe.card_appeared_ms + reaction_ms + early_in_the_tick_ms
        self.device.press(button, after_ms=at_ms - self.device.now_us / 1000, bounce=False)

    def open_options(self) -> None:
        """Open the options from the home menu, or the pause's options from the pause screen."""
        if self.probe.menu_is_wired:
            self.tap("menu")
        else:
            self.tap(1 if self.scene == "paused" else self.find("options"))
            self.confirm()

    def confirm(self) -> None:
        self.hold(self.probe.button_to_hold)

    def set_options(self, **notes: str) -> None:
        """Set options, starting and ending at the menu. Each value is named by its note's key in the language files."""
        self.open_options()
        for option, note in notes.items():
            game = next((spec.name for spec in GAMES if option in _entries_of(spec)), None)
            path = [game, option] if game else [option]
            for key in (*path, note):
                self.choose(key)
            for _ in path:
                self.go_back()
        self.go_back()

    def use_preset(self, game: str, preset: str) -> None:
        """Choose one of a game's presets, starting and ending at the menu."""
        self.open_options()
        for key in (game, preset, preset):
            self.choose(key)
        for _ in range(3):
            self.go_back()

    def pause(self) -> None:
        """Pause a game. Without a menu button to spare, that takes a hold, whose press counts like any other."""
        if not self.probe.menu_is_wired:
            self.hold(0)
        elif self.probe.setup["tempo"]:
            self.tap("menu")
        else:
            self.hold("menu")
        self.wait_for("paused", 10_000)

    def quit(self) -> None:
        """Quit the game from the pause screen, which leads to the menu."""
        self.open_options()
        if self.scene == "pause_options":  # A game that could not be stored has only the question.
            self.choose("quit")
        self.confirm()


def _entries_of(spec: GameSpec) -> list[str]:
    return [option.key for option in spec.options]
