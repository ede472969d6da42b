"""Asks again before something is lost, with the safe answer first."""

from zvonek.context import Context
from zvonek.ui.carousel import Carousel


class Confirm(Carousel):
    """Its texts are `title.QUESTION`, `note.QUESTION_no` and `note.QUESTION_yes`."""

    outcome: bool = False  # True if the answer is yes.

    def __init__(self, context: Context, question: str, no_picture: str, yes_picture: str) -> None:
        self._question = question
        self._pictures = {"no": no_picture, "yes": yes_picture}
        super().__init__(context, ("no", "yes"))

    def picture(self, entry: str) -> str:
        return self._pictures[entry]

    def title(self, entry: str) -> str:
        return self._question

    def note(self, entry: str) -> str:
        return "%s_%s" % (self._question, entry)

    def on_hold(self, button: int) -> None:
        self.outcome = self.entry == "yes"
        self.finish()
