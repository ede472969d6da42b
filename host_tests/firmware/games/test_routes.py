"""Each game in the list can be reached from the menu, and left again."""

import pytest

from support import routes
from support.games import switched_on
from zvonek_tools.game_list import NAMES


@pytest.mark.parametrize("game", NAMES)
def test_the_route_into_a_game_and_out(built, game):
    with switched_on(built, pictures=False) as hands:
        routes.go_to(hands, game)
        assert (hands.probe.setup["game"], hands.probe.rules.players) == (game, 6)
        routes.to_menu(hands)
        hands.choose("again")
        assert hands.scene == game
