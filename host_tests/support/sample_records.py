"""Records to test with: the worked ones, and seeded random games."""

import json
import random
from pathlib import Path

from support.plain_replay import make, start
from zvonek.rules import bell, cottage
from zvonek.rules.common import RIGHT

WORKED_FILES = sorted((Path(__file__).parents[1] / "records").glob("*.jsonl"))
WORKED = [json.loads(line) for path in WORKED_FILES for line in path.read_text(encoding="utf-8").splitlines()]


def random_game(seed):
    """Return the record of a random whole game of either kind, with random options and some wrong presses."""
    chance = random.Random(seed)
    players = chance.randint(2, 6)
    first = chance.randrange(players)
    deal, choose = (_deal_cottage, _cottage_move) if seed % 2 else (_deal_bell, _bell_move)
    record = {**deal(chance, players, first), "first": first + 1, "moves": []}
    game = start(record)
    while not game.over:
        record["moves"].append(choose(chance, game))
        make(game, record["moves"][-1])
    return record


def _deal_bell(chance, players, first):
    options = {
        "ending": chance.choice(bell.ENDINGS),
        "strikes": chance.random() < 0.7,
        "lone_animal": chance.random() < 0.5,
        "rounds": chance.choice([0, 0, 5, 25]),
    }
    return {"game": "bell", "stacks": bell.deal(chance.sample(bell.DECK, 72), players, first), "options": options}


def _bell_move(chance, game):
    rings = chance.random() < (0.6 if game.verdict() == RIGHT else 0.04)
    return f"ring {chance.randint(1, game.players)}" if rings else "flip"


def _deal_cottage(chance, players, _first):
    cards = chance.sample(cottage.DECK, 36)
    return {
        "game": "cottage",
        "pile": cards[players:],
        "hands": [[card] for card in cards[:players]],
        "dove": chance.choice(cottage.KINDS),
        "options": {name: chance.random() < 0.7 for name in ("rescue", "dove_moves") if chance.random() < 0.5},
    }


def _cottage_move(chance, game):
    if chance.random() < (0.8 if game.phase == cottage.ALARM else 0.1):
        return f"grab {chance.randint(1, game.players)} at {chance.randint(0, len(game.pile))}"
    if game.phase == cottage.TURNING:
        return "stop" if game.turned and chance.random() < 0.4 else "flip"
    return "miss" if game.phase == cottage.ALARM else f"dove {chance.choice(cottage.KINDS)}"
