"""The worst that a family can ask of the heap. Any MemoryError ends the firmware, and so the test."""

import pytest

from support import routes
from support.long_games import play_rounds, saved_after
from support.stores import assert_sound, stored_record
from zvonek_dev.hands import Hands
from zvonek_dev.rigging import rigged
from zvonek_tools import boards
from zvonek_tools.film.family import Family
from zvonek_tools.film.rigged import game_setup, stored
from zvonek_tools.virtual import costs
from zvonek_tools.virtual.handheld import Handheld

# One board for each size of colour panel. The OLED's pictures take a fraction of the room.
PANELS = ("devkit-st7789", "devkit-ili9341", "t-display")
SIX = [0, 1, 2, 3, 4, 5]
FOUR = [0, 1, 3, 4]  # the most players that get large cards, which leaves the least room
WITH_A_FOURTH_AREA = costs.HEAP_BYTES + 13_952 * costs.WIDE_PERCENT // 100  # counted; the chip has two more
_ROLES = (2, 3, 1, 4, 2, 5)  # as in `screens.party`: people of all ages, and computer players


def after_every_scene(device):
    """What each scene leaves behind, such as its names, lies scattered in the heap."""
    hands = Hands(device)
    hands.switch_on()
    hands.set_options(even="on", tempo="tempo_1500", ending="all_cards")
    for scene in sorted(routes.SCENES - {"language", "winner", "standings", "bell", "cottage", "starter", "join"}):
        routes.go_to(hands, scene)
    routes.go_to(hands, "standings")
    return hands


def play_pause_and_play(hands, game, buttons):
    routes.to_menu(hands)
    hands.start(game, buttons, dict(zip(buttons, _ROLES, strict=False)))
    family = Family(hands)
    for _ in range(2):
        for _ in range(8):
            family.act()
        if hands.scene == game:
            routes.pause(hands)
            hands.choose("play")
    assert_sound(hands.device.storage)


def between_equals(buttons):
    bots = [0] * (len(buttons) - 1) + [int(len(buttons) > 2)]
    return game_setup("bell", buttons, bots=bots, even=True, tempo=1500, options={"ending": "all-cards"})


def rings(hands):
    return sum(move.startswith("ring") for move in stored_record(hands.device.storage)["moves"])


@pytest.mark.parametrize("buttons", [FOUR, SIX], ids=str)
@pytest.mark.parametrize("board", PANELS[:2])
def test_a_resumed_game_with_everything_on_has_room_to_spare(built, board, buttons):
    setup = between_equals(buttons) | {"ages": [seat % 3 for seat in range(len(buttons))]}
    start, _ = saved_after(setup, 0)
    with rigged(built(board), boards.load(board), setup, start, pictures=False) as hands:
        free = hands.probe.free_heap()
    assert free > 5000


@pytest.mark.long
@pytest.mark.parametrize("buttons", [FOUR, SIX], ids=str)
def test_the_tightest_seatings_after_every_scene(built, buttons):
    with Handheld(built("devkit-ili9341"), boards.load("devkit-ili9341"), pictures=False) as device:
        hands = after_every_scene(device)
        for game in routes.GAMES:
            play_pause_and_play(hands, game, buttons)


@pytest.mark.parametrize("buttons", [[0, 3], pytest.param(SIX, marks=pytest.mark.long)], ids=str)
def test_a_game_of_a_thousand_rounds_resumes_and_goes_on(built, buttons):
    board = "devkit-ili9341"
    setup = between_equals(buttons)
    start, journal = saved_after(setup, 1000)
    with rigged(built(board), boards.load(board), setup, start, journal=journal, pictures=False) as hands:
        assert hands.probe.rules.rounds_won == 1000
        before = rings(hands)
        assert play_rounds(hands, 1003) == 1003
        routes.pause(hands)
        hands.choose("play")
        assert play_rounds(hands, 1005) == 1005
        hands.wait(1000)  # until that round is saved
        assert rings(hands) >= before + 5 > 1000


def test_a_game_of_a_thousand_rounds_is_put_away_for_pull(built):
    board, setup = "devkit-ili9341", between_equals([0, 3])
    start, journal = saved_after(setup, 1000)
    with rigged(built(board), boards.load(board), setup, start, journal=journal, pictures=False) as hands:
        routes.to_menu(hands)
        assert_sound(hands.device.storage)
        assert stored(hands.device.storage, "game")[0]["over"]
        assert rings(hands) >= 1000


@pytest.mark.long
@pytest.mark.parametrize("game", routes.GAMES)
@pytest.mark.parametrize("board", PANELS)
def test_every_seating_after_every_scene(built, board, game):
    """In the three areas alone, a stale pointer now and then leaves the cottage no room. The chip then takes more."""
    with Handheld(built(board), boards.load(board), pictures=False, heap=WITH_A_FOURTH_AREA) as device:
        hands = after_every_scene(device)
        for buttons in routes.SEATINGS:
            play_pause_and_play(hands, game, buttons)


@pytest.mark.long
@pytest.mark.parametrize("buttons", [[0, 3], [0, 1, 2], SIX], ids=str)
@pytest.mark.parametrize("board", PANELS[:2])
def test_three_hundred_rounds_without_a_break(built, board, buttons):
    """The computer player's luck may end a game sooner, so the first that lasts is taken."""
    setup = between_equals(buttons)
    start, _ = saved_after(setup, 300)
    for seed in range(10):
        with rigged(built(board), boards.load(board), setup, start, pictures=False, seed=seed) as hands:
            if play_rounds(hands, 300) == 300:
                hands.wait(1000)  # until that round is saved
                assert rings(hands) >= 300
                return
            assert hands.scene == "winner"
    pytest.fail("no game lasted for 300 rounds")
