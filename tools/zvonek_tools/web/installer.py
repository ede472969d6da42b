"""The files that the page's installer fetches on demand: libraries, flashing rules, images, wiring and cases."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from esptool.targets import CHIP_DEFS

from zvonek_tools.boards import Board, diagram
from zvonek_tools.boards.chips import CHIPS
from zvonek_tools.case.files import case_files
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
        **{f"wiring/{board.name}.svg": partial(_wiring, board) for board in choice},
    }


def optional_parts(choice: Sequence[Board], images: Mapping[str, bytes]) -> OnDemand:
    """The MicroPython images and the cases, which are optional because a download may fail or a board fit no case.

    `images` are those that the user supplied, by chip.
    """
    chips = sorted({board.chip for board in choice})
    return {
        **{f"install/micropython/{chip}.bin": partial(_image, chip, images) for chip in chips},
        **{f"cases/{board.name}.zip": partial(_case, board) for board in choice},
    }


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


def _wiring(board: Board) -> bytes:
    return diagram.draw(board).encode()


def _case(board: Board) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in case_files(board).items():
            # The entries have a fixed date, so that two exports are identical.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
