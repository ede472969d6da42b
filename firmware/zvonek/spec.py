"""Describes a game and its options. The menus, the settings and the build's checks all read this one description."""

from zvonek.engine.setup import Setup, Value
from zvonek.settings import Settings

# The preset "usual" sets each of a game's options to its default. So does "book", unless an option says otherwise.
PRESETS = ("gentle", "quick", "usual", "book")


class Option:
    """One entry of the options menu. Its texts are `title.KEY` and, for each value, `note.NOTE`."""

    def __init__(
        self,
        key: str,
        values: tuple[tuple[Value, str], ...],
        picture: str = "",
        presets: dict[str, Value] | None = None,
        for_rules: bool = True,
        need_menu_button: tuple[Value, ...] = (),
        value_pictures: tuple[str, ...] = (),
    ) -> None:
        self.key = key
        self.values = values  # These are pairs of a value and its NOTE. The first is the default.
        self.default = values[0][0]
        # With `value_pictures` and no `picture`, this is empty, and the menu shows the current value's picture.
        self.picture = picture or ("" if value_pictures else key)
        self.value_pictures = value_pictures or (self.picture,) * len(values)
        self.presets = {"usual": self.default, "book": self.default}  # This maps a preset to the value that it sets.
        self.presets.update(presets or {})
        # If True, the option is a keyword argument of the game's rules. If False, it is a key of `Setup.play_options`.
        self.for_rules = for_rules
        self.need_menu_button = need_menu_button  # These values are offered only on a board with a menu button.

    def value(self, settings: Settings) -> Value:
        return self.values[self.chosen(settings)][0]

    def is_offered(self, value: Value, settings: Settings) -> bool:
        return settings.board.menu_button >= 0 or value not in self.need_menu_button

    def chosen(self, settings: Settings) -> int:
        """Return the index of the current value. A stored value that is not offered counts as the default."""
        for source in (settings.data, settings.defaults):
            if self.key in source:
                wanted = source[self.key]
                for index, (value, _) in enumerate(self.values):
                    # Python takes 0 for False and 1 for True, so compare the types too.
                    if value == wanted and type(value) is type(wanted) and self.is_offered(value, settings):
                        return index
        return 0


class GameSpec:
    """Describes one game. Its picture is called NAME, and its text is `title.NAME`.

    Its code is in `zvonek.games.NAME`: `play.PLAY`, `view.VIEW` and, with `has_lesson`, `lesson.LESSON`.
    `card` is the picture that stands for its cards on the podium.
    """

    def __init__(
        self, name: str, options: tuple[Option, ...] = (), has_lesson: bool = False, card: str = "card_back"
    ) -> None:
        self.name = name
        self.options = options
        self.has_lesson = has_lesson
        self.card = card

    def configure(self, setup: Setup, values: dict[str, Value]) -> None:
        """Put each option's value, which `values` has under its key, into the set-up of a new game."""
        for option in self.options:
            setup.choose(option.key, values[option.key], option.for_rules)

    def needs_menu_button(self, setup: Setup) -> bool:
        return any(setup.chosen(option.key) in option.need_menu_button for option in self.options)

    def presets(self) -> list[str]:
        """Return the presets that the menu offers. Each needs a text `note.NAME_PRESET` that says what it sets."""
        named = [name for name in PRESETS if any(name in option.presets for option in self.options)]
        if named and self.set_by("usual") == self.set_by("book"):
            named.remove("usual")
        return named if len(named) > 1 else []

    def set_by(self, preset: str) -> dict[str, Value]:
        return {option.key: option.presets[preset] for option in self.options if preset in option.presets}


# These options belong to no single game.
EVEN = Option("even", ((False, "even_off"), (True, "even_on")), value_pictures=("even_off", "even_on"))
SOUND = Option("sound", ((True, "on"), (False, "off")), value_pictures=("sound", "mute"))
_VOLUMES = ("volume_1", "volume_2", "volume_3")
VOLUME = Option("volume", tuple(enumerate(_VOLUMES, 1)), value_pictures=_VOLUMES)  # The board gives its default.
TIMES = Option("times", ((False, "times_off"), (True, "times_on")), "stopwatch", value_pictures=("cross", "stopwatch"))
COMMON_OPTIONS = (EVEN, SOUND, VOLUME, TIMES)
# This one is offered only on a handheld that has a greeting.
GREETS = Option("greets", ((False, "greets_off"), (True, "greets_on")), "present", value_pictures=("cross", "present"))
