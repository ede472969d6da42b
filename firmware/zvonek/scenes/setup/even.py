"""Asks, once, whether to even the players out. Waiting says yes, since without it a small child never wins."""

from zvonek.context import Context
from zvonek.ui.choices import Choice, Choices


class Even(Choices):
    outcome: str | None = "even_on"  # This is "even_on" or "even_off", or None after going back.
    is_for_readers = True
    offers_back = False
    waits_ms = 15_000

    def __init__(self, context: Context) -> None:
        super().__init__(context, "even", "band.even")

    def choices(self) -> list[Choice]:
        return [Choice(answer, answer, "note." + answer) for answer in ("even_on", "even_off")]

    def on_menu(self) -> None:
        self.on_choice(None)
