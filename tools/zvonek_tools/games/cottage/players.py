"""How scripted people play the cottage game."""

from zvonek.rules.common import RIGHT
from zvonek_tools.film.family import Family
from zvonek_tools.probe import when

CHANGES_ON_A_FLIP = when.rules("pile").length()


def act(family: Family) -> None:
    hands, chance = family.hands, family.chance
    game = hands.probe.rules
    others = [seat for seat in family.people if seat != game.turn]
    if game.phase == "alarm":
        family.answer(RIGHT, others, when.rules("phase"))
    elif game.turn not in family.people or game.over:
        hands.wait(200)
    elif game.turned and family.slips() and others:
        family.race([chance.choice(others)])
    else:
        hands.wait(750)
        if chance.random() < 0.5 if game.phase == "dove" else len(game.turned) < chance.randint(1, 3):
            family.press(game.turn)
            hands.wait(800)  # By then any card that had to wait has been turned.
        else:
            family.wait_for(~when.rules("turn").equals(game.turn) | ~CHANGES_ON_A_FLIP.equals(len(game.pile)))
