"""The far end of serial.js: a USB cable between a WebSocket on loopback and the pty of a stand-in.

The stand-in enters its bootloader on any sync frame. This cable is stricter: only RTS and DTR, through `Lines`, enter
and leave it. On an S3's own USB port, the bootloader and MicroPython are two devices, and each vanishes as the other
starts.
"""

import json
import threading
from contextlib import contextmanager, suppress

import serial
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

_FRAME_START = 0xC0
_BRIDGE, _SERIAL_JTAG, _MICROPYTHON = "10c4:ea60", "303a:1001", "303a:4001"


class Usb:
    """
    device:     the stand-in that is plugged in
    garble:     may change what is sent at a given speed
    """

    def __init__(self):
        self.url = ""
        self.device = None
        self.garble = lambda data, baud: data
        # The page sees its socket close before this end has released the port, so the next connection must wait.
        self._port_in_use = threading.Lock()

    @property
    def ids(self):
        """The vendor and the product, as the computer sees them now."""
        device = self.device
        if not device.lines.own_usb:
            return _BRIDGE
        runs_micropython = (device.release or device.flash.erasures) and not device.lines.in_bootloader
        return _MICROPYTHON if device.chip == "esp32s3" and runs_micropython else _SERIAL_JTAG

    @contextmanager
    def listening(self):
        with serve(self._carry, "127.0.0.1", 0, compression=None, ping_interval=None) as server:
            self.url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield self

    def _carry(self, socket):
        if socket.request.path == "/ids":
            socket.send(self.ids)
            return
        _, ids, baud = socket.request.path.split("/")
        if ids != self.ids:
            return
        with (
            self._port_in_use,
            suppress(OSError, ConnectionClosed),
            serial.Serial(self.device.port, exclusive=True) as port,
        ):
            socket.send("open")
            listener = threading.Thread(target=self._pass_on, args=[port, socket])
            listener.start()
            try:
                for message in socket:
                    if isinstance(message, str):
                        self._set_lines(port, json.loads(message))
                    elif self.device.lines.in_bootloader == (message[0] == message[-1] == _FRAME_START):
                        port.write(self.garble(message, int(baud)))
                    if ids != self.ids:
                        break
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
        """Set the lines one at a time, DTR first, as Chromium does on Windows.

        They cannot reset an S3's MicroPython.
        """
        for name, line in (("dataTerminalReady", "dtr"), ("requestToSend", "rts")):
            if name in signals and self.ids != _MICROPYTHON:
                setattr(port, line, signals[name])
