"""The way from wherever the handheld is to each of its scenes, by the buttons alone."""

import itertools
from functools import partial

from zvonek_dev.tour import LESSONS
from zvonek_tools.film.family import Family
from zvonek_tools.game_list import NAMES as GAMES
from zvonek_tools.probe import scenes, when

SEATINGS = [list(buttons) for players in range(2, 7) for buttons in itertools.combinations(range(6), players)]
# Those that are left out are reached only by an error, with a best time, a greeting or a beaten robot, or only once.
SCENES = set(scenes.SCENES) - {"sorry", "best_time", "record", "even", "greeting", "next_robot"}


def wake(hands):
    """Wake the handheld if it sleeps."""
    hands.settle()
    hands.wait(20)  # A button that was released during a redraw must first get through its debounce time.
    if hands.scene == "asleep":
        hands.tap(0)
        hands.wait_until(~when.scene("asleep") & when.SETTLED)


def to_menu(hands):
    """Back out of anything, and quit a game that is on."""
    for _ in range(12):
        wake(hands)
        scene = hands.scene
        if scene == "menu":
            return
        if scene == "paused":
            hands.quit()
        elif scene in GAMES:
            hands.hold("menu")  # This also pauses a game whose cards the menu button turns.
            hands.wait_until(~when.scene(scene) & when.SETTLED, 10_000)
        elif scene == "language" and "language" not in hands.probe.settings:
            hands.choose("en")
        elif scene == "selftest":
            hands.try_every_button()
        elif scene in ("winner", "best_time", "shelf"):
            hands.wait_until(when.scene("standings", "shelf_list") & when.SETTLED)
        else:
            hands.tap("menu")
    raise AssertionError(f"there is no way out of {hands.scene}")


def _full_table(hands, game):
    hands.start(game, range(6))


def _through_the_options(hands, *keys):
    hands.open_options()
    for key in keys:
        hands.choose(key)


def _party(hands, buttons, *keys):
    hands.choose("bell")
    hands.join(buttons)
    if hands.scene == "even":
        hands.choose("even_off")
    for key in keys:
        hands.choose(key)


def _paused(hands):
    hands.start("cottage", [1, 4])
    hands.pause()


def _pause_options(hands):
    _paused(hands)
    hands.open_options()


def _confirm(hands):
    _pause_options(hands)
    hands.choose("quit")


def _winner(hands):
    hands.start("cottage", [0, 2, 4])
    Family(hands).play_to_the_winner()


def _shelf(hands):
    _winner(hands)
    hands.wait_for("shelf")


def _standings(hands):
    _winner(hands)
    hands.wait_for("standings")


# Each route starts at the home menu.
_ROUTES = {
    "menu": lambda hands: None,
    "options": _through_the_options,
    "values": lambda hands: _through_the_options(hands, "volume"),
    "preset": lambda hands: _through_the_options(hands, "bell", "gentle"),
    "language": lambda hands: _through_the_options(hands, "language"),
    "selftest": lambda hands: _through_the_options(hands, "selftest"),
    **{f"{game}_lesson": lambda hands, game=game: hands.choose(f"{game}_lesson") for game in LESSONS},
    "shelf_list": lambda hands: _through_the_options(hands, "shelves"),
    "just_bell": lambda hands: hands.choose("just_bell"),
    "join": lambda hands: hands.choose("cottage"),
    "robots": lambda hands: _party(hands, [1, 2], "robots"),
    "starter": lambda hands: _party(hands, [1, 2, 5]),
    "head_starts": lambda hands: _party(hands, [1, 4], "head_starts"),
    "extras": lambda hands: _party(hands, range(6)),
    **{game: partial(_full_table, game=game) for game in GAMES},
    "paused": _paused,
    "pause_options": _pause_options,
    "confirm": _confirm,
    "winner": _winner,
    "shelf": _shelf,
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
