"""The contract between the app, a program's flow, and whatever is on the screen."""

from typing import TYPE_CHECKING, Any, Generator, Protocol, TypeVar

from zvonek.context import Context
from zvonek.draw.palette import BACKGROUND

T = TypeVar("T")

# A flow is a generator that yields one scene after another. The app resumes it when the scene has finished.
Flow = Generator["Scene", None, T]


class Scene:
    """A whole screen. It builds its items in `__init__`, and its times are milliseconds since `begin`.

    A scene that gives an answer declares it as `outcome`, with a type and with the value that going back leaves.
    """

    # This scene takes over after a long time with no press. If it is None, the screen never dims.
    sleep_scene: "type[Scene] | None" = None
    # These two masks of buttons drive the lights in the buttons, on a board that has them.
    glowing_buttons = -1
    bright_buttons = 0

    def __init__(self, context: Context, colour: int = BACKGROUND) -> None:
        self.context = context
        self.finished = False
        context.display.show(colour, [])

    def finish(self) -> None:
        self.finished = True

    def begin(self) -> None:
        """Called once the scene is fully drawn."""

    def wake(self, now: int) -> None:
        """Called when the scene is back on the screen after a sleep."""

    def press(self, button: int, at: int) -> None:
        pass

    def release(self, button: int, at: int) -> None:
        """Also called for a button that went down before the scene began."""

    def tick(self, now: int) -> None:
        pass

    def idle(self) -> int:
        """Called when the panel is up to date. Returns how many milliseconds the app may sleep."""
        # The chip spins through the last 10 ms of any sleep_ms, so only a longer one saves power.
        return 15 if self.context.board.speaker.playing else 50


if TYPE_CHECKING:  # MicroPython has no generic classes.

    class _WithOutcome(Protocol[T]):
        outcome: T


def outcome_of(scene: "_WithOutcome[T]") -> Generator[Any, None, T]:
    """Show a scene from a flow, and return its answer: `answer = yield from outcome_of(scene)`."""
    yield scene
    outcome = scene.outcome
    del scene  # This generator may stay on the flow's stack for a while, and must not keep the scene's pictures alive.
    return outcome
