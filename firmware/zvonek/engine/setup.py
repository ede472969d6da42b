"""Who plays which game, and how."""

from typing import Any, Union

from zvonek.rules.common import MAX_PLAYERS, MIN_PLAYERS

Value = Union[int, str, None]  # of an option

BOT_LEVELS = 4  # 0 is a person
AGES = 3  # no head start, a small one and a large one
AGE_MS = 200  # A child's head start. A small child has twice that.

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
        self.play_options: dict[str, Value] = {}  # the game's other options, which its `Play` reads
        self.seats = len(buttons)
        self.faces: list[str] = [ROBOTS[bot - 1] if bot else PEOPLE[button] for button, bot in zip(buttons, bots)]
        self.learnt: list[list[int]] = []  # by even us out, in these people's earlier games; the evener checks it

    def choose(self, key: str, value: Value, for_rules: bool) -> None:
        """Take an option's value. None leaves it out."""
        if key == "tempo" and isinstance(value, int):  # the engine reads this one
            self.tempo = value
        elif value is not None:
            (self.options if for_rules else self.play_options)[key] = value

    def chosen(self, key: str) -> Value:
        return self.tempo if key == "tempo" else self.options.get(key, self.play_options.get(key))

    def party(self) -> dict[str, Any]:
        """The game and its players, as the settings store them."""
        party = {"game": self.game, "buttons": self.buttons, "bots": self.bots, "ages": self.ages, "first": self.first}
        return dict(party, faces=self.faces)

    def to_json(self) -> dict[str, Any]:
        """As a saved game stores it."""
        data = dict(self.party(), tempo=self.tempo, even=self.even, options=self.options, pace=self.play_options)
        return dict(data, learnt=self.learnt) if self.learnt else data


def read_party(data: Any) -> Setup:
    """From what `Setup.party` gave. Raises ValueError if that is misshapen."""
    try:
        setup = Setup(data["game"], data["buttons"], data["bots"], data["ages"], data["first"])
    except (LookupError, TypeError):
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
    faces = data.get("faces")
    if isinstance(faces, list) and len(faces) == setup.seats and all(face in PEOPLE + ROBOTS for face in faces):
        setup.faces = faces
    setup.learnt = data.get("learnt", [])
    return setup


def read_setup(data: Any) -> Setup:
    """From what `Setup.to_json` gave. Raises ValueError if that is misshapen."""
    setup = read_party(data)
    tempo = data.get("tempo")
    if type(tempo) is not int or tempo < 0 or "even" not in data or not isinstance(data.get("options"), dict):
        raise ValueError("the set-up's options are damaged")
    setup.tempo = tempo
    setup.even = bool(data["even"])
    setup.options = data["options"]
    setup.play_options = dict(data.get("pace", {}))
    return setup


def _all_below(limit: int, values: object) -> bool:
    return isinstance(values, list) and all(type(value) is int and 0 <= value < limit for value in values)
