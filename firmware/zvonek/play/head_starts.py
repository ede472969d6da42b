"""Head starts: fixed ones from the players' ages, and "even us out", which adapts them at each verdict."""

const = int
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_AGE_MS = const(200)  # a child; twice that for a small child
_ADULT_MS = const(500)
_MOST_MS = const(1000)


class HeadStarts:
    def __init__(self, setup: "dict[str, Any]", head_starts: "list[int]") -> None:
        self._even = setup["even"]
        self._paces = [_ADULT_MS + _AGE_MS * age for age in setup["ages"]]
        self._head_starts = head_starts

    def learn(self, seat: int, reaction: int, won: bool) -> None:
        if self._even:
            self._paces[seat] += (min(reaction, 2000) - self._paces[seat]) // 4

    def adapt(self, scores: "list[int]") -> None:
        for seat, pace in enumerate(self._paces):
            self._head_starts[seat] = min(pace - min(self._paces), _MOST_MS) // 10 * 10
