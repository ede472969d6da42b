"""The far end of serial.js: a USB bridge between a WebSocket on loopback and the pty of a stand-in.

It is stricter than the stand-in, which any sync frame sends to its bootloader. Here only a reset with GPIO 0 low leads
there, and only another reset leads back.
"""

import json
import threading
from contextlib import contextmanager, suppress

import serial
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

_FRAME_START = 0xC0


class Usb:
    """
    device:     the stand-in that is plugged in
    boot_wired: whether DTR pulls GPIO 0 low, as on most boards
    boot_held:  a finger is on the BOOT button
    garble:     may change what is sent at a given speed
    """

    def __init__(self):
        self.url = ""
        self.device = None
        self.boot_wired, self.boot_held = True, False
        self.garble = lambda data, baud: data
        self.in_bootloader = False

    def plug_in(self, device):
        self.device, self.in_bootloader = device, False

    @contextmanager
    def listening(self):
        with serve(self._carry, "127.0.0.1", 0, compression=None, ping_interval=None) as server:
            self.url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield self

    def _carry(self, socket):
        baud = int(socket.request.path[1:])
        with suppress(OSError, ConnectionClosed), serial.Serial(self.device.port, exclusive=True) as port:
            socket.send("open")
            listener = threading.Thread(target=self._pass_on, args=[port, socket])
            listener.start()
            try:
                for message in socket:
                    if isinstance(message, str):
                        self._set_lines(port, json.loads(message))
                    elif self.in_bootloader == (message[0] == _FRAME_START and message[-1] == _FRAME_START):
                        port.write(self.garble(message, baud))
            finally:
                port.cancel_read()
                listener.join()

    def _pass_on(self, port, socket):
        try:
            while data := port.read(port.in_waiting or 1):
                socket.send(data)
        except (OSError, ConnectionClosed):
            socket.close()

    def _set_lines(self, port, signals):
        was_reset = port.rts and not port.dtr
        port.dtr = signals.get("dataTerminalReady", port.dtr)
        port.rts = signals.get("requestToSend", port.rts)
        if was_reset and not (port.rts and not port.dtr):
            self.in_bootloader = self.boot_held or (self.boot_wired and port.dtr and not port.rts)
