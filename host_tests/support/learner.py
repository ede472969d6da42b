"""A child who takes a lesson. She presses when the screen shows a hand, unless a test tells her otherwise."""

from support.reading import names_on, pictures_by_item
from zvonek_dev.games.cottage.readings import LESSON_DOVE, LESSON_TURNED, LESSON_TURNER, PLACING_THE_DOVE
from zvonek_tools.probe import when

THINKING_MS = 700
GLANCE_MS = 100


def sees_a_hand(hands):
    """A hand on a player's tag only says whose turn it is, so it does not count."""
    return any(kind != "Tag" and "hand" in names for kind, names in pictures_by_item(hands.device))


def sees_a_guarded_card(hands):
    read = hands.probe.read
    return read(LESSON_TURNER) > 0 and read(LESSON_TURNED)[-1:] == [read(LESSON_DOVE)]


def take_lesson(hands, game):
    """Take a lesson from the home menu to its end. Return what she saw at each of her presses."""
    scene, pressed_at, has_moved_the_dove = f"{game}_lesson", [], False
    hands.choose(scene)
    while hands.scene == scene:
        assert len(pressed_at) < 40
        hands.wait_until(~when.scene(scene) | when.LESSON_WANTS_A_PRESS & when.DRAWN)
        if hands.scene != scene:
            break
        placing = game == "cottage" and hands.probe.read(LESSON_TURNER) >= 0 and hands.probe.read(PLACING_THE_DOVE)
        is_asked = sees_a_hand(hands) and not (placing and has_moved_the_dove)
        if is_asked or (game == "cottage" and sees_a_guarded_card(hands)):
            has_moved_the_dove |= placing
            pressed_at.append(names_on(hands.device))
            hands.wait(THINKING_MS)
            hands.tap(0)
        hands.wait(GLANCE_MS)
    hands.settle()
    return pressed_at
