"""What the family sees after a fatal error. The console has the details."""

from zvonek.screens.poster import Poster
from zvonek.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


class Screen(Scene):
    def __init__(self, kit: "Kit", _: None) -> None:
        super().__init__(kit)
        language = kit.settings.get("language", "en")
        Poster(kit).show("oops", kit.text("title.sorry", language), kit.text("note.restart", language))
