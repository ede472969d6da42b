"""Bell games that never end, as between equals: the poorest player wins each race, and all the others press too."""

from support.sitting import Sitting
from zvonek.engine.events import CARD, LIVE
from zvonek.rules.common import RIGHT
from zvonek_tools.probe import when

_CALLING = ~when.scene("bell") | when.LIVE & when.CALLING
_REACTION_MS = 250  # twice this is still sooner than the slowest computer player
_APART_MS = 20


def _reactions(game, bots, head_starts):
    """By seat. Those after the poorest wait out their own head starts."""
    people = [seat for seat, bot in enumerate(bots) if not bot and not game.out[seat]]
    people.sort(key=lambda seat: len(game.stacks[seat]))
    times = {
        seat: _REACTION_MS + rank * _APART_MS + max(0, head_starts[seat] - head_starts[people[0]])
        for rank, seat in enumerate(people)
    }
    return sorted(times.items(), key=lambda pair: pair[1])


def _wait_for_a_call(hands):
    """By looking now and then, because the condition would allocate in the firmware's heap if the board watched it."""
    for _ in range(2000):
        if hands.probe.read(_CALLING):
            return
        hands.wait(_REACTION_MS)
    raise AssertionError("the table never called for a ring")


def play_rounds(hands, rounds):
    """At the pins. Returns how many rounds the game has had, which is fewer than asked for if it ended."""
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
    """The start and the journal of such a game, played on the host. The first deal that lasts is taken."""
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
