"""From `zvonek flash` to the winner: the real mpremote writes the files, and the virtual board plays those files."""

import pytest

from support.fence import fenced_main
from support.games import complaints, stored_record
from support.standin import StandIn
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.cli import main
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import spread_buttons
from zvonek_tools.probe import when
from zvonek_tools.records.replay import final_state
from zvonek_tools.virtual.handheld import Handheld

BOARD = boards.load(boards.DEFAULT)
CARDS = {"bell": 72, "cottage": 36}


@pytest.fixture(scope="module")
def flashed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flashed") / "zařízení"
    with StandIn(folder) as device:
        assert main(["flash", "--port", device.port]) == 0
    return folder


def play_out(hands, game, players):
    """Play to the standings, and return the stored game record after checking that it agrees with the screen."""
    Family(hands).play_to_the_winner()
    shown = hands.probe.result
    record = stored_record(hands.device.storage)
    state = final_state(record)
    assert (record["game"], state["over"], len(state["scores"])) == (game, True, players)
    assert (state["scores"], state["winners"]) == (shown.scores, [seat + 1 for seat in shown.winners])
    dealt = [*record["stacks"]] if game == "bell" else [record["pile"], *record["hands"]]
    assert sum(map(len, dealt)) == CARDS[game]
    hands.wait_for("standings")
    return record


def deal_of(record):
    return record.get("stacks") or record["pile"]


@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_whole_game_of_each_kind_and_the_start_of_another(flashed, players):
    buttons = spread_buttons(players, BOARD.device_config()["buttons"]["places"])
    with Handheld(flashed, BOARD, seed=players, pictures=False) as device:
        hands = Hands(device)
        hands.switch_on()
        hands.start("bell", buttons)
        play_out(hands, "bell", players)
        hands.go_back()
        hands.start("cottage", buttons)
        first = play_out(hands, "cottage", players)
        hands.go_on()
        hands.wait_until(when.LIVE)
        assert deal_of(stored_record(device.storage)) != deal_of(first)
        assert complaints(device) == []


@pytest.mark.long
def test_two_buttons_are_enough_for_a_full_table(flashed):
    roles = {0: 0, 1: 2, 2: 3, 3: 4, 4: 5, 5: 5}  # These roles are two people and four computer players.
    with Handheld(flashed, BOARD, pictures=False) as device:
        hands = Hands(device)
        hands.switch_on()
        hands.set_options(even="even_on", rounds="rounds_10")
        hands.start("cottage", [0, 1], roles)
        play_out(hands, "cottage", 6)
        hands.go_back()
        hands.start("bell", [0, 1], roles)
        play_out(hands, "bell", 6)


@pytest.mark.parametrize("players", [2, *(pytest.param(more, marks=pytest.mark.long) for more in (3, 6))])
def test_no_block_is_over_40_kb_and_two_players_need_only_two_buttons(flashed, tmp_path, players):
    with Handheld(flashed, BOARD, entry=fenced_main(flashed, tmp_path), pictures=False, areas=False) as device:
        hands = Hands(device)
        hands.switch_on()
        hands.set_options(rounds="rounds_10")
        for game in CARDS:
            hands.start(game, range(players))
            play_out(hands, game, players)
            hands.go_back()


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("game", CARDS)
def test_three_whole_games_in_a_row(flashed, game, players):
    with Handheld(flashed, BOARD, seed=9, pictures=False) as device:
        hands = Hands(device)
        hands.switch_on()
        hands.start(game, range(players))
        for _ in range(3):
            play_out(hands, game, players)
            hands.go_on()


@pytest.mark.parametrize("game", ["bell", pytest.param("cottage", marks=pytest.mark.long)])
def test_shuffles_differ_between_power_ons_with_the_same_presses(flashed, game):
    deals = []
    for entropy in (1, 2):
        with Handheld(flashed, BOARD, seed=entropy, pictures=False) as device:
            hands = Hands(device)
            hands.switch_on()
            hands.start(game, [0, 1])
            deals.append(deal_of(stored_record(device.storage)))
    assert deals[0] != deals[1]
