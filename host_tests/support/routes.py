"""The way from wherever the handheld is to each of its scenes, by the buttons alone."""

import itertools
from functools import partial

from zvonek_dev.tour import LESSONS
from zvonek_tools.film.family import Family
from zvonek_tools.game_list import NAMES as GAMES
from zvonek_tools.probe import scenes

SEATINGS = [list(buttons) for players in range(2, 7) for buttons in itertools.combinations(range(6), players)]
SCENES = set(scenes.SCENES) - {"sorry", "best_time"}  # Those two are reached only by an error, or by a new best time.


def wake(hands):
    """Wake the handheld if it sleeps, and wait until a press would count."""
    hands.settle()
    hands.wait(20)  # A button that was released during a redraw must first get through its debounce time.
    if hands.scene == "asleep":
        hands.tap(hands.probe.wake_button)
        hands.wait(100)  # The waking button counts again only once the firmware has seen it released.


def to_menu(hands):
    """Back out of anything, and quit a game that is on."""
    for _ in range(12):
        wake(hands)
        scene = hands.scene
        if scene == "menu":
            hands.tap("menu")  # This moves to the menu's first entry, and restarts the time until it dims.
            return
        if scene == "paused":
            hands.quit()
        elif scene in ("language", "selftest"):
            hands.hold()
        elif scene in ("winner", "best_time"):
            hands.wait_for("standings")
        else:
            hands.hold("menu")
    raise AssertionError(f"there is no way out of {hands.scene}")


def pause(hands):
    hands.hold("menu")
    hands.wait_for("paused", 10_000)


def _lesson(hands, game):
    hands.choose("lesson")
    hands.choose(game)


def _full_table(hands, game):
    hands.start(game, range(6))


def _selftest(hands):
    hands.choose("options")
    hands.choose("selftest")


def _join(hands, buttons):
    hands.choose("bell")
    for button in buttons:
        hands.tap(button)
    hands.hold(buttons[0])


def _players(hands):
    _join(hands, [0, 3])
    hands.choose("players")


def _paused(hands):
    hands.start("cottage", [1, 4])
    pause(hands)


def _confirm(hands):
    _paused(hands)
    hands.choose("quit")


def _winner(hands):
    hands.start("cottage", [0, 2, 4])
    Family(hands).play_to_the_winner()


def _standings(hands):
    _winner(hands)
    hands.wait_for("standings")


# Each route starts at the home menu. The language screen has none, since only a new handheld shows it.
_ROUTES = {
    "menu": lambda hands: None,
    "options": lambda hands: hands.choose("options"),
    "selftest": _selftest,
    "lessons": lambda hands: hands.choose("lesson"),
    **{f"{game}_lesson": partial(_lesson, game=game) for game in LESSONS},
    "join": lambda hands: hands.choose("cottage"),
    "opponent": lambda hands: _join(hands, [2]),
    "starter": lambda hands: _join(hands, [1, 2, 5]),
    "players": _players,
    **{game: partial(_full_table, game=game) for game in GAMES},
    "paused": _paused,
    "confirm": _confirm,
    "winner": _winner,
    "standings": _standings,
    "asleep": lambda hands: hands.wait_for("asleep", 400_000),
}


def go_to(hands, scene):
    if scene == "standings" and hands.scene == "winner":
        hands.wait_for(scene)
    elif hands.scene != scene:
        to_menu(hands)
        _ROUTES[scene](hands)
    assert hands.scene == scene
