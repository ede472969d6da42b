"""How a game says what it is. The menus, the settings and the build's checks all read this one statement."""

from typing import Callable

from zvonek.engine.setup import Value


class Option:
    """Its texts are `title.KEY` and, for each value, `note.NOTE`."""

    def __init__(
        self,
        key: str,
        values: tuple[tuple[Value, str], ...],
        picture: str = "",
        presets: dict[str, Value] | None = None,
    ) -> None:
        self.key = key
        self.values = values  # each with its NOTE; the first is the default, and the book's where the book has a say
        self.default = values[0][0]
        self.picture = picture or key
        self.presets = presets or {}  # its value in each preset that does not use the default


class GameSpec:
    """Its picture is named `name`, and its texts are `title.NAME` and `note.NAME`.

    Each option is a keyword argument of the game's rules. `play`, `view` and `lesson` each import a class and return
    it, so that a game takes heap only while it is played.
    """

    def __init__(
        self,
        name: str,
        options: tuple[Option, ...],
        play: Callable[[], type],
        view: Callable[[], type],
        lesson: Callable[[], type] | None = None,
    ) -> None:
        self.name = name
        self.options = options
        self.play = play  # a Play
        self.view = view  # a GameView
        self.lesson = lesson  # a ScriptedScene
