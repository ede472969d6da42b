"""Builds the cottage and its garden."""

import gc
from typing import Sequence

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.card import Card
from zvonek.draw.display import Patch
from zvonek.draw.items import Box, Frame
from zvonek.draw.palette import CARD, LAWN, ROOF, SKY, WALL
from zvonek.draw.reveal import Reveal
from zvonek.draw.sprites import Sprite
from zvonek.games.cottage.cards import Pile, Row
from zvonek.games.cottage.figure import Figure, Prop, Slab
from zvonek.games.cottage.signs import Prompt
from zvonek.games.cottage.tabletop import CottageTabletop
from zvonek.rules.cottage import KINDS
from zvonek.ui.flight import Flight
from zvonek.ui.round_winner import RoundWinner
from zvonek.ui.tags import Tags


def set_the_table(context: Context, tags: Tags, rescue: bool) -> CottageTabletop:
    """Build the cottage game's items. `rescue` is False if nobody can grab Jeníček."""
    look, display = assets.layout("cottage"), context.display
    tabletop = CottageTabletop()
    tabletop.tags = tags
    tabletop.reveal = Reveal(display, [look["face"], look["face"]], context.board.buttons.poll)
    kinds = {kind: assets.sprite(kind, look["kind"]) for kind in KINDS}

    garden = tabletop.garden = Box(display, look["garden"], SKY)
    Slab(garden, look["lawn"], LAWN, SKY)
    roof = _build_house(tabletop, garden, kinds)
    # In a layout with a low roof, the pile lies beside the roof instead of on it.
    beneath = roof if look["pile"][0] < roof.x + roof.width else garden
    back = assets.sprite("gingerbread_back", look["back"])
    tabletop.pile = Pile(beneath, look["pile"], back, tags.glyphs)
    tabletop.frame = Frame(garden, look["frame"], SKY)
    tabletop.card = Card(tabletop.frame, look["card"], CARD)
    tabletop.turner_size = look["turner"]
    tabletop.tray = Frame(garden, look["tray"], LAWN)
    tabletop.turned = Row(tabletop.tray, look["turned"], kinds)
    tabletop.prompt = Prompt(garden, look)

    tabletop.places = cast = assets.layout("cast")
    tabletop.witch = _figure(display, cast["witch"], LAWN, "witch")
    tabletop.marenka = _figure(display, cast["marenka"], SKY, "marenka_peeling")
    tabletop.round_winner = RoundWinner(tags, look["winner"])
    tabletop.jenicek = _figure(display, cast["jenicek"], LAWN, "jenicek_waiting")
    tabletop.has_rescue = rescue
    tabletop.flying = Figure(display, look["turned"], kinds[KINDS[0]], ROOF)
    tabletop.flight = Flight(display, back, 0)
    return tabletop


def load_the_rest(tabletop: CottageTabletop) -> None:
    """Load what a table does not show until it is live. A game does so once its table is drawn, to start sooner."""
    from zvonek.ui.progress import Progress

    look = assets.layout("cottage")
    tabletop.progress = Progress(tabletop.garden, look["way"] + [look["walker"]]) if look["walker"] else None
    tabletop.faces = {kind: (_packed(kind, look["face"]),) for kind in KINDS}
    tabletop.prompt.load_basket()
    _add_poses(tabletop.marenka, "marenka_showing", "marenka_running")
    _add_poses(tabletop.door, "door_open")
    _add_poses(tabletop.dove, "dove_coo")
    _add_poses(tabletop.jenicek, "jenicek_frozen")
    tabletop.jenicek.poses.append(assets.large("jenicek_rescued", tabletop.jenicek.height))  # It shows after a race.


def _add_poses(figure: Figure, *names: str) -> None:
    figure.poses += [_packed(name, figure.height) for name in names]


def _packed(name: str, size: int) -> Sprite:
    gc.collect()  # Without the last file's garbage between them, these pictures lie packed.
    return assets.sprite(name, size)


def _build_house(tabletop: CottageTabletop, garden: Box, kinds: dict[str, Sprite]) -> Box:
    """Build the house's items, and return its roof."""
    look = assets.layout("house")

    def part(name: str, ground: int) -> Prop:
        return Prop(garden, look[name], assets.sprite(name, look[name][2]), ground)

    roof = Box(garden, look["roof"], ROOF)
    tabletop.perch = Slab(roof, look["perch"], CARD, ROOF)
    tabletop.perch_step = look["perch_step"]
    tabletop.kinds = []
    x, y, width, height = look["perch"]
    for index, kind in enumerate(KINDS):
        sprite = kinds[kind]
        place = (x + index * tabletop.perch_step + (width - sprite.width) // 2, y + (height - sprite.height) // 2)
        tabletop.kinds.append(Prop(roof, place, sprite, ROOF))
    part("gable_left", SKY)
    part("gable_right", SKY)
    part("ridge", ROOF)

    # The falling card comes before the walls in the painting order, so that it disappears behind them.
    tabletop.slot = part("slot", ROOF)
    tabletop.falling = Figure(garden, look["slot"], kinds[KINDS[0]], ROOF)
    Slab(garden, look["walls"], WALL, LAWN)
    part("eaves", WALL)
    part("window", WALL)
    part("ladder", LAWN)
    tabletop.door = _figure(garden, look["door"], WALL, "door")
    tabletop.dove = _figure(garden, look["dove"], SKY, "dove")
    return roof


def _figure(parent: Patch, place: Sequence[int], ground: int, pose: str) -> Figure:
    return Figure(parent, place, assets.sprite(pose, place[2]), ground)
