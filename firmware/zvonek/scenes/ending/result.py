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

    def note_record(self, settings: Settings) -> None:
        for seat, reaction in enumerate(self.best):
            if reaction and not self.setup.bots[seat] and not 0 < settings.record <= reaction:
                settings.record = reaction
                settings.unsaved = True
                self.record_seat = seat
