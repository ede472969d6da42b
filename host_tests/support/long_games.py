"""Plays bell games that go on and on: the player with the fewest cards wins each race, and all the others press too."""

from support.sitting import Sitting
from zvonek.engine.events import CARD, LIVE
from zvonek.rules.common import RIGHT
from zvonek_tools.probe import when

_CALLING = ~when.scene("bell") | when.LIVE & when.CALLING
_REACTION_MS = 250  # The poll and then the press may each take this long, and still beat the slowest computer player.
_APART_MS = 20


def _reactions(game, bots, head_starts):
    """Return (seat, reaction time) pairs, earliest first, with which the person with the fewest cards wins.

    The others press late enough to lose even with their head starts.
    """
    people = [seat for seat, bot in enumerate(bots) if not bot and not game.out[seat]]
    people.sort(key=lambda seat: len(game.stacks[seat]))
    times = {
        seat: _REACTION_MS + rank * _APART_MS + max(0, head_starts[seat] - head_starts[people[0]])
        for rank, seat in enumerate(people)
    }
    return sorted(times.items(), key=lambda pair: pair[1])


def _wait_for_a_call(hands):
    """Poll until a ring would be right. Having the board watch the condition would allocate in its heap."""
    for _ in range(2000):
        if hands.probe.read(_CALLING):
            return
        hands.wait(_REACTION_MS)
    raise AssertionError("the table never called for a ring")


def play_rounds(hands, rounds):
    """Play rounds by pressing the buttons. Return how many the game has had, which is fewer than asked if it ended."""
    setup = hands.probe.setup
    won = 0
    while won < rounds:
        _wait_for_a_call(hands)
        if hands.scene != "bell":
            break
        game = hands.probe.rules
        won = game.rounds_won + 1
        for seat, reaction in _reactions(game, setup["bots"], hands.probe.head_starts):
            hands.device.press(setup["buttons"][seat], after_ms=reaction)
        hands.wait(1400)
    return won


def saved_after(setup, rounds):
    """Play such a game on the host, and return its start and journal. Deals are tried until one lasts long enough."""
    for seed in range(100):
        sitting = Sitting(setup, seed=seed)
        engine, game = sitting.engine, sitting.rules
        while not game.over and game.rounds_won < rounds:
            now = engine.due
            if engine.tick(now) in (LIVE, CARD) and game.verdict() == RIGHT:
                engine.shown(now)
                for seat, reaction in _reactions(game, setup["bots"], sitting.play.referee.head_starts):
                    engine.press(seat, now + reaction)
        if not game.over:
            return sitting.start, sitting.journal
    raise AssertionError(f"no deal lasts for {rounds} rounds")
