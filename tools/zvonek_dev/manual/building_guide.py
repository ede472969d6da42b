"""The building guide's pictures. They hold no words, so both languages share them."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from zvonek_tools import boards
from zvonek_tools.case import top
from zvonek_tools.case.assembly import RED, Assembly, assemble
from zvonek_tools.case.components import Kind, Piece
from zvonek_tools.case.pictures import portrait, section
from zvonek_tools.case.render import render

_SIZE = (420, 340)


def _exploded(case: Assembly, lifts: Mapping[Kind, float]) -> list[Piece]:
    """The parts whose kinds are in `lifts`, each raised by that many millimetres."""
    return [
        (solid.translate((0, 0, lifts[part.kind])), colour)
        for part in case.parts
        if part.kind in lifts
        for solid, colour in (*part.pieces, *part.paint)
    ]


def pictures() -> dict[str, Image.Image]:
    case = assemble(boards.load(boards.DEFAULT))
    lid: list[Kind] = ["top", "cover", "display", "button", "menu", "piezo"]
    floor: dict[Kind, float] = {"bottom": 0, "esp32": 0, "connectors": 0, "usb": 0}
    trial = top.trial_piece(case.layout).translate((0, 0, case.layout.height))
    return {
        "ladybird": portrait(case, (480, 440)),
        "test-piece": render([(trial, RED), *_exploded(case, {"display": -45})], _SIZE, 195, 235),
        "display": render(_exploded(case, {"top": 0, "cover": -40, "display": -100}), _SIZE, 195, 225),
        "buttons": render(_exploded(case, dict.fromkeys(lid, 0)), _SIZE, 190, 205),
        "esp32": render(_exploded(case, floor), _SIZE, 20, 35),
        "battery": render(
            _exploded(case, {"bottom": 0, "battery": -50, "door": -110, "door screws": -145}), _SIZE, 200, 230
        ),
        "closing": render(_exploded(case, {**floor, **dict.fromkeys(lid, 60), "screws": -80}), _SIZE, -35, 68),
        "section": section(case, (640, 220)),
    }


def write_pictures(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, picture in pictures().items():
        small = picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        small.save(folder / f"{name}.png", optimize=True)
