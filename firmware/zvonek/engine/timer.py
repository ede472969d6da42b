"""The game loop's only timer."""

from zvonek.engine import NEVER


class Timer:
    """Holds the time at which the game moves on by itself, or at which the current verdict ends."""

    def __init__(self, tempo: int) -> None:
        self.due = NEVER
        self.usual_verdict_ms = 2500 if tempo > 2000 else 1500
        self.verdict_ms = self.usual_verdict_ms  # This is the length of the latest verdict.
        self.heard_at = 0  # The idle timeout counts from this time, such as that of a player's latest press.

    def time_verdict(self, now: int, length_ms: int) -> None:
        self.due = now + length_ms
        self.verdict_ms = length_ms
