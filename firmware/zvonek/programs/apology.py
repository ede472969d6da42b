"""The program that follows an error: it says sorry, and then goes on from the stored files as after a power cut."""

from zvonek.context import Context
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow
from zvonek.scenes.sorry import Sorry


def flow(context: Context, waits_for_a_press: bool) -> Flow[Request]:
    context.board.panel.wake()  # The error may have come while the panel slept, or in the middle of a command.
    yield Sorry(context, waits_for_a_press)
    return requests.power_on()
