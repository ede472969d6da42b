"""The stand-in's ROM bootloader (esp32-mock-bootloader, in a thread), and firmware images for it."""

import hashlib
import random
import socket
import struct
import threading
from functools import reduce
from operator import xor

from esp32_mock_bootloader.server import BootloaderConnection, FlashImage, handle_client

SYNC = b"\xc0\x00\x08\x24\x00"
ADDRESS = {"esp32": 0x1000, "esp32s3": 0, "esp32c3": 0}

_CHIP_ID = {"esp32": 0, "esp32s3": 9, "esp32c3": 5}


class Flash(FlashImage):
    erasures = 0

    def erase_all(self):
        self.erasures += 1
        super().erase_all()


class Rom:
    """One session of the bootloader, from one reset to the next."""

    def __init__(self, chip, flash):
        self.socket, their_end = socket.socketpair()
        self.at_work = False
        self._stop = threading.Event()
        arguments = BootloaderConnection(sock=their_end), self._stop, chip
        options = {"flash": flash, "exit_on_disconnect": True}
        self._thread = threading.Thread(target=handle_client, args=arguments, kwargs=options, daemon=True)
        self._thread.start()

    def receive(self, data):
        self.at_work |= SYNC not in data
        self.socket.sendall(data)

    def stop(self):
        self._stop.set()
        self.socket.close()
        self._thread.join()


def firmware_image(chip="esp32", banner=b"MicroPython v1.27.0 on 2025-12-09"):
    """Return an image with no code, laid out like MicroPython's: bootloader, partitions and application."""
    partitions = [(1, 2, 0x9000, 0x6000, b"nvs"), (1, 1, 0xF000, 0x1000, b"phy"), (0, 0, 0x10000, 0x1F0000, b"factory")]
    table = b"".join(struct.pack("<2sBBII16sI", b"\xaa\x50", *partition, 0) for partition in partitions)
    bootloader = _program(chip, bytes(64)).ljust(0x8000 - ADDRESS[chip], b"\xff")
    application = _program(chip, banner.ljust(64, b"\0") + random.Random(1).randbytes(20_000))
    return bootloader + table.ljust(0x8000, b"\xff") + application


def _program(chip, segment):
    header = struct.pack("<BBBBI", 0xE9, 1, 2, 0x20, 0x40080000)
    header += struct.pack("<B3xHBHH4xB", 0xEE, _CHIP_ID[chip], 0, 0, 0xFFFF, 1)
    body = header + struct.pack("<II", 0x3FFB0000, len(segment)) + segment
    body += bytes(15 - len(body) % 16) + bytes([reduce(xor, segment, 0xEF)])
    return body + hashlib.sha256(body).digest()
