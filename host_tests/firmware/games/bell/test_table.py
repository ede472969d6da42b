"""For every change in anybody's cards, the screen shows why."""

import pytest

from support.games import bell_game, heard
from support.glass import stale_strips
from support.reading import names_on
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
        assert game.probe.read(players.CARDS_UNDER_THE_BELL) == 10
        assert names_on(game.device) & {"out", "no_cards"} == {"out"}
        assert heard(game.device, OUT_TUNE)
        assert heard(game.device, LAST_ROUND_TUNE)


def test_a_wrong_ring_in_the_last_round_gives_the_piles_to_the_rival(built):
    with bell_game(built, "B", "P BP", "S", fillers=0) as game:
        game.until(when.rules("out").item(0))
        game.run(1500)
        assert heard(game.device, LAST_ROUND_TUNE)
        assert names_on(game.device) >= {"ending", "call.last_round"}
        game.until_live()
        ring(game, 1)
        assert story(game, 2000) == [(["pile 0", "pile 1", "pile 2"], "stack 2")]
        assert game.tags()[2].number == game.probe.rules.score(2) == 3


def test_the_last_drop_out_is_shown(built):
    with bell_game(built, "B", "P S", fillers=0) as game:
        game.until(when.rules("over"))
        assert story(game, 2200) == [(["pile 0", "pile 1"], "stack 1")]
        assert [tag.mark for tag in game.tags()] == ["no_cards", None]
        assert names_on(game.device) & {"out", "call.bye"} == set()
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


def test_a_pile_that_counts_at_the_end_is_seen_to_join_its_stack(built):
    """Seat 0 wins the only round, but has cards under the bell. So seat 1 keeps her pile, and wins by it."""
    with bell_game(built, "L B", "P B S", fillers=2, options={"rounds": 1}) as game:
        game.deal()
        ring(game, 0)
        game.until(when.CALLING, 30_000)
        ring(game, 0)
        rules = game.probe.rules
        assert len(rules.stacks[1]) < len(rules.stacks[0]) < rules.score(1)
        assert story(game, 2900) == [(["pile 0", "bell"], "stack 0"), (["pile 1"], "stack 1")]
        assert [(tag.number, tag.is_ahead) for tag in game.tags()] == [(rules.score(0), False), (rules.score(1), True)]
        game.hands.wait_for("winner")
        assert game.probe.result.winners == [1]


@pytest.mark.parametrize("how", ["out", "no_cards"])
def test_a_player_who_is_out_is_out_in_the_first_picture_after_a_pause(built, how):
    with bell_game(
        built, "B" if how == "no_cards" else "B L L", *["P S " * 4, "BP PS " * 4, "BS BL " * 4], fillers=0
    ) as game:
        for _ in range(2 if how == "out" else 0):
            game.deal()
            ring(game, 0)
            game.until_live()
        game.until(when.rules("out").item(0))
        game.hands.pause()
        game.hands.go_on()
        assert not game.probe.read(when.LIVE)
        shown = names_on(game.device)
        assert shown & {"out", "no_cards"} == {how}
        assert not shown & {"banana", "plum", "strawberry"}, "a pause must give no time to study the cards"
        assert [tag.number for tag in game.tags()][1:] == [len(stack) for stack in game.probe.rules.stacks[1:]]


@BOTH_PANELS
def test_an_empty_place_looks_like_no_card_and_its_first_card_comes_as_quickly_as_any(built, board):
    with bell_game(built, "B", "BPS", board=board, handheld={"trace": True}) as game:
        x, y, width, height = game.probe.card_rects[0]
        assert game.device.picture().crop((x, y, x + width, y + height)).convert("L").getextrema()[1] < 80
        sizes = set()
        for _ in range(4):
            game.run(1000)
            seen = len(game.device.trace)
            game.deal()
            first = next(event for event in game.device.trace[seen:] if event.kind == "pixels")
            sizes.add(first.window[2:])
            game.run(300)
            assert stale_strips(game.device) == []
        assert len(sizes) == 1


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
