"""The worst that a family can ask of the heap, with 16 KB of the chip's heap withheld.

The firmware catches no failed allocation. One would end in the apology, or in a stored file being set aside, and these
tests fail on either.
"""

import re

import pytest

from support import routes
from support.evening import Evening
from support.family_sample import give_the_family, powered
from support.games import complaints
from support.long_games import play_rounds, saved_after
from support.stores import assert_sound, stored_record
from zvonek_dev.hands import Hands
from zvonek_dev.rigging import rigged
from zvonek_tools import boards, paths
from zvonek_tools.film.family import Family
from zvonek_tools.film.rigged import game_setup, stored
from zvonek_tools.virtual import costs
from zvonek_tools.virtual.handheld import FirmwareError, Handheld

# One board for each size of colour panel. The OLED's pictures take a fraction of the room.
PANELS = (boards.DEFAULT, "devkit-st7789", "t-display")
SIX = [0, 1, 2, 3, 4, 5]
FOUR = [0, 1, 3, 4]
IN_A_ROW = [0, 1, 2]  # Two or three players get the largest cards, which leaves the least room.
HOUR_MS = 3_600_000
_ROLES = (2, 3, 1, 4, 2, 5)  # People of all ages, and computer players.


def withholding(kilobytes):
    return {"heap": costs.HEAP_BYTES - kilobytes * 1024 * costs.WIDE_PERCENT // 100, "pictures": False}


SHORT_OF_HEAP = withholding(16)


def play_pause_and_play(hands, game, buttons):
    routes.to_menu(hands)
    hands.start(game, buttons, dict(zip(buttons, _ROLES, strict=False)))
    family = Family(hands)
    for _ in range(2):
        for _ in range(8):
            family.act()
        if hands.scene == game:
            hands.pause()
            hands.go_on()
    assert_sound(hands.device.storage)


def between_equals(buttons):
    bots = [0] * (len(buttons) - 1) + [int(len(buttons) > 2)]
    return game_setup("bell", buttons, bots=bots, even=True, tempo=1500, options={"ending": "all-cards"})


def rings(hands):
    return sum(move.startswith("ring") for move in stored_record(hands.device.storage)["moves"])


@pytest.mark.parametrize("photos", [8, pytest.param(0, marks=pytest.mark.long)])
def test_no_allocation_fails_in_an_hours_mixed_evening(built, tmp_path, photos):
    if photos:
        give_the_family(tmp_path)
    with Handheld(built(), boards.load(boards.DEFAULT), storage=tmp_path, **SHORT_OF_HEAP) as device:
        evening = Evening(device)
        assert len(set(device.peek("app.context.photo_starts")) - {None}) == photos
        evening.hands.set_options(even="even_on")
        for number, buttons in enumerate([SIX, SIX, FOUR, FOUR, IN_A_ROW, [1, 2, 5], [0, 3], [1, 4]] * 3):
            evening.play(routes.GAMES[number % len(routes.GAMES)], buttons, (5000, 130_000, 0)[number % 3])
            evening.pass_time(number)
            evening.change_an_option()
            if device.now_ms > HOUR_MS:
                break
        assert device.now_ms > HOUR_MS
        assert min(evening.done[game] for game in routes.GAMES) >= 3
        assert min(evening.done[f"{game}_lesson"] for game in routes.LESSONS) >= 1
        assert evening.done["pauses"] >= 4
        assert complaints(device) == []


@pytest.mark.parametrize("start", ["first", "greeted", "ordinary"])
def test_no_allocation_fails_on_a_tour_of_all_the_menus(built, tmp_path, start):
    give_the_family(tmp_path)
    if start != "first":
        with powered(built(), tmp_path) as hands:
            hands.switch_on()
            if start == "ordinary":
                hands.set_options(greets="greets_off")
    with powered(built(), tmp_path, **SHORT_OF_HEAP) as hands:
        assert hands.scene == {"first": "language", "greeted": "greeting", "ordinary": "menu"}[start]
        hands.wait(500)
        for seldom_seen in ("language", "shelf_list", "selftest"):
            routes.to_menu(hands)
            hands.set_options(even="even_on", tempo="tempo_1500", ending="all_cards")
            for scene in (seldom_seen, "preset", "robots", "head_starts", "starter", "extras"):
                routes.go_to(hands, scene)
        assert complaints(hands.device) == []


def test_a_heap_that_is_too_small_does_fail(built):
    with Handheld(built(), boards.load(boards.DEFAULT), **withholding(30)) as device:
        hands = Hands(device)
        hands.switch_on()
        with pytest.raises(FirmwareError, match="MemoryError"):
            play_pause_and_play(hands, "cottage", SIX)


def test_the_firmware_neither_catches_a_lack_of_memory_by_name_nor_sets_a_collection_threshold():
    sources = [paths.MAIN, *paths.PACKAGE.rglob("*.py")]
    forbidden = re.compile(r"except [^:#]*MemoryError|gc\.threshold")
    assert [path.name for path in sources if forbidden.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("buttons", [IN_A_ROW, FOUR, SIX], ids=str)
@pytest.mark.parametrize("board", PANELS[:2])
def test_a_resumed_game_with_everything_on_has_room_to_spare(built, board, buttons):
    setup = between_equals(buttons) | {"ages": [seat % 3 for seat in range(len(buttons))]}
    start, _ = saved_after(setup, 0)
    with rigged(built(board), boards.load(board), setup, start, **SHORT_OF_HEAP) as hands:
        assert hands.probe.free_heap() > 5000


@pytest.mark.parametrize("game", routes.GAMES)
def test_a_game_that_is_paused_again_and_again_never_runs_short(built, game):
    with Handheld(built(), boards.load(boards.DEFAULT), **SHORT_OF_HEAP) as device:
        hands = Hands(device)
        hands.switch_on()
        hands.set_options(even="even_on")
        hands.start(game, SIX, dict(zip(SIX, _ROLES, strict=True)))
        family = Family(hands)
        for _ in range(25):
            if not family.act() or hands.probe.rules.over:  # A short game may end sooner.
                break
            hands.pause()
            hands.open_options()
            hands.choose("quit")
            hands.go_back()
            hands.go_on()
            assert hands.scene == game


@pytest.mark.parametrize("buttons", [[0, 3], pytest.param(SIX, marks=pytest.mark.long)], ids=str)
def test_a_game_of_a_thousand_rounds_resumes_and_goes_on(built, buttons):
    board = "devkit-ili9341"
    setup = between_equals(buttons)
    start, journal = saved_after(setup, 1000)
    with rigged(built(board), boards.load(board), setup, start, journal=journal, **SHORT_OF_HEAP) as hands:
        assert hands.probe.rules.rounds_won == 1000
        before = rings(hands)
        assert play_rounds(hands, 1003) == 1003
        hands.pause()
        hands.go_on()
        assert play_rounds(hands, 1005) == 1005
        hands.wait(1000)  # until that round is saved
        assert rings(hands) >= before + 5 > 1000


def test_a_game_of_a_thousand_rounds_is_put_away_for_pull(built):
    board, setup = "devkit-ili9341", between_equals([0, 3])
    start, journal = saved_after(setup, 1000)
    with rigged(built(board), boards.load(board), setup, start, journal=journal, **SHORT_OF_HEAP) as hands:
        routes.to_menu(hands)
        assert_sound(hands.device.storage)
        assert stored(hands.device.storage, "game")[0]["over"]
        assert rings(hands) >= 1000


@pytest.mark.long
@pytest.mark.parametrize("game", routes.GAMES)
@pytest.mark.parametrize("board", PANELS)
def test_every_seating(built, tmp_path, board, game):
    if board == boards.DEFAULT:
        give_the_family(tmp_path)
    with Handheld(built(board), boards.load(board), storage=tmp_path, **SHORT_OF_HEAP) as device:
        hands = Hands(device)
        hands.switch_on()
        hands.set_options(even="even_on", tempo="tempo_1500", ending="all_cards")
        for buttons in routes.SEATINGS[:: 1 if board == boards.DEFAULT else 4]:
            play_pause_and_play(hands, game, buttons)


@pytest.mark.long
@pytest.mark.parametrize(("board", "buttons"), [(PANELS[0], [0, 3]), (PANELS[0], SIX), (PANELS[1], [0, 1, 2])], ids=str)
def test_three_hundred_rounds_without_a_break(built, board, buttons):
    """The computer player's luck may end a game sooner, so the first that lasts is taken."""
    setup = between_equals(buttons)
    start, _ = saved_after(setup, 300)
    for seed in range(10):
        with rigged(built(board), boards.load(board), setup, start, seed=seed, **SHORT_OF_HEAP) as hands:
            if play_rounds(hands, 300) == 300:
                hands.wait(1000)  # until that round is saved
                assert rings(hands) >= 300
                return
            assert hands.scene == "winner"
    pytest.fail("no game lasted for 300 rounds")
