"""What can be waited for. The board tests these after each step, so they avoid allocating in the firmware's heap."""

from typing import Any

from zvonek.rules.common import RIGHT
from zvonek_tools.probe.places import CONTEXT, DISPLAY, PLAY, RULES, SCENE, TABLE
from zvonek_tools.probe.value import Value

STARTED = Value[bool]("bool(app.scene_name)")
LEAVING = Value[bool](f"bool({SCENE}.following)")  # the scene has ended, and the next has not begun
PAUSING = Value[bool](f"({SCENE}.following == ('paused', None))")
DRAWN = Value[bool](f"(not {DISPLAY}.pending)")
SETTLED = ~LEAVING & DRAWN

LIVE = Value[bool](f"{PLAY}.live")  # no verdict is showing
RACING = Value[bool](f"{PLAY}.racing")  # a press could count
CALLING = Value[bool](f"({RULES}.verdict() == {RIGHT})")  # a press would be right, where that is the same for all seats
COMPOSING = Value[bool](f"bool({TABLE}.reveal.pending)")  # the next card, off screen


def scene(*names: str) -> Value[bool]:
    return Value(f"(app.scene_name in {names!r})")


def rules(field: str) -> Value[Any]:
    """A field of the game's state, as the rules library names it."""
    return Value(f"{RULES}.{field}")


def has_won_a_race(seat: int) -> Value[bool]:
    return Value(f"bool({PLAY}.best[{seat}])")


def ring_filled(eighths: int) -> Value[bool]:
    """The ring of a hold, in a game or a menu."""
    owner = f"({PLAY} if hasattr({SCENE}, 'play') else {SCENE}.gestures)"
    return Value(f"({owner}.fill({CONTEXT}.clock.now()) == {eighths})")


def scene_clock(period_ms: int) -> Value[int]:
    """How far a lesson is into something that repeats, such as a blink."""
    return Value(f"({SCENE}.now % {period_ms})")
