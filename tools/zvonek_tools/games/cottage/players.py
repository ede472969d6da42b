"""How scripted people play the cottage game, and the deals that are rigged for them."""

from typing import Any

from zvonek.rules.common import RIGHT
from zvonek_tools.film.family import Family
from zvonek_tools.probe import Value, when
from zvonek_tools.probe.places import PLAY, SCENE

CHANGES_ON_A_FLIP = when.rules("pile").length()
LESSON_WANTS = Value[int](f"{SCENE}.wanted")  # nothing, a press, a tap or a hold, from 0 to 3
STOOD_IN_FOR = Value[int](f"{PLAY}.absent")  # a bit for each seat that the device plays for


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
        go_on = chance.random() < 0.5 if game.phase == "dove" else len(game.turned) < chance.randint(1, 3)
        hold_ms = 90 if go_on else 800
        hands.device.press(family.buttons[game.turn], hold_ms)
        hands.wait(hold_ms + 50)


def deal(pile: str, players: int = 3, fillers: int = 12) -> dict[str, Any]:
    """The dove guards the hearts, and each player holds one almond."""
    return {"pile": pile.split() + ["star"] * fillers, "hands": [["almond"]] * players, "dove": "heart"}


def short_game(players: int) -> tuple[dict[str, Any], dict[str, Any]]:
    return deal("star heart", players, fillers=0), {}
