"""The cottage game as the panel shows it. Seat 0 is on turn, hearts are guarded, and everybody holds one card."""

from functools import cache
from itertools import groupby

import pytest

from support import geometry
from support.games import cottage_game
from support.glass import stale_strips
from zvonek.engine.setup import PEOPLE, ROBOTS
from zvonek_dev.games.cottage.readings import STOOD_IN_FOR
from zvonek_tools import boards
from zvonek_tools.build import art, layouts
from zvonek_tools.probe import when

PANELS = [boards.DEFAULT, "devkit-ssd1306"]
KINDS = ("heart", "star", "almond")
_names = cache(geometry.sprite_names)


def on_show(game):
    """Return each picture on the screen, as the class of its item, its name and its rectangle."""
    names = _names(*game.probe.screen_size)

    def walk(items):
        for item, _, marks, children in items:
            yield from ((item, names[key], geometry.Rect(*rect)) for form, rect, key in marks if form == "sprite")
            yield from walk(children)

    return list(walk(game.probe.items()))


def shown(game, *items):
    return {name for item, name, _ in on_show(game) if item in items or not items}


def place(game, name):
    return next(rect for _, each, rect in on_show(game) if each == name)


def film(game):
    """Wait for a verdict, and return what is on the screen about every 50 ms until it ends."""
    frames = []
    game.until_verdict()
    while not game.probe.read(when.LIVE):
        frames.append(on_show(game))
        game.run(50)
    return frames


def arrivals(frames, target):
    """Return the kinds of the moving cards that reach the rectangle `target`, in order."""
    there = (
        next((name for item, name, rect in frame if item == "Figure" and name in KINDS and rect.meets(target)), None)
        for frame in frames
    )
    return [kind for kind, _ in groupby(there) if kind]


def near_tag(game, seat):
    x, y, width, height = game.probe.tags[seat].rect
    return geometry.Rect(x, y - height, width, 3 * height)


@pytest.mark.parametrize("board", PANELS)
def test_a_rescue_is_told_from_the_first_card_to_the_last(built, board):
    with cottage_game(built, "almond star heart", board=board) as game:
        # The card's place shows a face, since a hand would mean "press now".
        assert shown(game, "Card") == {game.probe.setup["faces"][0]}
        assert {"marenka_peeling", "jenicek_waiting", "door"} <= shown(game)
        dove, heart = place(game, "dove"), place(game, "heart")
        assert dove.y < heart.y
        assert dove.x < heart.x + heart.width // 2 < dove.x + dove.width
        game.turn(0, 3)
        assert "marenka_showing" in shown(game)
        game.run(2100)
        assert {"dove_coo", "door_open", "witch", "marenka_running", "jenicek_frozen"} <= shown(game)
        slot, tag = place(game, "slot"), near_tag(game, 2)
        game.press(2)
        frames = film(game)
        assert arrivals(frames, tag) == ["heart"]
        assert arrivals(frames, slot._replace(y=slot.y - 1, height=2)) == ["star", "almond"]
        (landed,) = [rect for _, name, rect in frames[-1] if name == "jenicek_rescued"]
        assert landed.y > heart.y + heart.height, "he lands on the lawn, and not on the roof or the dove"
        assert "witch" not in shown(game)
        assert stale_strips(game.device) == []


@pytest.mark.parametrize("layout", layouts.every(), ids=lambda layout: layout.name)
def test_every_face_can_show_whose_turn_it_is(layout):
    size = layout.sections["cottage"]["turner"]
    assert size <= layout.sections["cottage"]["face"]  # The first card must cover the face completely.
    assert {f"{face}.0@{size}" for face in PEOPLE + ROBOTS} <= art.drawn(layout).keys()


def test_kept_cards_fly_to_their_owner_one_by_one(built):
    with cottage_game(built, "almond star") as game:
        game.turn(0, 2)
        assert arrivals(film(game), near_tag(game, 0)) == ["star", "almond"]


@pytest.mark.parametrize("board", PANELS)
def test_marenka_climbs_down_rung_by_rung_and_a_press_sends_her_up_again(built, board):
    with cottage_game(built, "star", board=board) as game:
        game.turn(0)
        heights = []
        for _ in range(10):
            game.run(500)
            heights.append(place(game, "marenka_showing").y)
        assert heights[:2] == [heights[0]] * 2
        assert heights[2:] == sorted(set(heights[2:]))
        assert "basket" in shown(game)
        game.press(0)
        game.run(400)
        assert (place(game, "marenka_showing").y, "basket" in shown(game)) == (heights[0], False)
        assert (game.moves(), stale_strips(game.device)) == (["flip", "flip"], [])


@pytest.mark.parametrize("board", PANELS)
def test_placing_the_dove_hides_all_that_a_turn_shows(built, board):
    with cottage_game(built, "heart", board=board) as game:
        game.turn(0)
        game.press_and_wait_out_the_verdict(1, after_ms=400)
        game.run(1000)
        *_, (kind, rect, painted, _) = game.probe.items()
        assert (kind, rect, painted[0][0]) == ("DoveChoice", game.probe.layout("cottage")["garden"], "box")
        assert "hand" in shown(game, "Picture")
        game.run(4200)
        assert "DoveChoice" not in [kind for kind, *_ in game.probe.items()]
        assert stale_strips(game.device) == []


def test_a_turn_that_waits_for_its_first_card_shows_a_hand(built):
    with cottage_game(built, "star") as game:
        assert "hand" not in shown(game, "Picture")
        game.run(2700)
        assert "hand" in shown(game, "Picture")
        game.turn(0)
        assert "hand" not in shown(game, "Picture")


def test_a_false_grab_sends_a_card_from_its_owner_to_the_pile(built):
    with cottage_game(built, "star") as game:
        game.turn(0)
        pile = geometry.Rect(*game.probe.layout("cottage")["pile"])
        game.press(2, after_ms=300)
        path = [rect for frame in film(game) for item, name, rect in frame if item == "Picture" and "back" in name]
        assert path[0].meets(near_tag(game, 2))
        assert path[-1].meets(pile)


def test_lifted_padlocks_are_shown_open(built):
    with cottage_game(built, "star") as game:
        game.turn(0)
        marks = []
        for seat in (1, 2):
            game.press_and_wait_out_the_verdict(seat, after_ms=300)
            marks.append([name for item, name, _ in on_show(game) if item == "Tag" and "barred" in name])
        assert marks == [["barred"], ["unbarred", "unbarred"]]


@pytest.mark.parametrize("more", [12, 0], ids=["early", "last card"])
@pytest.mark.parametrize("presses_again", [False, True])
def test_a_guarded_card_changes_nothing_else_until_the_hint(built, more, presses_again):
    def seen(card):
        with cottage_game(built, card, fillers=more) as game:
            game.turn(0)
            if presses_again:
                game.press(0, after_ms=600)
            looks = []
            for _ in range(4):
                game.run(360)
                looks.append([each for each in on_show(game) if each[0] not in ("Card", "Row")])
                looks.append(game.device.peek("app.scene.bright_buttons"))
            return looks, [tone.hz for tone in game.device.tones]

    assert seen("heart") == seen("star")


@pytest.mark.parametrize("board", PANELS)
def test_a_void_press_puts_an_hourglass_on_its_tag_for_a_moment(built, board):
    with cottage_game(built, "star", board=board) as game:
        game.press(1, after_ms=800)
        game.run(900)
        assert place(game, "wait").meets(geometry.Rect(*game.probe.tags[1].rect))
        game.run(500)
        assert "wait" not in shown(game)
        assert (game.probe.rules.scores(), stale_strips(game.device)) == ([1, 1, 1], [])


@pytest.mark.parametrize(
    ("players", "options", "notices"),
    [
        (2, {}, ["two_players", "dove_stays"]),
        (2, {"dove_moves": True}, ["two_players"]),
        (3, {"rescue": False}, ["no_rescue", "dove_stays"]),
        (3, {}, []),
    ],
)
def test_a_game_says_how_it_differs_from_the_lesson(built, players, options, notices):
    with cottage_game(built, "star", players, options=options) as game:
        read = []
        for _ in range(3):
            read += [name.removeprefix("notice.") for name in shown(game) if name.startswith("notice.")]
            game.run(2500)
        assert read == notices
        assert "jenicek_waiting" in shown(game)


@pytest.mark.parametrize("board", PANELS)
def test_with_two_players_no_notice_covers_the_first_card_and_jenicek_runs_away_by_himself(built, board):
    with cottage_game(built, "heart", 2, board=board) as game:
        assert "notice.two_players" in shown(game)
        game.turn(0)
        assert not [name for name in shown(game) if name.startswith("notice.")]
        poses = {name for frame in film(game) for _, name, _ in frame if name.startswith("jenicek")}
        assert poses == {"jenicek_rescued"}


def test_a_robot_shows_for_as_long_as_the_device_plays_for_a_seat(built):
    with cottage_game(built, "star") as game:
        game.hands.wait_for("paused")
        game.hands.go_on()
        game.until(STOOD_IN_FOR)
        assert "robot" in shown(game, "Card")
        game.until(when.rules("turn").equals(1))
        game.until_live()
        assert "robot" in shown(game, "Tag")
        game.press(0)
        game.run(200)
        assert "robot" not in shown(game)


@pytest.mark.parametrize("board", PANELS)
def test_peeling_a_card_allocates_nothing(built, board):
    """A turn's first card is exempt, because it creates the few strips that the display then caches."""
    with cottage_game(built, "star heart", board=board) as game:
        game.turn(0)
        game.run(800)
        with game.device.heap_locked():
            game.press(0)
            game.run(1400)
        assert game.probe.rules.turned == ["star", "heart"]
