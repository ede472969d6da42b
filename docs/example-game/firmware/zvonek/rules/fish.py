"""Catch a Fish: cards are turned one by one. The first to press at a fish keeps it; a press at a boot loses one."""

from zvonek.rules.common import RIGHT, VOID, WRONG, leaders, one_of, player_count, require

KINDS = ("fish", "boot")
DECK = ("fish", "boot", "boot") * 6


class Fish:
    def __init__(self, pile: list[str], catches: list[list[str]], first: int = 0) -> None:
        self.players = player_count(len(catches))
        self.turn = first  # This seat turns the next card.
        self.pile = [one_of("a card", card, KINDS) for card in pile]
        self.catches = [list(catch) for catch in catches]
        self.card: str | None = None
        self.over = False

    def flip(self) -> str | None:
        """Turn the next card onto the last one. If the pile is empty, the game ends instead."""
        require(not self.over, "the game is over")
        self.over = not self.pile
        self.card = self.pile.pop(0) if self.pile else None
        self.turn = (self.turn + 1) % self.players
        return self.card

    def verdict(self) -> int:
        return RIGHT if self.card == "fish" else WRONG if self.card else VOID

    def press(self, seat: int) -> int:
        verdict, catch = self.verdict(), self.catches[seat]
        if verdict == RIGHT:
            catch.append("fish")
        elif verdict == WRONG and catch:
            catch.pop()
        self.card = None
        return verdict

    def scores(self) -> list[int]:
        return [len(catch) for catch in self.catches]

    def winners(self) -> list[int]:
        return leaders(self.scores()) if self.over else []
