"""What the tests and the tour read from a running bell game, through the probe."""

from typing import Any

from zvonek_tools.probe import Value, when
from zvonek_tools.probe.places import SCENE, TABLETOP

ALL_HAVE_A_CARD = when.rules("tops").all()
PICTURES_ON_CARDS = Value[list[int]](f"[len(card.face) for card in {TABLETOP}.cards]")
CALLED = Value[bool](f"bool({TABLETOP}.bell.words)")  # Words are shown beside the bell.
CARDS_UNDER_THE_BELL = Value[int](f"len({TABLETOP}.bell.under)")  # This is the number on the screen.
BELL_RECT = Value[list[int]](f"(lambda bell: [bell._left, bell.y, bell.size, bell.height])({TABLETOP}.bell)")
# The bell is drawn as silenced. This reading is valid only outside a verdict.
SILENT = Value[bool](f"({TABLETOP}.bell.picture is not {TABLETOP}.bell.at_rest)")
WARNINGS = Value[list[bool]](f"[bool(tag.warning) for tag in {TABLETOP}.tags.each]")
_PLACE = (
    f"(lambda item: 'bell' if item is {TABLETOP}.bell else 'pile %d' % {TABLETOP}.cards.index(item) "
    f"if item in {TABLETOP}.cards else 'stack %d' % {TABLETOP}.tags.each.index(item))"
)
FLIGHT = Value[Any](  # This gives a flying card's sources and target, or 0 while no card flies.
    f"(lambda f: f._length and ([{_PLACE}(item) for item in f._sources], {_PLACE}(f._target)))({TABLETOP}.flight)"
)
LESSON_CARDS = Value[list[str]](f"{SCENE}.rules.tops")
