"""The cottage game's entry in the catalogue, with its options."""

from zvonek.spec import GameSpec, Option

_OPTIONS = (
    Option("rescue", ((True, "rescue_on"), (False, "rescue_off")), picture="jenicek"),
    Option("dove_moves", ((None, "dove_book"), (True, "dove_on"), (False, "dove_off")), picture="dove"),
)

COTTAGE = GameSpec("cottage", _OPTIONS, has_lesson=True, card="gingerbread_back")
