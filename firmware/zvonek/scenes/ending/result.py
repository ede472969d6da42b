"""How a game ended."""

from zvonek.engine.play import Play
from zvonek.settings import Settings


class Result:
    """It outlasts the game, whose code and cards need not stay in the heap."""

    def __init__(self, play: Play) -> None:
        self.setup = play.setup
        self.scores: list[int] = play.rules.scores()
        self.winners: list[int] = play.rules.winners()
        merits = play.merits()
        self.places = [1 + len([other for other in merits if other > merit]) for merit in merits]
        self.best = play.race.best
        self.record_seat = -1  # who has beaten the handheld's record
        if self.setup.even:
            self.setup.learnt = play.race.learnt()

    def store(self, settings: Settings) -> None:
        """Keep a new record, and what even us out has learnt."""
        for seat, reaction in enumerate(self.best):
            if reaction and not self.setup.bots[seat] and not 0 < settings.record <= reaction:
                settings.record = reaction
                self.record_seat = seat
        if self.setup.even:
            settings.data["party"] = self.setup.party()
        if self.setup.even or self.record_seat >= 0:
            settings.save()
