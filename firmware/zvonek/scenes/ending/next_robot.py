"""Offers the next better robot to those who have just beaten one."""

from zvonek.context import Context
from zvonek.engine.setup import ROBOTS
from zvonek.ui.choices import Choice, Choices


class NextRobot(Choices):
    """Its outcome is the face of the robot to play now, or None, which leads on to the standings."""

    offers_back = False
    quiet_ms = 1000  # A child who is still cheering on her button must not start a harder game.
    waits_ms = 8000

    def __init__(self, context: Context, beaten_level: int) -> None:
        self._beaten, self._next = ROBOTS[beaten_level - 1], ROBOTS[beaten_level]
        super().__init__(context, "robot", "band.next_robot")

    def choices(self) -> list[Choice]:
        return [Choice(self._next, self._next, badge="play"), Choice(self._beaten, self._beaten, badge="again")]
