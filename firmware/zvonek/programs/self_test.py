"""The program that runs the self-test, when it is chosen in the options."""

from zvonek.context import Context
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow
from zvonek.scenes.selftest import SelfTest


def flow(context: Context) -> Flow[Request]:
    yield SelfTest(context)
    return requests.home()
