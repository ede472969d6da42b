"""A game can be resumed from its journal at any moment, whatever is done to the buttons."""

import random

import pytest

from support.sitting import Sitting, bell_game, setup_for
from zvonek.engine.events import CARD, LIVE, OVER, PAUSE
from zvonek.engine.journal import LATE_PRESS, PRESS, Journal, entries
from zvonek.games.bell.play import FLIP

BELL = setup_for("bell", 2, ages=[0, 1]), {"stacks": [["B", "pig", "S"], ["P", "L"]]}
COTTAGE = setup_for("cottage", 3), {"pile": ["star", "heart", "star"], "hands": [["almond"]] * 3, "dove": "heart"}


def lasting(table):
    return vars(table.rules), table.race.best, table.play.barred, table.journal


@pytest.mark.parametrize("seed", range(24))
def test_random_fingers_and_resumes_at_random_moments(seed):
    rng = random.Random(seed)
    game, seats = ("bell", "cottage")[seed % 2], rng.randint(2, 6)
    setup = setup_for(
        game,
        seats,
        bots=[0] + [rng.choice((0, 0, 1, 3)) for _ in range(seats - 1)],
        ages=[rng.randrange(3) for _ in range(seats)],
        even=seed % 3 > 0,
        tempo=rng.choice((1500, 2000, 3000)),
        options={"strikes": False, "rounds": 8} if game == "bell" else {"dove_moves": True},
    )
    table = Sitting(setup, seed=seed)
    engine, down, event = table.engine, set(), None
    while event != OVER:
        assert table.now < 4_000_000
        event = table.next(limit=rng.choice((1, 90, 400, 900, 4000)))
        if event is None:
            seat = rng.randrange(seats)
            event = table.note((engine.release if seat in down else engine.press)(seat, table.now))
            down ^= {seat}
            if not event and seat in down and rng.random() < 0.6:
                down.remove(seat)
                event = table.up(seat)
        if event == PAUSE or (event != OVER and rng.random() < 0.01):
            engine.resume(table.now)
        elif event != OVER and rng.random() < 0.01:
            engine.ask_pause(table.now)
        if event and rng.random() < 0.3:
            resumed = table.resumed()
            assert lasting(resumed) == lasting(table)
            if event == LIVE and game == "bell":
                assert resumed.play.referee.head_starts == table.play.referee.head_starts


def test_the_stored_format_of_a_bell_game():
    table = Sitting(*BELL).until(CARD, 3)
    table.tap(1, 700)
    table.tap(0, 30)
    stored = bytes.fromhex("01 00 00 00 29bc021400 30da020000")
    assert table.journal == stored
    resumed = Sitting(*BELL, stored)
    assert (resumed.rules.scores(), resumed.race.best) == ([1, 4], [0, 700])


def test_the_stored_format_of_a_cottage_game():
    play = Sitting(*COTTAGE, bytes.fromhex("01 00 292c010002 08 20 00 10 1a")).play
    assert (play.rules.pile, play.rules.scores(), play.rules.turn) == (["star", "almond"], [2, 0, 1], 2)
    assert (play.dove, play.card) == ("almond", "heart")


@pytest.mark.parametrize(
    ("game", "journal"),
    [
        (BELL, "02 00"),  # The version is newer than this firmware.
        (BELL, "01 4800000000"),  # There is no such kind of entry.
        (BELL, "01 39"),  # REOPENED must have the subject 0.
        (BELL, "01 01"),  # A flip must have the subject 0.
        (BELL, "01 08"),  # The move belongs to the other game.
        (BELL, "01 00 28bc02"),  # The last entry is cut short.
        (BELL, "01 00 2dbc020000"),  # There is no such seat.
        (BELL, "01 28bc020000"),  # The ring is void, so it would never have been written.
        (BELL, "01 00 30bc020000"),  # A late press follows no race.
        (BELL, "01" + " 00" * 9),  # The moves go on past the end of the game.
        (COTTAGE, "01 08"),  # The player stops before turning a card.
        (COTTAGE, "01 00 00 10 1b"),  # The dove is put on a kind that does not exist.
        (COTTAGE, "01 00 292c010009"),  # The forfeited card goes deeper than the pile is.
    ],
)
def test_a_damaged_journal_is_refused(game, journal):
    with pytest.raises(ValueError, match=r"journal|over|must"):
        Sitting(*game, bytes.fromhex(journal))


def test_it_grows_and_earlier_views_stay_true():
    journal = Journal()
    written = [(FLIP, 0, 0, 0, 0)] * 500 + [(PRESS, 5, 65535, 1000, 35), (LATE_PRESS, 2, 256, 10, 0)] * 200
    early = journal.unsaved()
    for entry in written:
        if entry[0] >= PRESS:
            journal.add_press(*entry)
        else:
            journal.add(*entry[:2])
    assert list(entries(journal.unsaved())) == written
    assert bytes(early) == b"\x01"


def test_a_reaction_of_over_a_minute_fits():
    table = bell_game("pig " * 12, "", tempo=3000)
    table.until(CARD, 24).tap(1, 300)
    assert table.race.reaction > 65535
    assert list(entries(table.journal))[-1][:3] == (PRESS, 1, 65535)
