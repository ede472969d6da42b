"""The fish game's entry in the catalogue."""

from zvonek.spec import GameSpec


def _play() -> type:
    from zvonek.games.fish.play import FishPlay

    return FishPlay


def _view() -> type:
    from zvonek.games.fish.view import FishView

    return FishView


FISH = GameSpec("fish", (), _play, _view)
