"""Catch a star: cards are turned one by one. The first to press at a star wins it; a wrong press costs one."""

from zvonek.rules.common import RIGHT, VOID, WRONG, leaders, require

DECK = ("heart", "star", "almond") * 4


class Star:
    def __init__(self, pile: list[str], players: int) -> None:
        self.pile = list(pile)
        self.card: str | None = None
        self.over = False
        self._stars = [0] * players

    def flip(self) -> None:
        """The next card covers the last. With none left, the game is over."""
        require(not self.over, "the game is over")
        self.over = not self.pile
        self.card = self.pile.pop(0) if self.pile else None

    def verdict(self) -> int:
        return RIGHT if self.card == "star" else WRONG if self.card else VOID

    def press(self, seat: int) -> int:
        verdict = self.verdict()
        if verdict != VOID:
            self._stars[seat] = max(0, self._stars[seat] + (1 if verdict == RIGHT else -1))
            self.card = None
        return verdict

    def scores(self) -> list[int]:
        return list(self._stars)

    def winners(self) -> list[int]:
        return leaders(self._stars) if self.over else []
