"""Turn a game as the device stores it (set-up, starting position and journal) into a game record."""

import os
from typing import Any

from zvonek import catalogue, games
from zvonek.engine.chance import Chance
from zvonek.engine.game_loop import GameLoop
from zvonek.engine.journal import LATE_PRESS, PRESS, REOPENED, SHUFFLE, entries
from zvonek.engine.race import PHOTO_FINISH_MS
from zvonek.engine.setup import read_setup
from zvonek_tools.records import formats


def to_record(setup: dict[str, Any], start: dict[str, Any], journal: bytes | memoryview) -> dict[str, Any]:
    """Return the record of the game so far. Raise ValueError if the arguments do not make a legal game."""
    loop = _lay_out(setup, start)
    record_format = formats.record_format(setup["game"])
    moves: list[str] = []
    presses: list[dict[str, Any]] = []
    for kind, subject, reaction, head_start, depth in entries(journal):
        loop.read_back(kind, subject, reaction, head_start, depth)  # This also checks the entry against the rules.
        if kind == LATE_PRESS:
            _note_loser(presses[-1], subject, reaction - head_start, doubt=depth)
        elif kind == SHUFFLE:
            if lists := loop.play.face_down():  # A game may have no face-down cards to shuffle.
                moves.append("shuffle " + " / ".join(" ".join(cards) for cards in lists))
        elif kind != REOPENED and (move := record_format.move_from_journal(kind, subject, depth)):
            moves.append(move)
        if kind == PRESS:
            presses.append({"move": len(moves), "reaction_ms": reaction})
            if head_start:
                presses[-1]["head_start_ms"] = head_start
    return {
        "game": setup["game"],
        **start,
        "first": setup["first"] + 1,
        "options": dict(setup["options"]),
        "moves": moves,
        "notes": {
            "buttons": [button + 1 for button in setup["buttons"]],
            "bots": list(setup["bots"]),
            "presses": presses,
        },
    }


def _lay_out(setup: dict[str, Any], start: dict[str, Any]) -> GameLoop:
    if not isinstance(start, dict):
        raise ValueError("the stored game has no starting position")
    try:
        typed = read_setup(setup)
        loop = GameLoop(games.play_class(catalogue.named(typed.game).name)(typed, Chance(os.urandom), start))
        if len(loop.play.rules.scores()) != typed.seats:
            raise ValueError("the stored game does not have one button a seat")
    except (LookupError, TypeError) as error:
        raise ValueError(f"the stored game's set-up is damaged: {error!r}") from error
    return loop


def _note_loser(press: dict[str, Any], seat: int, rank: int, doubt: int) -> None:
    margin = max(0, rank - (press["reaction_ms"] - press.get("head_start_ms", 0)))
    too_close = margin - doubt <= PHOTO_FINISH_MS
    if "margin_ms" not in press or (not too_close, margin) < ("photo_finish" not in press, press["margin_ms"]):
        press.update(runner_up=seat + 1, margin_ms=margin)
        if too_close:
            press["photo_finish"] = True
