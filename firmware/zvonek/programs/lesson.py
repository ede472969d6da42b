"""The program that runs one game's lesson."""

from zvonek import games
from zvonek.context import Context
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow


def flow(context: Context, game: str, button: int) -> Flow[Request]:
    """`button` is the button that chose the lesson."""
    yield games.lesson_class(game)(context, button)
    return requests.home(game)
