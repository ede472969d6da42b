"""The contract between the app and whatever is on the screen."""

from zvonek.context import Context
from zvonek.draw.palette import TABLE
from zvonek.hw.memory import collect_often


class Scene:
    """It builds its items as it is made. Times are ms from `begin`."""

    may_sleep = False
    # For the lights in the buttons, where there are any: a bit for each button.
    glowing_buttons = -1
    bright_buttons = 0

    def __init__(self, context: Context, colour: int = TABLE) -> None:
        self.context = context
        self.finished = False
        self.outcome: object = None
        context.display.show(colour, [])
        collect_often()  # the last scene's room is free before this one's pictures load

    def finish(self, outcome: object = True) -> None:
        """The outcome goes to `zvonek.flow`, which says what follows."""
        self.outcome = outcome
        self.finished = True

    def cancel(self) -> None:
        """Finish by going back."""
        self.finish(None)

    def begin(self) -> None:
        """The scene is now fully drawn."""

    def press(self, button: int, at: int) -> None:
        pass

    def release(self, button: int, at: int) -> None:
        """Also comes for a button that went down before the scene began."""

    def tick(self, now: int) -> None:
        pass

    def idle(self) -> int:
        """The panel is up to date. Returns how long the app may rest."""
        # The chip spins through the last 10 ms of any sleep_ms, so only a longer one saves power.
        return 15 if self.context.board.speaker.playing else 50
