"""The contract between the app and whatever is on the screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


class Scene:
    """A module in `screens` offers one as `Screen(kit, argument)`. Times are milliseconds from `begin`."""

    may_sleep = False

    def __init__(self, kit: "Kit") -> None:
        self.kit = kit
        self.following: tuple[str, object] | None = None

    def go(self, name: str, argument: object = None) -> None:
        self.following = (name, argument)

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
        return 15 if self.kit.board.speaker.playing else 50

    def save(self) -> None:
        """The firmware is about to stop."""
