"""People who play a game to its end: each at their own speed, and none without mistakes."""

from random import Random

from zvonek.rules.common import RIGHT, WRONG
from zvonek_tools.film.hands import Hands

GAMES = ("bell", "cottage")  # those that a family knows how to play
_MISTAKES = 0.03  # of the tables that call for no press


class Family:
    def __init__(self, hands: Hands, seed: int = 0) -> None:
        self._hands = hands
        self._chance = Random(seed)
        self._game = hands.scene
        setup = hands.see("play.setup")
        self._buttons = setup["buttons"]
        self._people = [seat for seat, bot in enumerate(setup["bots"]) if not bot]
        self._medians = [450 + 130 * rank for rank in range(len(self._buttons))]
        self._chance.shuffle(self._medians)

    def play_to_the_winner(self) -> None:
        while self.act():
            pass
        self._hands.wait_for("winner")

    def act(self) -> bool:
        """Wait for a table and answer it. False once the game is over."""
        self._until("app.scene.play.live")
        if self._hands.scene == self._game:
            {"bell": self._ring, "cottage": self._turn_or_grab}[self._game]()
        return self._hands.scene == self._game

    def _until(self, condition: str) -> None:
        self._hands.wait_until(f"app.scene_name != {self._game!r} or ({condition})")

    def _race(self, seats: list[int]) -> None:
        slowest = 0.0
        for seat in seats:
            reaction = self._medians[seat] * self._chance.lognormvariate(0, 0.22)
            self._hands.device.press(self._buttons[seat], self._chance.uniform(60, 160), reaction)
            slowest = max(slowest, reaction)
        self._hands.wait(slowest + 200)

    def _answer(self, verdict: int, seats: list[int], table: str) -> None:
        """Press or keep still, then wait until the expression `table` has another value."""
        shown = self._hands.device.peek(table)
        if verdict == RIGHT and seats:
            self._race(seats)
        elif verdict == WRONG and seats and self._chance.random() < _MISTAKES:
            self._race([self._chance.choice(seats)])
        else:
            self._until(f"not app.scene.play.live or {table} != {shown!r}")

    def _ring(self) -> None:
        out = self._hands.see("play.game.out")
        seats = [seat for seat in self._people if not out[seat]]
        self._answer(self._hands.see("play.game.verdict()"), seats, "app.scene.play.game.turn")

    def _turn_or_grab(self) -> None:
        hands = self._hands
        phase, turn, turned = (hands.see(f"play.game.{name}") for name in ("phase", "turn", "turned"))
        others = [seat for seat in self._people if seat != turn]
        button = self._buttons[turn]
        if phase == "alarm":
            self._answer(RIGHT, others, "app.scene.play.game.phase")
        elif turn not in self._people or phase == "over":
            hands.wait(200)
        elif turned and self._chance.random() < _MISTAKES and others:
            self._race([self._chance.choice(others)])
        else:
            hands.wait(750)
            go_on = self._chance.random() < 0.5 if phase == "dove" else len(turned) < self._chance.randint(1, 3)
            hold_ms = 90 if go_on else 800
            hands.device.press(button, hold_ms)
            hands.wait(hold_ms + 50)
