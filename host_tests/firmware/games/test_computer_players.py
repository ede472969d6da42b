"""A lone child has computer players to play with, and they play fair."""

import pytest

from support.games import bell_game, cottage_game, stored_record, switched_on
from zvonek_tools.film.family import Family
from zvonek_tools.probe import when
from zvonek_tools.records.replay import final_state

SNAIL, HEDGEHOG, FOX = 1, 2, 3


@pytest.mark.parametrize(
    ("game", "opponent", "level"),
    [("bell", "snail", SNAIL), pytest.param("cottage", "hedgehog", HEDGEHOG, marks=pytest.mark.long)],
)
def test_a_child_alone_plays_to_the_end(built, game, opponent, level):
    with switched_on(built, pictures=False) as hands:
        hands.set_options(rounds="rounds_10")
        hands.choose(game)
        hands.join([0])
        hands.choose(opponent)
        hands.tap()
        Family(hands).play_to_the_winner()
        record = stored_record(hands.device.storage)
    assert record["notes"]["bots"] == [0, level]
    assert final_state(record)["over"]
    assert game == "bell" or min(final_state(record)["scores"]) > 1


def test_each_has_a_face_at_the_table(built):
    with bell_game(built, "", "", "", "", bots=[0, SNAIL, HEDGEHOG, FOX]) as game:
        assert [tag.face for tag in game.tags()] == ["girl_pigtails", "snail", "hedgehog", "fox"]


def reactions_of(game, seat):
    record = game.record()
    return [
        p["reaction_ms"] for p in record["notes"]["presses"] if record["moves"][p["move"] - 1] == f"ring {seat + 1}"
    ]


@pytest.mark.long
def test_the_levels_are_slow_nimble_and_quick(built):
    medians = []
    for level in (SNAIL, HEDGEHOG, FOX):
        with bell_game(
            built, "pig " * 9, "pig " * 9, bots=[0, level], tempo=1500, handheld={"pictures": False}
        ) as game:
            game.run(30_000)
            times = sorted(reactions_of(game, 1))
            medians.append(times[len(times) // 2])
    assert medians == pytest.approx([1100, 800, 450], rel=0.25)


@pytest.mark.parametrize("age", [0, 2])
def test_mashing_never_delays_one(built, age):
    verdicts = []
    for mashing in (False, True):
        with bell_game(built, "B", "P", "pig", bots=[0, 0, HEDGEHOG], ages=[age, 0, 0]) as game:
            game.deal()
            game.press(1, after_ms=300)  # A wrong ring with no pile bars this seat from now on.
            game.until(when.rules("tops").item(2))
            shown_ms = game.device.now_ms
            for after_ms in range(0, 2000 * mashing, 40):
                game.press(1, 15, after_ms)
            game.until_verdict()
            assert game.presses() == ["ring 2", "ring 3"]
            verdicts.append(game.device.now_ms - shown_ms)
    assert verdicts[1] == pytest.approx(verdicts[0], abs=5)


def test_nor_its_turn_in_the_cottage_game(built):
    ends = []
    for mashing in (False, True):
        with cottage_game(built, "star almond", 2, bots=[HEDGEHOG, 0]) as game:
            for after_ms in range(0, 6000 * mashing, 60):
                game.press(1, 25, after_ms)
            game.until_verdict()
            assert game.moves() == ["flip", "flip", "stop"]
            ends.append(game.device.now_ms)
    assert ends[1] == pytest.approx(ends[0], abs=10)


@pytest.mark.parametrize("seed", range(2))
def test_a_planned_ring_never_lands_on_another_card(built, seed):
    with bell_game(built, "B", "elephant", "S", bots=[0, SNAIL, SNAIL], tempo=0, handheld={"seed": seed}) as game:
        for after_ms in (200, 700, 1150):  # The strawberry is turned before either snail has had time to ring.
            game.press("menu", after_ms=after_ms)
        game.run(5000)
        assert game.moves() == ["flip"] * 3


def test_nor_in_the_next_game(built):
    with bell_game(built, "pig", "", bots=[0, SNAIL]) as game:
        game.deal()
        game.hands.tap("menu")
        game.hands.quit()
        game.hands.choose("again")
        game.until(when.rules("tops").item(0))
        assert game.moves() == ["flip"]


@pytest.mark.parametrize(("level", "moves"), [(SNAIL, ["flip", "stop"]), (FOX, ["flip", "flip", "stop"])])
def test_in_the_cottage_game_they_stop_in_time(built, level, moves):
    with cottage_game(built, "star almond", 2, bots=[level, 0]) as game:
        game.until_verdict()
        assert game.moves() == moves
