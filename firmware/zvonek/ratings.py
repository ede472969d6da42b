"""Keeps the handicap ratings ("even us out") in the settings, by face, so that they apply in any later game and party.

`Evener` takes and returns a row for each person: head start, pace, races, owed and trim. The last four describe the
person. The head start is valid only against the same rivals, so against any others it is computed anew.
"""

from typing import Any

from zvonek.engine.evener import MOST_MS, first_guess, fits
from zvonek.engine.setup import AGE_MS, Setup, read_party


def recall(settings: dict[str, Any], setup: Setup) -> list[list[int]]:
    """Return the rows for a new game's people, or an empty list if none of them has raced yet."""
    _migrate(settings)
    people = _people(setup)
    rows = [_row_of(settings, face, age) for face, age in people]
    if not any(races for _, _, races, _, _ in rows):
        return []
    if settings.get("rivals") == [list(person) for person in sorted(people)]:
        return rows
    # Against computer players, even the quickest person keeps the smallest head start that the ages give.
    least_ms = AGE_MS * min(age for _, age in people) if any(setup.bots) else 0
    ratings = [pace + owed + trim for _, pace, _, owed, trim in rows]
    return [[min(least_ms + rating - min(ratings), MOST_MS)] + row[1:] for rating, row in zip(ratings, rows)]


def remember(settings: dict[str, Any], setup: Setup) -> None:
    """Put `setup.learnt` into the settings' data, for the caller to save."""
    _migrate(settings)
    people = _people(setup)
    if fits(setup.learnt, len(people)):
        learnt = {face: {"age": age, "row": row} for (face, age), row in zip(people, setup.learnt)}
        settings["learnt"] = dict(_by_face(settings), **learnt)
        settings["rivals"] = [list(person) for person in sorted(people)]


def _row_of(settings: dict[str, Any], face: str, age: int) -> list[int]:
    """Return a face's stored row, or a newcomer's. A face whose age has changed may be somebody else's now."""
    known = _by_face(settings).get(face)
    if isinstance(known, dict) and known.get("age") == age and fits([known.get("row")], 1):
        return list(known["row"])
    return [0, first_guess(age), 0, 0, 0]


def _by_face(settings: dict[str, Any]) -> dict[str, Any]:
    learnt = settings.get("learnt")
    return learnt if isinstance(learnt, dict) else {}


def _people(setup: Setup) -> list[tuple[str, int]]:
    return [(face, age) for face, age, bot in zip(setup.faces, setup.ages, setup.bots) if not bot]


def _migrate(settings: dict[str, Any]) -> None:
    """Move the rows out of the last party, where an earlier release stored them."""
    try:
        party = read_party(settings.get("party"))
    except ValueError:
        return
    if settings["party"].pop("learnt", None):
        remember(settings, party)
