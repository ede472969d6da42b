"""Describes a game and its options. The menus, the settings and the build's checks all read this one description."""

from zvonek.engine.setup import Setup, Value
from zvonek.settings import Settings

PRESETS = ("gentle", "quick", "book")  # The preset "book" sets each of a game's options to its default.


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
    ) -> None:
        self.key = key
        # These are pairs of a value and its NOTE. The first is the default, and is the rulebook's where it has a rule.
        self.values = values
        self.default = values[0][0]
        self.picture = picture or key
        self.presets = dict(presets or {}, book=self.default)  # This maps a preset to the value that it sets.
        # If True, the option is a keyword argument of the game's rules. If False, it is a key of `Setup.play_options`.
        self.for_rules = for_rules
        self.need_menu_button = need_menu_button  # These values are offered only on a board with a menu button.

    def value(self, settings: Settings) -> Value:
        return self._chosen(settings)[0]

    def note(self, settings: Settings) -> str:
        return self._chosen(settings)[1]

    def advance(self, settings: Settings) -> None:
        values = self._offered(settings)
        settings.data[self.key] = values[(values.index(self._chosen(settings)) + 1) % len(values)][0]

    def _offered(self, settings: Settings) -> list[tuple[Value, str]]:
        return [pair for pair in self.values if settings.has_menu_button or pair[0] not in self.need_menu_button]

    def _chosen(self, settings: Settings) -> tuple[Value, str]:
        """Return the current value and its note. A stored value that is not offered counts as the default."""
        for wanted in (settings.data.get(self.key), settings.defaults.get(self.key)):
            for pair in self._offered(settings):
                # Python takes 0 for False and 1 for True, so compare the types too.
                if pair[0] == wanted and type(pair[0]) is type(wanted):
                    return pair
        return self.values[0]


class GameSpec:
    """Describes one game. Its picture is called NAME, and its texts are `title.NAME` and `note.NAME`.

    Its code is in `zvonek.games.NAME`: `play.PLAY`, `view.VIEW` and, with `has_lesson`, `lesson.LESSON`.
    """

    def __init__(self, name: str, options: tuple[Option, ...] = (), has_lesson: bool = False) -> None:
        self.name = name
        self.options = options
        self.has_lesson = has_lesson

    def needs_menu_button(self, setup: Setup) -> bool:
        return any(setup.chosen(option.key) in option.need_menu_button for option in self.options)

    def presets(self) -> list[str]:
        """Return the presets that the menu offers. Each needs a text `note.NAME_PRESET` that says what it sets."""
        named = [name for name in PRESETS if any(name in option.presets for option in self.options)]
        return named if len(named) > 1 else []


# These options belong to no single game.
EVEN = Option("even", ((False, "off"), (True, "on")))
SOUND = Option("sound", ((True, "on"), (False, "off")))
VOLUME = Option("volume", ((3, "volume_3"), (1, "volume_1"), (2, "volume_2")))
COMMON_OPTIONS = (EVEN, SOUND, VOLUME)
