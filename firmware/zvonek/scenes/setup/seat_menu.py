"""A menu whose entries are the seats."""

from zvonek.context import Context
from zvonek.scenes.setup.party import Party
from zvonek.ui.roster import Roster


class SeatMenu(Roster):
    """A tap moves along the seats, and then along the further entries, which show in the caption."""

    def __init__(self, context: Context, party: Party, buttons: list[int], further: tuple[str, ...]) -> None:
        super().__init__(context, buttons)
        self.party = party
        self.entries: list[int | str] = list(buttons)
        self.entries += further
        self.index = 0
        self.refresh()

    @property
    def entry(self) -> int | str:
        return self.entries[self.index]

    def refresh(self) -> None:
        """Show the party, and highlight the current entry."""
        raise NotImplementedError

    def on_tap(self, button: int) -> None:
        self.index = (self.index + 1) % len(self.entries)
        self.refresh()
