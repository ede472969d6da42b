"""The checks that come before a chip is erased: of the MicroPython image, and of what the device says it is."""

import random
import ssl
from contextlib import nullcontext

import pytest
import trustme

from support.standin_rom import ADDRESS, firmware_image
from zvonek_tools.device import image
from zvonek_tools.device.runtime import Runtime
from zvonek_tools.errors import ZvonekError

GOOD = firmware_image()
APPLICATION = 0x10000 - ADDRESS["esp32"]


def read(tmp_path, content, chip="esp32"):
    (tmp_path / "image.bin").write_bytes(content)
    return image.read(tmp_path / "image.bin", chip)


def flipped(position):
    return GOOD[:position] + bytes([GOOD[position] ^ 0x10]) + GOOD[position + 1 :]


@pytest.mark.parametrize("chip", ADDRESS)
def test_an_image_goes_to_its_chips_address(tmp_path, chip):
    assert read(tmp_path, firmware_image(chip), chip).address == ADDRESS[chip]


BAD = {
    "empty": (b"", "not an ESP32 firmware image"),
    "web page": (b"<!doctype html><title>Not found</title>", "not an ESP32 firmware image"),
    "other chip": (firmware_image("esp32s3"), "made for ESP32-S3, not for ESP32"),
    "application only": (GOOD[APPLICATION:], "no partition table"),
    "bit in the bootloader": (flipped(40), "damaged"),
    "bit in the application": (flipped(len(GOOD) - 500), "damaged"),
    "other firmware": (firmware_image(banner=b"Arduino"), "is not MicroPython"),
    "too old": (firmware_image(banner=b"MicroPython v1.9.4 on 2018-05-11"), "is MicroPython 1.9.4"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_image_is_refused_with_its_cause(tmp_path, case):
    content, complaint = BAD[case]
    with pytest.raises(ZvonekError, match=complaint):
        read(tmp_path, content)


def test_every_cut_and_every_changed_application_header_is_refused(tmp_path):
    cuts = [*random.Random(3).sample(range(len(GOOD)), 60), *range(APPLICATION, APPLICATION + 40)]
    cuts += range(len(GOOD) - 50, len(GOOD))
    for content in [*(GOOD[:cut] for cut in cuts), *(flipped(APPLICATION + at) for at in range(32))]:
        with pytest.raises(ZvonekError):
            read(tmp_path, content)


def runtime(name="micropython", release="1.27.0", bytecode=6, platform="esp32", machine=""):
    return Runtime(name, release, bytecode, platform, machine, "00", has_files=True)


@pytest.mark.parametrize(
    ("platform", "machine", "chip"),
    [
        ("esp32", "Generic ESP32 module with SPIRAM with ESP32", "esp32"),
        ("esp32", "Generic ESP32 module with ESP32-D2WD", "esp32"),
        ("esp32", "TinyPICO with ESP32-PICO-D4", "esp32"),
        ("esp32", "Generic ESP32S3 module with Octal-SPIRAM with ESP32S3", "esp32s3"),
        ("esp32", "TinyS3 with ESP32-S3-FN8", "esp32s3"),
        ("esp32", "LOLIN_S2_MINI with ESP32-S2FN4R2", "esp32s2"),
        ("esp32", "ESP32C3 module with ESP32C3", "esp32c3"),
        ("rp2", "Raspberry Pi Pico with RP2040", "rp2"),
    ],
)
def test_the_chip_is_read_from_the_builds_name(platform, machine, chip):
    assert runtime(platform=platform, machine=machine).chip == chip


def test_which_interpreters_will_do():
    assert not any(runtime(release=release).fault for release in ("1.26.0", "1.29.0-preview", "1.100.1"))
    assert all(runtime(release=release).fault for release in ("1.9.4", "1.25.0"))
    assert "circuitpython" in runtime(name="circuitpython", release="9.2.1").fault
    assert "bytecode" in runtime(release="2.0.0", bytecode=7).fault


@pytest.mark.parametrize("is_trusted", [True, False])
def test_the_download_goes_by_the_systems_certificates_and_not_by_pythons(site, tmp_path, monkeypatch, is_trusted):
    """Python is left with no certificates of its own, like python.org's build for macOS."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    (authority if is_trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "system.pem")
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(tmp_path / "system.pem")])
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(variable, str(tmp_path / "none"))
    site.serve_by_https(context)
    (site.folder / image.file_name("esp32")).write_bytes(GOOD)
    with nullcontext() if is_trusted else pytest.raises(ZvonekError, match="CERTIFICATE_VERIFY_FAILED"):
        assert image.download("esp32").content == GOOD
