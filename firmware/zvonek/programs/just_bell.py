"""The program that is only a bell, for real cards or a quiz."""

from zvonek.context import Context
from zvonek.family import Family
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow
from zvonek.scenes.just_bell import JustBell


def flow(context: Context) -> Flow[Request]:
    yield JustBell(context, Family(context))
    return requests.home("just_bell")
