"""How a game ended."""

from zvonek.engine.play import Play


class Result:
    """It outlasts the game, whose code and cards need not stay in the heap."""

    def __init__(self, play: Play) -> None:
        self.setup = play.setup
        self.scores: list[int] = play.rules.scores()
        self.winners: list[int] = play.rules.winners()
        self.best = play.race.best
