"""The menu that adds a computer player to the party, or takes the last one away."""

from zvonek.context import Context
from zvonek.engine.setup import ROBOTS
from zvonek.party import Party
from zvonek.ui.choices import Choice, Choices


class Robots(Choices):
    def __init__(self, context: Context, party: Party) -> None:
        self.party = party
        super().__init__(context, "robot", "band.robots")

    def choices(self) -> list[Choice]:
        choices = [Choice(robot, robot) for robot in ROBOTS]
        if self.party.has_robots():
            choices.append(Choice("no_robot", "robot", "title.no_robot", "cross"))
        return choices

    def on_choice(self, key: str) -> None:
        if key in ROBOTS:
            self.party.add_robot(ROBOTS.index(key) + 1)
        else:
            self.party.remove_robot()
        self.finish()
