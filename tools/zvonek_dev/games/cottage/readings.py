"""What the tests and the tour read from a running cottage game, through the probe."""

from zvonek_tools.probe import Value
from zvonek_tools.probe.places import PLAY, SCENE

LESSON_WANTS = Value[int](f"{SCENE}.wanted")  # The lesson waits for 0: nothing, 1: a press, 2: a tap, or 3: a hold.
STOOD_IN_FOR = Value[int](f"{PLAY}.absent")  # a bit for each seat that the device plays for
