"""Conditions to wait for. The board tests them after each step, so they avoid allocating in the firmware's heap."""

from typing import Any

from zvonek.rules.common import RIGHT
from zvonek_tools.probe.places import CONTEXT, DISPLAY, LOOP, PLAY, RACE, REFEREE, RULES, SCENE, SCENE_MODULE, TABLETOP
from zvonek_tools.probe.scenes import SCENES
from zvonek_tools.probe.value import Value

LEAVING = Value[bool](f"{SCENE}.finished")  # The scene has ended, and the next has not begun.
PAUSING = Value[bool](f"(hasattr({SCENE}, 'play') and {SCENE}.finished and not {SCENE}.outcome)")
# A pause has been asked for, and is waiting for a race or a verdict to end.
PAUSE_ASKED = Value[bool](f"(hasattr({SCENE}, 'play') and {PLAY}.pause_asked)")
DRAWN = Value[bool](f"(not {DISPLAY}.pending)")
SETTLED = ~LEAVING & DRAWN

LIVE = Value[bool](f"{REFEREE}.live")  # The table is in play: no verdict is showing.
RACING = Value[bool](f"{LOOP}.racing")  # A race can be on, so a press could count.
# The table calls for a press. This works only in a game whose `verdict()` is the same for every seat.
CALLING = Value[bool](f"({RULES}.verdict() == {RIGHT})")
LESSON_WANTS_A_PRESS = Value[bool](f"bool({SCENE}.wanted)")
COMPOSING = Value[bool](f"bool({TABLETOP}.reveal.pending)")  # The next card is being drawn off screen.


def scene(*names: str) -> Value[bool]:
    return Value(f"({SCENE_MODULE} in {tuple(SCENES[name] for name in names)!r})")


def rules(field: str) -> Value[Any]:
    """A field of the game's state, as the rules library names it."""
    return Value(f"{RULES}.{field}")


def has_won_a_race(seat: int) -> Value[bool]:
    return Value(f"bool({RACE}.best[{seat}])")


def heeds(button: int) -> Value[bool]:
    """Test that a press of this button would be no double tap now. The menu button's number follows the seats'."""
    taps = f"getattr({SCENE}, 'double_taps', None)"
    has_rested = f"(not {taps} or {CONTEXT}.clock.now() >= {SCENE}.double_taps._until[{button}])"
    return Value(f"({has_rested} and not {CONTEXT}.board.buttons.is_down({button}))")
