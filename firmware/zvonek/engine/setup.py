"""Who plays which game, and how."""

from typing import Any, Union

Value = Union[int, str, None]  # of an option

BOT_LEVELS = 4  # 0 is a person
AGES = 3  # no head start, a small one and a large one

# The faces, by the names of their pictures. These names are stored.
PEOPLE = ("girl_pigtails", "boy_cap", "mother", "father", "girl_bow", "boy_spiky", "grandmother", "grandfather")
ROBOTS = ("snail", "hedgehog", "fox")  # by level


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
        self.pace: dict[str, Value] = {}  # the game's other options, which its `Play` reads
        self.seats = len(buttons)
        self.faces: list[str] = [ROBOTS[bot - 1] if bot else PEOPLE[button] for button, bot in zip(buttons, bots)]
        self.learnt: list[list[int]] = []  # by even us out, in these people's earlier games; the evener checks it

    def choose(self, key: str, value: Value, for_rules: bool) -> None:
        """Take an option's value. None leaves it out."""
        if key == "tempo" and isinstance(value, int):  # the engine reads this one
            self.tempo = value
        elif value is not None:
            (self.options if for_rules else self.pace)[key] = value

    def chosen(self, key: str) -> Value:
        return self.tempo if key == "tempo" else self.options.get(key, self.pace.get(key))

    def party(self) -> dict[str, Any]:
        """The game and its players, as the settings store them."""
        party = {"game": self.game, "buttons": self.buttons, "bots": self.bots, "ages": self.ages, "first": self.first}
        return dict(party, faces=self.faces)

    def to_json(self) -> dict[str, Any]:
        """As a saved game stores it."""
        data = dict(self.party(), tempo=self.tempo, even=self.even, options=self.options, pace=self.pace)
        return dict(data, learnt=self.learnt) if self.learnt else data
