"""What can be waited for. The board tests these after each step, so they avoid allocating in the firmware's heap."""

from typing import Any

from zvonek.rules.common import RIGHT
from zvonek_tools.probe.places import CONTEXT, DISPLAY, LOOP, PLAY, RACE, REFEREE, RULES, SCENE, SCENE_MODULE, TABLETOP
from zvonek_tools.probe.scenes import SCENES
from zvonek_tools.probe.value import Value

LEAVING = Value[bool](f"{SCENE}.finished")  # the scene has ended, and the next has not begun
PAUSING = Value[bool](f"(hasattr({SCENE}, 'play') and {SCENE}.finished and not {SCENE}.outcome)")
PAUSE_ASKED = Value[bool](f"(hasattr({SCENE}, 'play') and {PLAY}.pause_asked)")  # and it waits for a race or a verdict
DRAWN = Value[bool](f"(not {DISPLAY}.pending)")
SETTLED = ~LEAVING & DRAWN

LIVE = Value[bool](f"{REFEREE}.live")  # no verdict is showing
RACING = Value[bool](f"{LOOP}.racing")  # a press could count
CALLING = Value[bool](f"({RULES}.verdict() == {RIGHT})")  # a press would be right, where that is the same for all seats
COMPOSING = Value[bool](f"bool({TABLETOP}.reveal.pending)")  # the next card, off screen


def scene(*names: str) -> Value[bool]:
    return Value(f"({SCENE_MODULE} in {tuple(SCENES[name] for name in names)!r})")


def rules(field: str) -> Value[Any]:
    """A field of the game's state, as the rules library names it."""
    return Value(f"{RULES}.{field}")


def has_won_a_race(seat: int) -> Value[bool]:
    return Value(f"bool({RACE}.best[{seat}])")


def hold_progress_is(eighths: int) -> Value[bool]:
    """The progress circle of a hold, in a game or a menu."""
    owner = f"({PLAY} if hasattr({SCENE}, 'play') else {SCENE})"
    return Value(f"({owner}.gestures.fill({CONTEXT}.clock.now()) == {eighths})")


def scene_clock(period_ms: int) -> Value[int]:
    """How far a lesson is into something that repeats, such as a blink."""
    return Value(f"({SCENE}.now % {period_ms})")
