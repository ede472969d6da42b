"""The film's hands, with the further actions that only the tests and the tour need."""

from zvonek.catalogue import GAMES
from zvonek.spec import GameSpec
from zvonek_tools.film import hands
from zvonek_tools.probe import when


class Hands(hands.Hands):
    def react(self, button: int, reaction_ms: int) -> None:
        """Press so that the referee measures exactly `reaction_ms`, however long the card took to draw."""
        # The press comes early in a millisecond tick, so that a stall cannot push its IRQ handler into the next tick.
        early_in_the_tick_ms = 0.02
        at_ms = self.probe.card_appeared_ms + reaction_ms + early_in_the_tick_ms
        self.device.press(button, after_ms=at_ms - self.device.now_us / 1000, bounce=False)

    def wait_for_hold_progress(self) -> None:
        """Wait until the progress circle of a held button is drawn five eighths full."""
        self.wait_until(when.hold_progress_is(5))
        self.wait(5)

    def set_options(self, **notes: str) -> None:
        """Set options, starting and ending at the menu. Each value is named by its note's key in the language files."""
        self.choose("options")
        for option, note in notes.items():
            game = next((spec.name for spec in GAMES if option in _entries_of(spec)), None)
            if game:
                self.choose(game)
            self.move_to(option)
            for _ in range(5):
                if self.probe.note == note:
                    break
                self.hold()
            else:
                raise ValueError(f"the option {option} has no value {note}")
            if game:
                self.choose("back")
        self.choose("back")

    def use_preset(self, game: str, preset: str) -> None:
        """Choose one of a game's presets, starting and ending at the menu."""
        for entry in ("options", game, preset, "back", "back"):
            self.choose(entry)

    def quit(self) -> None:
        """Quit the game from the pause screen, which leads to the menu."""
        self.choose("quit")
        self.choose("yes")


def _entries_of(spec: GameSpec) -> list[str]:
    return [option.key for option in spec.options]
