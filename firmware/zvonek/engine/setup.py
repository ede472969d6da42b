"""Who plays which game, and how."""

from typing import Any, Self, Union

from zvonek.rules.common import MAX_PLAYERS, MIN_PLAYERS

Value = Union[int, str, None]  # of an option

BOT_LEVELS = 4  # 0 is a person
AGES = 3  # adult, child, small child


class Setup:
    """The lists have an entry for each seat. `options` are the keyword arguments of the game's rules."""

    def __init__(
        self,
        game: str,
        buttons: list[int],
        bots: list[int],
        ages: list[int],
        first: int,
        tempo: int = 2000,
        even: bool = False,
        options: dict[str, Value] | None = None,
    ) -> None:
        self.game = game
        self.buttons = buttons
        self.bots = bots
        self.ages = ages
        self.first = first
        self.tempo = tempo
        self.even = even
        self.options = options or {}
        self.seats = len(buttons)
        self.learnt: list[list[int]] = []  # by even us out, in these people's earlier games; the evener checks it

    @classmethod
    def from_party(cls, data: Any) -> Self:
        """From what `party` gave. Raises ValueError if that is misshapen."""
        try:
            setup = cls(data["game"], data["buttons"], data["bots"], data["ages"], data["first"])
        except (KeyError, TypeError):
            raise ValueError("the set-up is incomplete")
        if not (
            isinstance(setup.game, str)
            and _all_below(MAX_PLAYERS, setup.buttons)
            and _all_below(BOT_LEVELS, setup.bots)
            and _all_below(AGES, setup.ages)
            and _all_below(setup.seats, [setup.first])
            and setup.buttons == sorted(set(setup.buttons))
            and MIN_PLAYERS <= setup.seats == len(setup.bots) == len(setup.ages)
        ):
            raise ValueError("the set-up does not have one button a seat")
        setup.learnt = data.get("learnt", [])
        return setup

    @classmethod
    def from_json(cls, data: Any) -> Self:
        """From what `to_json` gave. Raises ValueError if that is misshapen."""
        setup = cls.from_party(data)
        if type(data.get("tempo")) is not int or "even" not in data or not isinstance(data.get("options"), dict):
            raise ValueError("the set-up's options are damaged")
        setup.tempo = data["tempo"]
        setup.even = bool(data["even"])
        setup.options = data["options"]
        return setup

    def party(self) -> dict[str, Any]:
        """The game and its players, as the settings store them."""
        party = {"game": self.game, "buttons": self.buttons, "bots": self.bots, "ages": self.ages, "first": self.first}
        return dict(party, learnt=self.learnt) if self.learnt else party

    def to_json(self) -> dict[str, Any]:
        """As a saved game stores it."""
        return dict(self.party(), tempo=self.tempo, even=self.even, options=self.options)


def _all_below(limit: int, values: object) -> bool:
    return isinstance(values, list) and all(type(value) is int and 0 <= value < limit for value in values)
