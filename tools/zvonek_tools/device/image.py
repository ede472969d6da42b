"""MicroPython's firmware image: where it comes from, and the checks that it passes before a chip is erased."""

import http.client
import os
import re
import ssl
import struct
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import truststore

from zvonek_tools.device.console import progress
from zvonek_tools.device.runtime import OLDEST, chip_title, too_old
from zvonek_tools.errors import ZvonekError

SITE_VARIABLE = "ZVONEK_FIRMWARE_URL"
STALL_TIME = 20.0  # seconds

_SITE = "https://micropython.org/resources/firmware"
_RELEASE = "20251209-v1.27.0"
_BUILDS = {"esp32": "ESP32_GENERIC", "esp32s3": "ESP32_GENERIC_S3", "esp32c3": "ESP32_GENERIC_C3"}
_LARGEST = 16 << 20  # No supported board has a larger flash chip.
_PARTITION_TABLE = 0x8000
_PARTITION = struct.Struct("<2sBxI24x")  # magic, type, address


@dataclass(frozen=True)
class Image:
    chip: str
    address: int
    content: bytes


def read(path: Path, chip: str) -> Image:
    with path.open("rb") as file:
        return _checked(file.read(_LARGEST + 1), chip, str(path))


def file_name(chip: str) -> str:
    return f"{_BUILDS[chip]}-{_RELEASE}.bin"


def official_url(chip: str) -> str:
    return f"{_SITE}/{file_name(chip)}"


def download(chip: str) -> Image:
    url = f"{(os.environ.get(SITE_VARIABLE) or _SITE).rstrip('/')}/{file_name(chip)}"
    content = bytearray()
    # Use the system's certificates, because python.org's Python for macOS has none of its own.
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with (
            urllib.request.urlopen(url, timeout=STALL_TIME, context=trusted) as reply,
            progress("Downloading MicroPython") as report,
        ):
            size = int(reply.headers.get("Content-Length", 0))
            while len(content) <= _LARGEST and (block := reply.read1(1 << 16)):
                content += block
                report(len(content) / (size or _LARGEST))
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise ZvonekError(f"Could not download {url}: {error}. {_cure(chip)}") from error
    return _checked(bytes(content), chip, url)


def _checked(content: bytes, chip: str, source: str) -> Image:
    from esptool.targets import CHIP_DEFS  # esptool is slow to import, and most runs install nothing.

    image = Image(chip, CHIP_DEFS[chip].BOOTLOADER_FLASH_OFFSET, content)
    if fault := _fault(image, {rom.IMAGE_CHIP_ID: name for name, rom in CHIP_DEFS.items() if name != "esp8266"}):
        raise ZvonekError(f"{source} {fault}. {_cure(chip)}")
    return image


def _fault(image: Image, chip_names: dict[int, str]) -> str | None:
    content = image.content
    if not content.startswith(b"\xe9") or not 24 <= len(content) <= _LARGEST:
        return "is not an ESP32 firmware image"
    made_for = chip_names.get(int.from_bytes(content[12:14], "little"), "another chip")
    if made_for != image.chip:
        return f"is made for {chip_title(made_for)}, not for {chip_title(image.chip)}"
    application = _application_address(content[_PARTITION_TABLE - image.address :])
    if application is None:
        return "has no partition table: it is cut short, or only the application (.app-bin)"
    if not (_is_whole(content, image.chip) and _is_whole(content[application - image.address :], image.chip)):
        return "is damaged or cut short"
    if b"MicroPython" not in content:
        return "is not MicroPython"
    banner = re.search(rb"MicroPython v(\d+\.\d+[\w.-]*) on ", content)  # A private build may name no version.
    if banner and too_old(release := banner[1].decode()):
        return f"is MicroPython {release}, and the games need {OLDEST[0]}.{OLDEST[1]} or later"
    return None


def _application_address(table: bytes) -> int | None:
    while len(table) >= _PARTITION.size:
        magic, kind, address = _PARTITION.unpack_from(table)
        if magic != b"\xaa\x50":
            break
        if kind == 0:
            return int(address)
        table = table[_PARTITION.size : 0xC00]
    return None


def _is_whole(program: bytes, chip: str) -> bool:
    """Whether the bootloader or application at the start of these bytes matches its own checksum and SHA-256."""
    from esptool.bin_image import LoadFirmwareImage

    try:
        parsed = LoadFirmwareImage(chip, program)
    except (RuntimeError, TypeError, struct.error):  # esptool raises one of these, depending on where the image is cut.
        return False
    digest_matches = not parsed.append_digest or parsed.stored_digest == parsed.calc_digest
    return bool(digest_matches and parsed.checksum == parsed.calculate_checksum())


def _cure(chip: str) -> str:
    return f"Get the .bin file from https://micropython.org/download/{_BUILDS[chip]}/ and give it with --micropython."
