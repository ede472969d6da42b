"""A stand-in for an ESP32 board on a USB cable: real MicroPython and a mock ROM bootloader behind a pty.

    with StandIn(folder) as device:
        main(["flash", "--port", device.port])

On entering, the folder's files go into a littlefs image and the device boots. Leaving cuts the power and writes the
device's files back to the folder, so that the virtual board can boot them. The stand-in itself has no
working pins.

A pty has no DTR and RTS. In this process, pyserial is patched to pass them to `Lines`. esptool runs in a process of its
own, so its first sync frame is taken as the reset into the bootloader, and the next Ctrl-C as the reset out of it.
"""

import os
import pty
import re
import select
import tempfile
import threading
import tty
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest import mock

import serial

from support import standin_flash
from support.standin_lines import Lines
from support.standin_repl import Repl
from support.standin_rom import ADDRESS, SYNC, Flash, Rom

_MACHINES = {
    "esp32c3": "ESP32C3 module with ESP32C3",
    "esp32": "Generic ESP32 module with ESP32",
    "esp32s3": "Generic ESP32S3 module with ESP32S3",
}
_ROM_LOG = b"rst:0xc (SW_CPU_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\nentry 0x400805a8\r\n"


class StandIn:
    """The simulated board. Its keyword arguments set the state in which it starts.

    release:     This is its MicroPython version, or None for a blank chip.
    blocks:      This is the file system's size, in blocks of 4096 bytes.
    asleep:      It ignores all input until it is reset.
    dead:        It ignores all input, even after a reset.
    damaged:     Its file system does not mount.
    has_pins:    Its pins and buses accept anything, and its main.py counts as running well until Ctrl-C.
    own_usb:     See `Lines`.
    unplug_when: This is called after each read from the cable. Once it returns true, the cable and the power are gone.
    ready_after: Entering the context waits until the device has printed these bytes.
    """

    def __init__(
        self,
        folder,
        *,
        chip="esp32",
        release="1.27.0",
        mac="246f28000001",
        blocks=512,
        asleep=False,
        dead=False,
        damaged=False,
        has_pins=False,
        own_usb=False,
        unplug_when=lambda device: False,
        ready_after=b"",
    ):
        self.folder, self.chip, self.release = Path(folder), chip, release
        self.flash = Flash()
        self.received = bytearray()
        self._settings = {"machine": _MACHINES[chip], "platform": "esp32", "mac": mac, "blocks": blocks}
        self._settings["has_pins"] = has_pins
        self._asleep, self._dead, self._damaged, self._unplug_when = asleep, dead, damaged, unplug_when
        self._repl = self._rom = self._failure = None
        self._erasures_seen = 0
        self._ready_after, self._sent = ready_after, bytearray()
        self._ready, self._reset_asked, self._leaving, self._off = (threading.Event() for _ in range(4))
        self.lines = Lines(self._reset_asked.set, self._pull_boot_pin, own_usb)
        # This counts how often DTR pulled GPIO 0, the menu button, low while a program was running.
        self.menu_presses = 0

    def __enter__(self):
        with ExitStack() as stack:
            self._image = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "vfs.bin"
            files = standin_flash.read_folder(self.folder)
            self._boots_slowly = self._damaged or "boot.py" in files  # Such a device may never reach main.py.
            image = standin_flash.pack(files, self._settings["blocks"])
            self._image.write_bytes(bytes(len(image)) if self._damaged else image)
            self._cable, far_end = pty.openpty()
            stack.callback(os.close, far_end)
            tty.setraw(far_end)
            os.set_blocking(self._cable, False)
            self.port = os.ttyname(far_end)
            stack.enter_context(self._wired_lines())
            thread = threading.Thread(target=self._live, daemon=True)
            thread.start()
            stack.callback(thread.join)
            stack.callback(self._leaving.set)
            assert self._ready.wait(30), "the stand-in did not boot"
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        with self._stack:
            self._leaving.set()
            self._off.wait()
            standin_flash.write_folder(self.folder, self.files())
        if self._failure:
            raise self._failure

    def files(self):
        """Return the device's files, as a map from each relative path to its bytes, or to None for a folder."""
        return {} if self.flash.erasures > self._erasures_seen else standin_flash.unpack(self._image.read_bytes())

    def _wired_lines(self):
        def wired(name, effect):
            real = getattr(serial.Serial, name)
            return lambda port: effect(port) if port.port == self.port else real(port)

        real_close = serial.Serial.close

        def close(port):
            if port.is_open:
                self.lines.close_port()
            real_close(port)

        return mock.patch.multiple(
            serial.Serial,
            _update_dtr_state=wired("_update_dtr_state", lambda port: self.lines.write_dtr(port.dtr, port.rts)),
            _update_rts_state=wired("_update_rts_state", lambda port: self.lines.write_rts(port.dtr, port.rts)),
            close=wired("close", close),
        )

    def _pull_boot_pin(self):
        repl = self._repl
        self.menu_presses += bool(repl and not repl.is_at_raw_prompt)

    def _live(self):
        try:
            if not self._asleep:
                self._reset()
            while not self._leaving.is_set() and not self._unplug_when(self):
                self._serve()
        except Exception as error:
            self._failure = error
        finally:
            self._halt()
            os.close(self._cable)
            self._ready.set()
            self._off.set()

    def _serve(self):
        if self._reset_asked.is_set():
            self._reset_asked.clear()
            self._reset()
        repl, rom = self._repl, self._rom
        if not repl:
            self._ready.set()
        sources = [self._cable, *([repl.output, repl.events] if repl else []), *([rom.socket] if rom else [])]
        ready = select.select(sources, [], [], 0.01)[0]
        if repl and repl.output in ready:
            if (data := repl.transmit()) is not None:
                self._send(data)
            else:
                self._halt()
                self._send(b"MPY: soft reboot\r\n")
                self._start(raw=repl.raw)
        elif repl and repl.events in ready:
            event = repl.next_event()
            if event == b"R":
                self._reset()
            elif not self._ready_after and (event != b"S" or self._boots_slowly):
                self._ready.set()
        elif rom and rom.socket in ready:
            self._send(rom.socket.recv(4096))
        elif self._cable in ready:
            self._receive(os.read(self._cable, 4096))

    def _receive(self, data):
        self.received += data
        if self._dead:
            return
        if data.startswith(SYNC) and (not self._rom or self._rom.at_work):
            if not (self.lines.boot_wired or self.lines.boot_held or self.lines.in_bootloader):
                return
            self._halt()
            self._rom = Rom(self.chip, self.flash)
        elif self._rom and data.startswith(b"\r\x03\r\x01"):
            self._reset()
            return
        if listener := self._rom or self._repl:
            listener.receive(data)

    def _send(self, data):
        """Send data to the host. Like a UART, drop it if nobody reads it soon."""
        self._sent += data
        if self._ready_after and self._ready_after in self._sent:
            self._ready.set()
        while data and select.select([], [self._cable], [], 0.5)[1]:
            with suppress(BlockingIOError):
                data = data[os.write(self._cable, data) :]

    def _reset(self):
        self._halt()
        if self._dead:
            return
        if self.flash.erasures > self._erasures_seen:
            self._erasures_seen = self.flash.erasures
            banner = re.search(rb"MicroPython v(\S+) on", self.flash.data)
            self.release = banner[1].decode() if banner and self.flash.data[ADDRESS[self.chip]] == 0xE9 else None
            self._image.write_bytes(standin_flash.pack({"boot.py": b"# runs at boot\n"}, self._settings["blocks"]))
        self._send(_ROM_LOG)
        if self.release and not self.lines.in_bootloader:
            self._start(raw=False)

    def _start(self, *, raw):
        self._repl = Repl(self._image, self._settings | {"release": self.release}, raw=raw)

    def _halt(self):
        for part in filter(None, (self._repl, self._rom)):
            part.stop()
        self._repl = self._rom = None
