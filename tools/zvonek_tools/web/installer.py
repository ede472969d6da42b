"""The files that the page's installer fetches on demand: libraries, flashing rules, images and cures."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from esptool.targets import CHIP_DEFS
from PIL import ImageOps

from zvonek_tools.boards import Board
from zvonek_tools.boards.chips import CHIPS
from zvonek_tools.boards.cures import cures
from zvonek_tools.build import layout_of, stills
from zvonek_tools.device import files, identity, image, install, runtime, sync
from zvonek_tools.errors import ZvonekError
from zvonek_tools.web.parts import OnDemand, library

_LIBRARIES = ("esptool.js", "esptool-licence.txt", "pako-licence.txt", "spark-md5.js")
_CHIP_ID = slice(12, 14)  # These bytes of an image's header name its chip.


def parts(choice: Sequence[Board]) -> OnDemand:
    """The files that the installer cannot work without."""
    return {
        "install/flashing.json": _rules,
        **{f"install/{name}": partial(library, name) for name in _LIBRARIES},
        **{f"install/cures/{board.name}.json": partial(_cures, board) for board in choice},
        **{f"install/cures/{board.name}.png": partial(_splash, board) for board in choice},
    }


def micropython_images(choice: Sequence[Board], given: Mapping[str, bytes]) -> OnDemand:
    """A site may go without these, since a download may fail. `given` are those that the user supplied, by chip."""
    chips = sorted({board.chip for board in choice})
    return {f"install/micropython/{chip}.bin": partial(_image, chip, given) for chip in chips}


def read_images(paths: Iterable[Path]) -> dict[str, bytes]:
    """Read the user's MicroPython images, by chip. Each is checked against the chip that its header names."""
    chips = {CHIP_DEFS[chip].IMAGE_CHIP_ID: chip for chip in CHIPS}
    images = {}
    for path in paths:
        with path.open("rb") as file:
            chip = chips.get(int.from_bytes(file.read(_CHIP_ID.stop)[_CHIP_ID], "little"), next(iter(CHIPS)))
        if chip in images:
            raise ZvonekError(f"{path} is a second image for the {CHIPS[chip].title}; give one for each chip")
        images[chip] = image.read(path, chip).content
    return images


def _rules() -> bytes:
    """The constants and device scripts of `zvonek flash` as JSON, so that the page follows the same rules."""
    chips = {
        chip: {
            "id": CHIP_DEFS[chip].IMAGE_CHIP_ID,
            "address": CHIP_DEFS[chip].BOOTLOADER_FLASH_OFFSET,
            "url": image.official_url(chip),
        }
        for chip in CHIPS
    }
    rules = {
        "agent": files.AGENT.read_text("utf-8"),
        "probe": runtime.PROBE,
        "identify": identity.script(),
        "showSplash": files.AGENT.with_name("show_splash.py").read_text("utf-8"),
        "oldest": runtime.OLDEST,
        "bytecode": runtime.BYTECODE,
        "smallestFlash": install.SMALLEST_FLASH,
        "main": sync.MAIN,
        "draft": files.DRAFT,
        "folder": sync.PACKAGE,
        "boardFile": sync.BOARD,
        "decksFile": sync.DECKS,
        "spareBlocks": sync.SPARE_BLOCKS,
        "saveBlocks": sync.SAVE_BLOCKS,
        "store": sync.STORE,
        "signature": sync.SIGNATURE.decode(),
        "unfinished": sync.UNFINISHED.decode(),
        "chips": chips,
    }
    return json.dumps(rules).encode()


def _image(chip: str, given: Mapping[str, bytes]) -> bytes:
    return given.get(chip) or image.download(chip).content


def _cures(board: Board) -> bytes:
    return json.dumps(cures(board)).encode()


def _splash(board: Board) -> bytes:
    """The start-up picture without most of its black margin, on a square that can be turned."""
    screen, file = stills.splash_screen(layout_of(board)), io.BytesIO()
    picture = screen.crop(screen.getbbox())
    side = max(picture.size)
    ImageOps.expand(ImageOps.pad(picture, (side, side)), side // 8).save(file, "PNG")
    return file.getvalue()
