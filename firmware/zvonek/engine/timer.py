"""The table's one timer."""

from zvonek.engine import NEVER


class Timer:
    """Says when a live table moves on by itself, or when a verdict ends."""

    def __init__(self, tempo: int) -> None:
        self.due = NEVER
        self.usual_verdict_ms = 2500 if tempo > 2000 else 1500
        self.verdict_ms = self.usual_verdict_ms  # of the latest verdict
        self.heard_at = 0  # when the game last heard from the people that it waits for

    def time_verdict(self, now: int, length_ms: int) -> None:
        self.due = now + length_ms
        self.verdict_ms = length_ms
