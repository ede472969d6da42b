"""Says how a game differs from the lesson, in a band across the foot of the garden, until play begins."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import GOLD

NOTICE_MS = 2500


class Notice:
    """Shows its messages one after another.

    Each message is read from flash as it appears, so only a game without races may have more than one.
    """

    def __init__(self, context: Context, messages: list[tuple[str, str]], now: int) -> None:
        """A message is the name of a picture, which is shown crossed out, and the name of a text."""
        self._context = context
        self._messages = messages
        self._band: Box | None = None
        self._due = now

    def tick(self, now: int) -> None:
        if now >= self._due and (self._band or self._messages):
            self._due = now + NOTICE_MS
            self.remove()
            if self._messages:
                self._show(*self._messages.pop(0))

    def remove(self) -> None:
        if self._band:
            self._band.remove()
            self._band = None

    def _show(self, picture: str, text: str) -> None:
        look = assets.layout("notice")
        self._band = band = Box(self._context.display, look["box"], GOLD)
        Picture(band, look["picture"], assets.sprite(picture, look["picture"][2]))
        Picture(band, look["badge"], assets.sprite("cross", look["badge"][2]))
        Picture(band, look["text"], self._context.text("notice." + text))
        band.changed()
