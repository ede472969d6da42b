"""The program that shows the record or the shelves, and lets a grown-up clear them."""

from zvonek.context import Context
from zvonek.family import Family
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow, outcome_of
from zvonek.scenes.confirm import Confirm
from zvonek.scenes.options.record import Record
from zvonek.scenes.options.shelf_list import ShelfList
from zvonek.scenes.shelf import Shelf
from zvonek.shelves import Shelves
from zvonek.ui.choices import choice_of


def flow(context: Context, option: str) -> Flow[Request]:
    yield from _show_record(context) if option == "record" else _show_shelves(context, Family(context))
    return requests.options(option)


def _show_record(context: Context) -> Flow[None]:
    key, button = yield from choice_of(Record(context))
    if key and (yield from outcome_of(Confirm(context, "really_clear", "cross", button))):
        context.settings.best_time_ms = 0
        context.settings.save()


def _show_shelves(context: Context, family: Family) -> Flow[None]:
    shelves, key = Shelves(), ""
    while key := (yield from outcome_of(ShelfList(context, family, shelves.filled(), key))):
        if key != "clear":
            yield Shelf(context, family, key, shelves.prizes[key])
            continue
        face, button = yield from choice_of(ShelfList(context, family, shelves.filled(), clears=True))
        if face and (yield from outcome_of(Confirm(context, "really_clear_shelf", face, button))):
            shelves.clear(face)
            shelves.save()
