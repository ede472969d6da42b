"""What the tests and the tour read from a running cottage game, through the probe."""

from zvonek_tools.probe import Value
from zvonek_tools.probe.places import PLAY, SCENE, TABLETOP

STOOD_IN_FOR = Value[int](f"{PLAY}.absent")  # This has a bit for each seat that the device plays for.
PLACING_THE_DOVE = Value[bool](f"bool({TABLETOP}.dove_choice)")
LESSON_TURNER = Value[int](f"{SCENE}.turner")
LESSON_TURNED = Value[list[str]](f"{SCENE}.turned")
LESSON_DOVE = Value[str](f"{SCENE}.dove")
LESSON_SCORES = Value[list[int]](f"{SCENE}.scores")
