"""Makes sure that a device runs a suitable MicroPython. Every possible check is made before the chip is erased."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from zvonek_tools.boards import Board
from zvonek_tools.device import bootloader, image, ports, rescue
from zvonek_tools.device.console import confirm_erasing, say
from zvonek_tools.device.files import Files
from zvonek_tools.device.identity import Identity, Wishes
from zvonek_tools.device.link import Link, NoAnswer
from zvonek_tools.device.runtime import Runtime, check_chip, chip_title
from zvonek_tools.errors import ZvonekError

FIRST_BOOT_TIME = 60.0  # In these seconds MicroPython formats its file system, and a chip's own USB port reappears.

SMALLEST_FLASH = 4  # This is in megabytes, of which MicroPython keeps the first two for itself.


@dataclass(frozen=True)
class Request:
    wishes: Wishes
    port: str | None
    image_file: Path | None
    may_erase: bool


@contextmanager
def micropython(request: Request) -> Iterator[tuple[Link, Runtime]]:
    """A link to a suitable MicroPython, installed first if need be."""
    port = request.port or ports.find()
    if link := _answering(port):
        with link:
            runtime = Runtime.of(link)
            if not runtime.fault:
                if request.image_file:
                    say(f"The device's MicroPython will do, so {request.image_file} is not needed.")
                yield link, runtime
                return
            firmware = _prepare_unsuitable(link, runtime, request)
        _check_hardware(port, firmware.chip)
    else:
        firmware = _prepare_blank(port, request)

    bootloader.erase_and_write(port, firmware)
    with _after_first_boot(request.port) as link:
        runtime = Runtime.of(link)
        if runtime.fault:
            raise ZvonekError(f"{runtime.fault} That is after installing it; give another image with --micropython.")
        yield link, runtime


def _agreed_image(request: Request, board: Board, warning: str) -> image.Image:
    """Ask before erasing, and return the image. A given file is checked first, but a download waits for consent."""
    given = _image(request.image_file, board.chip) if request.image_file else None
    confirm_erasing(f"{warning}\nIt then gets the games for: {board.title}.", agreed=request.may_erase)
    return given or _image(None, board.chip)


def _image(file: Path | None, chip: str) -> image.Image:
    try:
        return image.read(file, chip) if file else image.download(chip)
    except ZvonekError as error:
        raise ZvonekError(f"{error} Nothing was erased.") from error


def _answering(port: str) -> Link | None:
    try:
        return Link(port)
    except NoAnswer:
        return None


def _check_hardware(port: str, wanted: str) -> None:
    chip = bootloader.probe(port)
    check_chip(chip.name, wanted)
    if chip.flash_megabytes is not None and chip.flash_megabytes < SMALLEST_FLASH:
        raise ZvonekError(
            f"The board has {chip.flash_megabytes} MB of flash, and MicroPython with the games needs "
            f"{SMALLEST_FLASH} MB. Nothing was erased. Use another board."
        )


def _prepare_blank(port: str, request: Request) -> image.Image:
    board, _ = request.wishes.for_device(Identity())
    _check_hardware(port, board.chip)
    warning = (
        f"No MicroPython answers on this {chip_title(board.chip)}. "
        "Installing it erases whatever program and files the chip holds, for good."
    )
    return _agreed_image(request, board, warning)


def _prepare_unsuitable(link: Link, runtime: Runtime, request: Request) -> image.Image:
    """Ask before erasing, get the image and rescue the files, while the old interpreter still answers."""
    found = Identity.of(link) if runtime.has_files else Identity(may_have_games=True)
    board, _ = request.wishes.for_device(found)
    check_chip(runtime.chip, board.chip)
    fate = "its files are copied to this computer first and put back" if runtime.has_files else "its files are lost"
    firmware = _agreed_image(request, board, f"{runtime.fault} Installing MicroPython erases the chip; {fate}.")
    if runtime.has_files:
        rescued, unreadable = rescue.read_all(Files(link))
        if unreadable:
            confirm_erasing(f"These cannot be read and will be lost: {', '.join(unreadable)}", agreed=request.may_erase)
        rescue.keep(rescued | found.files(), runtime.serial_number)
    return firmware


def _after_first_boot(port: str | None) -> Link:
    """Reconnect after the installation. An ESP32-S3's own USB port vanishes, and may come back under another name."""
    deadline = time.monotonic() + FIRST_BOOT_TIME
    while time.monotonic() < deadline:
        try:
            return Link(port or ports.find(), booting=True)
        except ZvonekError:
            time.sleep(0.5)
    raise ZvonekError(
        "MicroPython is installed, but does not answer yet. "
        "Press the board's reset button (EN or RST), and run the command again; the port may have a new name."
    )
