"""The part of the menus' flow that follows a power-on, on a handheld that has a family.

Most starts have no new family and no greeting, so the code for each is imported only when it is needed.
"""

import json
from binascii import crc32
from typing import Any

from zvonek.context import Context
from zvonek.family import Family
from zvonek.scene import Flow


def welcome(context: Context, family: Family, may_greet: bool) -> Flow[bool]:
    """Return whether the family moved in or was greeted.

    The greeting shows at every start until a game has ended after it, so a parent's trial does not use it up.
    """
    moved_in = _follow_changes(context, family)
    context.use_photos(family.sound_photos())
    settings = context.settings
    if not (may_greet and family.greeting and settings.data.get("greets") is True):
        return moved_in
    from zvonek.scenes.greeting import Greeting

    if not settings.data.get("greeted"):
        settings.data["greeted"] = True
        settings.save()
    yield Greeting(context, family)
    return True


def _follow_changes(context: Context, family: Family) -> bool:
    """Return whether the people have changed.

    Each change is acted on only once, so that what is changed on the handheld afterwards, such as a head start, lasts.
    """
    settings = context.settings
    people = _stamp([[face, family.people[face].get("id"), family.people[face]["age"]] for face in family.faces])
    are_new: bool = settings.data.get("family") != people
    if are_new:
        from zvonek.moving_in import move_in

        move_in(context, family)
        settings.data["family"] = people
        settings.unsaved = True
    greeting = _stamp(family.greeting.get("text"))
    if settings.data.get("greeting") != greeting:
        settings.data.update({"greeting": greeting, "greets": bool(family.greeting), "greeted": False})
        settings.unsaved = True
    context.save()
    return are_new


def _stamp(value: Any) -> int:
    checksum: int = crc32(json.dumps(value).encode())
    return checksum & 0xFFFFFF  # A larger integer would be an object on the chip's heap.
