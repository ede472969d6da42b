"""A game's set-up: which game it is, who plays it, and with which options."""

from typing import Any, Union

from zvonek.rules.common import MAX_PLAYERS, MIN_PLAYERS

Value = Union[int, str, None]  # An option's value has this type.

BOT_LEVELS = 4  # Level 0 is a person, and levels 1 to 3 are computer players.
AGES = 3  # An age is 0 for an adult, 1 for a child and 2 for a small child.
AGE_MS = 200  # This is a child's head start. A small child gets twice as much.

# The players' faces are known by the names of their pictures. Stored files hold these names, so do not change them.
PEOPLE = ("girl_pigtails", "boy_cap", "mother", "father", "girl_bow", "boy_spiky", "grandmother", "grandfather")
ROBOTS = ("snail", "hedgehog", "fox")  # These are the faces of computer levels 1 to 3.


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
        self.play_options: dict[str, Value] = {}  # These options are read by the game's `Play`, not by its rules.
        self.seats = len(buttons)
        self.faces: list[str] = []
        for button, bot in zip(buttons[:MAX_PLAYERS], bots):
            self.faces.append(free_robot_face(bot, self.faces) if bot else PEOPLE[button])
        self.learnt: list[list[int]] = []  # These are the handicap ratings from earlier games. `Evener` validates them.

    def choose(self, key: str, value: Value, for_rules: bool) -> None:
        """Set an option. A value of None leaves it unset, so that the game's own default applies."""
        if key == "tempo" and isinstance(value, int):  # The tempo has its own attribute, because the engine reads it.
            self.tempo = value
        elif value is not None:
            (self.options if for_rules else self.play_options)[key] = value

    def chosen(self, key: str) -> Value:
        return self.tempo if key == "tempo" else self.options.get(key, self.play_options.get(key))

    def party(self) -> dict[str, Any]:
        """Return the game's name and its players, in the form that the settings store."""
        party = {"game": self.game, "buttons": self.buttons, "bots": self.bots, "ages": self.ages, "first": self.first}
        return dict(party, faces=self.faces)

    def to_json(self) -> dict[str, Any]:
        """Return the whole set-up, in the form that a saved game stores."""
        data = dict(self.party(), tempo=self.tempo, even=self.even, options=self.options, pace=self.play_options)
        return dict(data, learnt=self.learnt) if self.learnt else data


def robot_faces(level: int) -> list[str]:
    """Return the faces for robots of one level: NAME, NAME_2 and so on. The build makes all from NAME's picture."""
    robot = ROBOTS[level - 1]
    return [robot] + ["%s_%d" % (robot, number) for number in range(2, MAX_PLAYERS + 1)]


def free_robot_face(level: int, taken: list[str]) -> str:
    return next(face for face in robot_faces(level) if face not in taken)


def read_party(data: Any) -> Setup:
    """Rebuild a `Setup` from what `Setup.party` returned. Raise ValueError if the data is malformed."""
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
    if isinstance(faces, list) and len(faces) == setup.seats:
        # Earlier releases stored one face for all the robots of a level. Those robots keep their default faces.
        are_distinct = all(faces.count(face) == 1 for face in faces)
        for seat, (face, bot) in enumerate(zip(faces, setup.bots)):
            if (are_distinct and face in robot_faces(bot)) if bot else face in PEOPLE:
                setup.faces[seat] = face
    setup.learnt = data.get("learnt", [])
    return setup


def read_setup(data: Any) -> Setup:
    """Rebuild a `Setup` from what `Setup.to_json` returned. Raise ValueError if the data is malformed."""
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
