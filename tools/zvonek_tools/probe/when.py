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
COMPOSING = Value[bool](f"bool({TABLETOP}.reveal.pending)")  # The next card is being drawn off screen.


def scene(*names: str) -> Value[bool]:
    return Value(f"({SCENE_MODULE} in {tuple(SCENES[name] for name in names)!r})")


def rules(field: str) -> Value[Any]:
    """A field of the game's state, as the rules library names it."""
    return Value(f"{RULES}.{field}")


def has_won_a_race(seat: int) -> Value[bool]:
    return Value(f"bool({RACE}.best[{seat}])")


def hold_progress_is(eighths: int) -> Value[bool]:
    """Test whether the progress circle of a hold, in a game or a menu, is filled to this many eighths."""
    owner = f"({PLAY} if hasattr({SCENE}, 'play') else {SCENE})"
    return Value(f"({owner}.gestures.fill({CONTEXT}.clock.now()) == {eighths})")


def scene_clock(period_ms: int) -> Value[int]:
    """A lesson's clock modulo a period, for catching one phase of something that repeats, such as a blink."""
    return Value(f"({SCENE}.now % {period_ms})")
