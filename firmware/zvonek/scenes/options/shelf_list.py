"""Lists the faces that have anything on their shelves, to look at one or to clear one."""

from zvonek.context import Context
from zvonek.draw.sprites import Sprite
from zvonek.family import Family
from zvonek.scenes.options import OptionsPage
from zvonek.ui.choices import Choice


class ShelfList(OptionsPage):
    """Its outcome is a face, or "clear"."""

    def __init__(self, context: Context, family: Family, faces: list[str], key: str = "", clears: bool = False) -> None:
        self._family = family
        self._faces = faces
        self._clears = clears
        caption = "band.clear_whose" if clears else "band.shelves" if faces else "band.no_prizes"
        super().__init__(context, "crown", caption, key=key)

    def choices(self) -> list[Choice]:
        choices = [Choice(face, face, badge="cross" if self._clears else "") for face in self._faces]
        return choices + [Choice("clear", "cross", "title.clear")] if choices and not self._clears else choices

    def caption_of(self, button: int, choice: Choice) -> Sprite | None:
        if choice.key in self._faces:
            return self._family.name(choice.key, "caption") if self.tiles[button].has_room_for_a_caption else None
        return super().caption_of(button, choice)
