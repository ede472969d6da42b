"""Plays well-formed records with nothing but the rules, on CPython and MicroPython alike.

As a script it prints, for each line of the file that it is given, what `replay` returns.
"""

import json
import sys

from zvonek.rules.bell import Bell
from zvonek.rules.cottage import Cottage


def start(record):
    first, options = record.get("first", 1) - 1, record.get("options", {})
    if record["game"] == "bell":
        return Bell(record["stacks"], first, **options)
    return Cottage(record["pile"], record["hands"], record["dove"], first, **options)


def make(game, move):
    words = move.split()
    if words[0] == "dove":
        return game.place_dove(words[1])
    if words[0] == "ring":
        return game.ring(int(words[1]) - 1)
    if words[0] == "grab":
        return game.grab(int(words[1]) - 1, *map(int, words[3:]))
    return getattr(game, move)()


def state(game):
    result = {
        "over": game.over,
        "turn": None if game.over else game.turn + 1,
        "scores": game.scores(),
        "winners": [seat + 1 for seat in game.winners()],
    }
    if isinstance(game, Bell):
        result["out"] = [seat + 1 for seat in range(game.players) if game.out[seat]]
        keys = ("stacks", "piles", "bell")
    else:
        keys = ("phase", "dove", "pile", "turned", "hands", "cottage")
    for key in keys:
        result[key] = getattr(game, key)
    return result


def replay(record):
    game = start(record)
    return {"outcomes": [make(game, move) for move in record["moves"]], "state": state(game)}


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as file:
        for line in file:
            print(json.dumps(replay(json.loads(line))))
