"""The part of the menus' flow that follows a power-on, until the handheld has passed its self-test."""

from zvonek.context import Context
from zvonek.scene import Flow
from zvonek.scenes.language import Language
from zvonek.scenes.selftest import SelfTest


def first_start(context: Context) -> Flow[None]:
    """If the power is cut during the self-test, as it is to mend a wire, the next start comes back to it."""
    settings = context.settings
    if not settings.language:
        settings.data["untested"] = True
        yield Language(context)
    yield SelfTest(context)
    del settings.data["untested"]
    settings.save()
