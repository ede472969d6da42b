"""How scripted people play the bell game."""

from zvonek_tools.film.family import Family
from zvonek_tools.probe import Value, when
from zvonek_tools.probe.places import PLAY

CHANGES_ON_A_FLIP: Value[int] = when.rules("turn")
INVITED = Value[bool](f"{PLAY}.invited")  # The player on turn is being asked to turn a card.


def act(family: Family) -> None:
    game = family.hands.probe.rules
    if family.hands.probe.read(INVITED):
        family.press(game.turn, 500)
        family.hands.wait(600)
    else:
        seats = [seat for seat in family.people if not game.out[seat]]
        family.answer(game.verdict(), seats, Value(f"({CHANGES_ON_A_FLIP} + 8 * {INVITED})"))
