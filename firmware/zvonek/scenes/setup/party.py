"""Who plays, while the set-up screens pass it along."""

from zvonek.engine.setup import Setup

EMPTY = -1
FIRST_BOT = 3  # roles below it are people's ages, the rest computer levels, as in `tags.FACES`
ROLES = 6


class Party:
    def __init__(self, game: str, places: list[int]) -> None:
        self.game = game
        self.roles = [EMPTY] * len(places)  # by button
        self._places = places

    def buttons(self) -> list[int]:
        return [button for button, role in enumerate(self.roles) if role != EMPTY]

    def can_play(self) -> bool:
        return len(self.buttons()) > 1 and any(EMPTY < role < FIRST_BOT for role in self.roles)

    def seat_opponent(self, role: int) -> None:
        """As nearly across the table from the only player as the board allows."""
        across = self._places[self.buttons()[0]] + 3
        free = [button for button, taken in enumerate(self.roles) if taken == EMPTY]
        self.roles[min(free, key=lambda button: abs((self._places[button] - across + 3) % 6 - 3))] = role

    def starting_with(self, button: int) -> Setup:
        buttons = self.buttons()
        roles = [self.roles[each] for each in buttons]
        bots = [max(0, role - FIRST_BOT + 1) for role in roles]
        ages = [role if role < FIRST_BOT else 0 for role in roles]
        return Setup(self.game, buttons, bots, ages, buttons.index(button))
