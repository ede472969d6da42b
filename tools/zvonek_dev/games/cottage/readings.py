"""What the tests and the tour read from a running cottage game, through the probe."""

from zvonek_tools.probe import Value
from zvonek_tools.probe.places import PLAY, SCENE

LESSON_WANTS = Value[int](f"{SCENE}.wanted")  # nothing, a press, a tap or a hold, from 0 to 3
STOOD_IN_FOR = Value[int](f"{PLAY}.absent")  # a bit for each seat that the device plays for
