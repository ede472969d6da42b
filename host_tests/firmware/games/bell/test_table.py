"""For every change in anybody's cards, the screen shows why."""

import pytest

from support.games import bell_game, heard
from support.glass import stale_strips
from zvonek.games.bell import LAST_ROUND_TUNE, OUT_TUNE
from zvonek_dev.games.bell import readings as players
from zvonek_tools import boards
from zvonek_tools.games.bell.players import INVITED
from zvonek_tools.probe import when

BOTH_PANELS = pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])


def story(game, for_ms):
    """Run for this long, and return each flight's sources and target. A place is "bell", "pile N" or "stack N"."""
    flights = []
    for _ in range(for_ms // 100):
        game.run(100)
        if game.hands.scene == "bell" and (flight := game.probe.read(players.FLIGHT)) and flight not in flights:
            flights.append(flight)
    return [(list(sources), target) for sources, target in flights]


def ring(game, seat):
    game.press(seat, after_ms=700)
    game.until_verdict()


@BOTH_PANELS
def test_a_wrong_ring_swings_the_bell_and_leaves_the_pile_under_it(built, board):
    with bell_game(built, "B L", "P", "S", board=board) as game:
        game.deal(4)
        ring(game, 0)
        x, y, width, height = game.probe.read(players.BELL_RECT)
        bells = set()
        for _ in range(14):
            game.run(55)
            bells.add(game.device.picture().crop((x, y, x + width, y + height)).tobytes())
        assert len(bells) >= 3
        assert game.probe.read(players.CALLED)
        assert story(game, 1000) == [(["pile 0"], "bell")]
        assert (game.probe.read(players.CARDS_UNDER_THE_BELL), game.probe.read(players.CALLED)) == (2, False)
        game.deal(2)
        game.run(300)
        assert stale_strips(game.device) == []


def test_a_lone_card_is_not_called_unequal(built):
    badges = []
    for cards in (1, 2):
        with bell_game(built, "B", "P") as game:
            game.deal(cards)
            ring(game, 1)
            game.run(500)
            x, y, width, _ = game.probe.card_rects[0]
            badges.append(game.device.picture().crop((x + width - 22, y, x + width, y + 22)))
    assert badges[0] != badges[1]


def test_neither_a_bar_nor_the_turn_hides_the_warning(built):
    with bell_game(built, "B", "P", "S") as game:
        game.deal()
        ring(game, 1)  # Seat 1 has no pile yet, so its wrong ring bars it.
        game.until_live()
        ring(game, 0)
        game.until_live()
        game.deal(2)
        game.run(200)
        assert [tag.mark for tag in game.tags()] == ["card_back", "barred", None]
        assert game.probe.read(players.WARNINGS) == [True, True, False]


def test_a_second_wrong_ring_sends_the_stack_after_the_pile_and_announces_the_last_round(built):
    with bell_game(built, "B L", "P", "S") as game:
        game.deal()
        ring(game, 0)
        game.until_live()
        game.deal(3)
        ring(game, 0)
        assert story(game, 3700) == [(["pile 0"], "bell"), (["stack 0"], "bell")]
        assert (game.tags()[0].mark, game.probe.read(players.CARDS_UNDER_THE_BELL)) == ("out", 10)
        assert heard(game.device, OUT_TUNE)
        assert heard(game.device, LAST_ROUND_TUNE)


def test_a_wrong_ring_in_the_last_round_gives_the_piles_to_the_rival(built):
    with bell_game(built, "B", "P BP", "S", fillers=0) as game:
        game.until(when.rules("out").item(0))
        game.run(1500)
        assert heard(game.device, LAST_ROUND_TUNE)
        ring(game, 1)
        assert story(game, 2000) == [(["pile 0", "pile 1", "pile 2"], "stack 2")]
        assert game.tags()[2].number == 4


def test_the_last_drop_out_is_shown(built):
    with bell_game(built, "B", "P S", fillers=0) as game:
        game.until(when.rules("over"))
        assert story(game, 2200) == [(["pile 0", "pile 1"], "stack 1")]
        assert [tag.mark for tag in game.tags()] == ["out", None]
        assert game.probe.read(players.CALLED)


@BOTH_PANELS
def test_piles_that_outlast_a_round_show_that_the_bell_is_silent(built, board):
    with bell_game(built, "L", "B", "B", board=board) as game:
        game.deal()
        ring(game, 0)
        game.until(when.CALLING)
        ring(game, 0)
        assert story(game, 1700) == [(["bell"], "stack 0")]
        assert game.probe.read(players.CALLED & players.SILENT)
        game.deal()
        game.run(300)
        assert not game.probe.read(players.CALLED | players.SILENT)
        assert stale_strips(game.device) == []


def test_a_void_ring_shows_for_a_moment(built):
    with bell_game(built, "elephant", "P") as game:
        game.deal()
        game.press(1, after_ms=500)
        game.run(700)
        assert game.tags()[1].mark == "bell_void"
        game.run(400)
        assert (game.tags()[1].mark, game.presses()) == ("card_back", [])


def test_a_ring_that_waits_for_a_head_start_shows_nothing(built):
    with bell_game(built, "pig", "", ages=[0, 2]) as game:
        game.deal()
        game.run(300)
        sent = game.device.counters().bus_bytes
        game.press(0, 60)
        game.press(0, 60, 150)
        game.run(380)
        assert game.device.counters().bus_bytes == sent


@BOTH_PANELS
def test_players_turn_their_own_cards(built, board):
    with bell_game(built, "B", "P", "S", "L", "BP", "BL", board=board, pace={"by_hand": True}) as game:
        for seat in range(6):
            sent = game.device.counters().bus_bytes
            game.until(INVITED)
            game.run(400)
            assert game.tags()[seat].mark == "hand"
            game.press(seat, 900)
            game.run(1000)
            # This covers drawing the face-down card, wiping it off, and the card, at 320x240.
            assert game.device.counters().bus_bytes - sent < 55_000
        assert game.moves() == ["flip"] * 6
        assert stale_strips(game.device) == []


@pytest.mark.parametrize("board", [boards.DEFAULT, "t-display", "devkit-ssd1306"])
def test_a_game_dealt_from_another_deck_opens_and_leaves_no_stale_pixel(built, board):
    with bell_game(built, "BPSLL B", "LLLL", "BPS", "monkey", "BB", "SSSSS P", board=board) as game:
        game.deal(6)
        assert game.probe.read(players.PICTURES_ON_CARDS) == [5, 4, 3, 1, 2, 5]
        game.deal(6)
        game.run(300)
        assert stale_strips(game.device) == []
