"""What a verdict looks and sounds like, and that neither gets in the way of a race."""

import pytest

from support.games import bell_game, cottage_game, heard
from support.glass import share_of, stale_strips
from zvonek.draw.palette import CARD, SEATS, WRONG
from zvonek.games.cottage import COO_TUNE, WITCH_TUNE
from zvonek.ui import tunes
from zvonek_tools import boards
from zvonek_tools.probe import when


@pytest.mark.parametrize(
    ("tops", "colour", "marked"),
    [
        ("B PS L elephant", WRONG, [1, 3]),
        ("L pig BL monkey", WRONG, [0, 2, 3]),
        ("B BP S P", WRONG, [0, 1, 2, 3]),
        ("BP L S BP", CARD, [0, 3]),
        ("B L P elephant", CARD, [0, 2, 3]),
        ("B L P pig", CARD, [3]),
    ],
)
def test_a_ring_marks_who_pressed_and_the_cards_that_decided_it(built, tops, colour, marked):
    with bell_game(built, *tops.split(), tempo=0) as game:
        for _ in range(4):
            game.run(300)
            game.hands.tap("menu")
        game.press(2, after_ms=700)
        game.run(1300)
        tags, picture = game.tags(), game.device.picture()
        # A right ring's winner covers one place, and its light square is no card.
        corners = [(x + 2, y + 8, 4, height - 16) for x, y, _, height in game.probe.card_rects]
        assert [seat for seat, rect in enumerate(corners) if share_of(picture, colour, rect) > 0.9] == marked
        assert [share_of(picture, SEATS[seat], tag.rect) > 0.2 for seat, tag in enumerate(tags)] == [0, 0, 1, 0]
        assert tags[2].mark == ("tick" if colour == CARD else "cross")
        assert heard(game.device, tunes.BELL if colour == CARD else tunes.BUZZ)


def test_the_elephant_turns_from_the_strawberry_on_the_oled_too(built):
    elephants = []
    for fruit in ("B", "S"):
        with bell_game(built, fruit, "elephant", board="devkit-ssd1306") as game:
            game.deal(2)
            game.press(0, after_ms=400)
            game.run(1000)
            x, y, width, height = game.probe.card_rects[1]
            elephants.append(game.device.picture().crop((x, y + height // 3, x + width, y + height)))
    assert elephants[0] != elephants[1]


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
def test_the_cards_fly_and_have_landed_before_the_next_race(built, board):
    with bell_game(built, "B", "P", "S", "L", "BP", "pig", board=board, handheld={"trace": True}) as game:
        game.deal(6)
        game.press(1, after_ms=400)
        game.run(1520)
        frames = set()
        while not game.probe.read(when.LIVE):
            frames.add(game.device.picture().tobytes())
            game.run(50)
        assert len(frames) >= 4
        assert stale_strips(game.device) == []
        seen = len(game.device.trace)
        game.run(1500)
        assert [event for event in game.device.trace[seen:] if event.kind == "pixels"] == []


def test_a_grab_while_the_witch_walks_and_the_dove_coos_is_timed_and_shown_as_any_other(built):
    with cottage_game(built, "heart", settings={"times": True}) as game:
        game.turn(0)
        game.press(2, after_ms=1650, bounce=False)
        game.press(1, after_ms=1650.2, bounce=False)
        game.run(1660)
        assert game.probe.tags[2].mark == "tick"
        assert game.presses() == ["grab 3"]
        assert game.tags()[2].time == pytest.approx(1650, abs=2)


def bell_evening(built, sound):
    with bell_game(built, "B pig", "P", "S", settings={"sound": sound}) as game:
        game.deal(2)
        game.press(2, after_ms=500)
        yield from watch(game, 4500, [tunes.CARD, tunes.BUZZ], sound)
        game.press(1)
        yield from watch(game, 2000, [tunes.BELL], sound)


def cottage_evening(built, sound):
    with cottage_game(built, "star heart", settings={"sound": sound}) as game:
        game.press(0, after_ms=800)
        game.press(1, after_ms=8200)
        yield from watch(game, 14_500, [tunes.KEPT, COO_TUNE, WITCH_TUNE], sound)


def watch(game, for_ms, expected, sound):
    """Yield each picture that stood still for a while."""
    last = None
    for _ in range(for_ms // 100):
        game.run(100)
        picture = game.device.picture()
        if picture == last:
            yield picture.tobytes()
        last = picture
    assert [heard(game.device, tune) for tune in expected] == [sound] * len(expected)


@pytest.mark.parametrize("evening", [bell_evening, cottage_evening])
def test_a_mute_game_shows_the_same_pictures(built, evening):
    loud, mute = (list(dict.fromkeys(evening(built, sound))) for sound in (True, False))
    assert len(loud) >= 5
    assert [hash(picture) for picture in mute] == [hash(picture) for picture in loud]


def test_a_tune_keeps_its_time_and_holds_nothing_up(built):
    with bell_game(built, "pig", "", settings={"times": True}) as game:
        game.deal()
        game.run(300)
        began = len(game.device.tones)
        game.press(0)
        game.press(1, after_ms=150)
        game.run(170)
        assert game.tags()[1].time == pytest.approx(150, abs=4)  # The winner's face is read from flash meanwhile.
        assert game.device.tones[-1].hz
        game.run(1000)
        first, *_, silence = game.device.tones[began:]
        assert silence.hz == 0
        assert (silence.time_us - first.time_us) / 10_000 == pytest.approx(sum(tunes.BELL[1::2]), rel=0.05)
