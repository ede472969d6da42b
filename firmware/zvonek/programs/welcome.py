"""The part of the menus' flow that follows a power-on, on a handheld that has a family."""

from zvonek.context import Context
from zvonek.family import Family
from zvonek.moving_in import move_in
from zvonek.scene import Flow


def welcome(context: Context, family: Family, may_greet: bool) -> Flow[None]:
    """The greeting shows at every start until a game has ended after it, so a parent's trial does not use it up."""
    move_in(context, family)
    context.use_photos(family.sound_photos())
    settings = context.settings
    if may_greet and family.greeting and settings.data.get("greets") is True:
        from zvonek.scenes.greeting import Greeting  # Most starts have no greeting, and should not wait for its code.

        if not settings.data.get("greeted"):
            settings.data["greeted"] = True
            settings.save()
        yield Greeting(context, family)
