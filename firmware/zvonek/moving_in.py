"""Brings the settings and the shelves into line with a family that is new or has been changed."""

from typing import Any

from zvonek.context import Context
from zvonek.engine.setup import PEOPLE
from zvonek.family import Family
from zvonek.party import known_ages, last_party
from zvonek.rules.common import MAX_PLAYERS
from zvonek.shelves import Shelves


def move_in(context: Context, family: Family) -> None:
    """Give the people their head starts and the first buttons, and whatever they had under another face."""
    data, shelves = context.settings.data, Shelves()
    moved = _moves(shelves.owners, family)
    shelves.prizes = _renamed(shelves.prizes, moved)
    shelves.owners = {face: person.get("id") for face, person in family.people.items()}
    shelves.save()

    ages = _renamed(known_ages(context), moved)
    ages.update({face: person["age"] for face, person in family.people.items()})
    others = [face for face in PEOPLE if face not in family.faces]
    data.update({"ages": ages, "faces": (family.faces + others)[:MAX_PLAYERS]})
    if isinstance(data.get("learnt"), dict):
        data["learnt"] = _renamed(data["learnt"], moved)
    if party := last_party(context):
        faces = [moved.get(face, face) for face in party.faces]
        data["party"] = dict(data["party"], faces=faces, ages=[ages.get(*each) for each in zip(faces, party.ages)])


def _moves(owners: dict[str, Any], family: Family) -> dict[str, str]:
    """Map each face to the one that takes over from it. Faces swap, so that nobody's prizes are lost."""
    moved = {face: face for face in PEOPLE}
    for old in PEOPLE:
        for new in family.faces:
            if owners.get(old) is not None and owners[old] == family.people[new].get("id"):
                displaced = next(face for face in PEOPLE if moved[face] == new)
                moved[displaced], moved[old] = moved[old], new
    return moved


def _renamed(by_face: dict[str, Any], moved: dict[str, str]) -> dict[str, Any]:
    return {moved.get(face, face): value for face, value in by_face.items()}
