"""What the cottage game is made of."""

from zvonek.spec import GameSpec, Option


def _play() -> type:
    from zvonek.games.cottage.play import CottagePlay

    return CottagePlay


def _view() -> type:
    from zvonek.games.cottage.view import CottageView

    return CottageView


def _lesson() -> type:
    from zvonek.games.cottage.lesson import CottageLesson

    return CottageLesson


_OPTIONS = (
    Option("rescue", ((True, "rescue_on"), (False, "rescue_off")), picture="jenicek"),
    Option("dove_moves", ((None, "dove_book"), (True, "dove_on"), (False, "dove_off")), picture="dove"),
)

COTTAGE = GameSpec("cottage", _OPTIONS, _play, _view, _lesson)
