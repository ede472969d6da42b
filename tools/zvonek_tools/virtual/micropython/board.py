"""Wires the board up, puts its modules in place of the interpreter's, and runs the firmware."""

import binascii
import builtins
import json
import os
import random
import sys
from array import array
from typing import Any, Callable

import deflate
import framebuf
import micropython
import vfs

from zvonek_tools.virtual import costs, protocol
from zvonek_tools.virtual.micropython import (
    buses,
    clock,
    codecs,
    console,
    drawing,
    flash,
    gpio,
    heap,
    inflate,
    lights,
    log,
    power,
    ticks,
)
from zvonek_tools.virtual.micropython.clock import pads

_FILE_CALLS = ("getcwd", "ilistdir", "listdir", "mkdir", "remove", "rename", "rmdir", "stat", "statvfs")
_AS_THEY_ARE = ("const", "schedule")
_real_import = builtins.__import__
_real_path = list(sys.path)
_any_vfs: Any = vfs  # The ESP32's type stubs have no VfsPosix, and no mount() that lists the mounts.
_offered: dict[str, Any] = {}
random_bytes_drawn = 0

scope: dict[str, Any] = {"__name__": "__main__"}  # These are main.py's globals.


def power_on(hardware: dict[str, Any], files: str, storage: str, mount: Any = vfs.mount) -> None:
    """Set up the hardware and the stand-in modules. After this, only the firmware's files can be opened or imported."""
    clock.set_speed(costs.START_MHZ)
    gpio.power_on(hardware["chip"])
    _wire(hardware)
    ticks.start_at(hardware["start_ms"])
    random.seed(hardware["seed"])
    _replace_modules()
    _offer("vfs", vfs, ("umount",), mount=mount)
    setattr(builtins, "__import__", _import)  # noqa: B010 (the type checker refuses to assign a function)
    drive: Any = flash.Flash(files, storage)
    vfs.umount("/")
    mount(drive, "/")
    sys.path.clear()
    sys.path.append("")
    del sys.modules["typing"]  # The board's own copy would hide a build that forgot to include `typing`.


def forget_the_firmware() -> None:
    """Imitate a soft reset by dropping the firmware's modules, globals and mounts.

    This is for the browser, which cannot fork a fresh interpreter.
    """
    for name in list(sys.modules):
        if name.partition(".")[0] in ("zvonek", "typing"):
            del sys.modules[name]
    for _, folder in _any_vfs.mount():
        if folder != "/":
            vfs.umount(folder)
    sys.path[:] = [""]
    scope.clear()
    scope["__name__"] = "__main__"


def power_off() -> None:
    """Gives the interpreter back its own modules and files. Importing this module again then makes a new board."""
    setattr(builtins, "__import__", _real_import)  # noqa: B010
    for _, folder in _any_vfs.mount():
        vfs.umount(folder)
    vfs.mount(_any_vfs.VfsPosix(), "/")
    sys.path[:] = _real_path
    sys.modules.clear()


def run(firmware: Callable[[], object]) -> int:
    """Runs until the firmware ends, and gives the state that it ended in."""
    try:
        firmware()
    except SystemExit:
        _soft_reset()
        return protocol.SOFT_RESETTING
    except power.Restart:
        return protocol.RESTARTED
    except KeyboardInterrupt as error:
        return _report(error, protocol.INTERRUPTED)
    except log.Refusal as error:
        return _report(error, protocol.REFUSED)
    except Exception as error:
        return _report(error, protocol.CRASHED)
    return protocol.RETURNED


def unlock_heap() -> int:
    """Undo every nested lock on the heap, and return how many there were."""
    micropython.heap_lock()  # Lock once more first, because unlocking a heap that is not locked would break it.
    locks = 0
    while micropython.heap_unlock():
        locks += 1
    return locks


# These tuples are made once. Made in each call of `plain`, they would fragment the heap with garbage, and leave no
# block large enough for a long answer.
_SEQUENCES = (list, tuple, set, bytes, bytearray, memoryview, array, range)
_SCALARS = (bool, int, float, str)


def plain(value: Any) -> Any:
    """Convert a value to what JSON can carry. Any other object becomes its repr."""
    if isinstance(value, _SEQUENCES):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    return value if value is None or isinstance(value, _SCALARS) else repr(value)


def _soft_reset() -> None:
    """Do to the hardware what the chip's soft reset does. The transport then starts main.py afresh."""
    unlock_heap()
    print("MPY: soft reboot")
    for pad in pads:
        if pad:
            pad.handler, pad.trigger, pad.latched = None, 0, False
            pad.stop_pwm()
    clock.pass_soft_reset()
    power.cause_of_reset = power.SOFT_RESET


def _report(error: BaseException, state: int) -> int:
    unlock_heap()
    sys.print_exception(error)
    return state


def _wire(hardware: dict[str, Any]) -> None:
    display = hardware["display"]
    buses.display = display if hardware["panel_fitted"] else {}
    buses.least_divider = 3 if hardware["glass"]["controller"] == "st7735" else 2
    for number in hardware["external_pullups"]:
        pads[number].pulled_up = True
    # The M5Stack's later panels need inversion, and can be recognized because they pull the reset line up.
    if display.get("invert") == "auto":
        pads[display["rst"]].pulled_up = hardware["glass"]["inverted"]
    for number in hardware["buttons"]:
        pads[number].button = True
        pads[number].pressed = number in hardware["held"]
    _report_changes(display.get("rst"), protocol.RESET, 1, lambda pad: int(pad.level != 0))
    _report_changes(display.get("light"), protocol.LIGHT, 0, gpio.Pad.duty)
    _report_changes(hardware["speaker"], protocol.TONE, 0, _tone_of)
    lights.data_pin = hardware["lights"]
    power.battery = hardware["battery"]
    if power.battery:
        power.battery_mv = int(hardware["battery_mv"] / power.battery["divider"])
    for pad in pads:
        if pad:
            pad.settle()


def _tone_of(pad: gpio.Pad) -> int:
    return pad.pwm_hz | pad.pwm_duty >> 6 << protocol.DUTY_SHIFT if pad.pwm_hz and 0 < pad.pwm_duty < 65535 else 0


def _report_changes(number: int | None, kind: int, at_first: int, measure: Callable[[gpio.Pad], int]) -> None:
    if number is not None:
        pad = pads[number]
        pad.measure, pad.reports_as, pad.reported = measure, kind, at_first


def _urandom(size: int) -> bytes:
    global random_bytes_drawn
    clock.spend(costs.SETUP)
    random_bytes_drawn += size
    data = bytearray(size)
    for i in range(size):
        data[i] = random.getrandbits(24) >> 16
    return bytes(data)


def _replace_modules() -> None:
    _offer("time", ticks, ticks.EXPORTS)
    _offer("sys", sys, ("exit", "implementation", "modules", "path", "print_exception"), stdin=console.stdin)
    _offer("select", console, ("POLLIN",), poll=console.Poll)
    _offer("gc", heap, heap.EXPORTS)
    _offer("micropython", micropython, _AS_THEY_ARE, heap_lock=heap.heap_lock, heap_unlock=heap.heap_unlock)
    _offer("os", os, _FILE_CALLS, urandom=_urandom)
    _offer("json", json, ("dump",), dumps=codecs.dumps, load=codecs.load, loads=codecs.loads)
    _offer("binascii", binascii, ("a2b_base64", "b2a_base64", "hexlify", "unhexlify"), crc32=codecs.crc32)
    _offer("framebuf", framebuf, drawing.FORMATS, FrameBuffer=drawing.FrameBuffer)
    _offer("deflate", deflate, inflate.FORMATS, DeflateIO=inflate.DeflateIO)
    _offer("esp32", power, (), HEAP_DATA=4, idf_heap_info=heap.untaken)
    _offer(
        "machine",
        power,
        ("ADC", "RTC", "SOFT_RESET", "freq", "lightsleep", "mem32", "reset", "reset_cause", "soft_reset"),
        Pin=gpio.Pin,
        PWM=gpio.PWM,
        SPI=buses.SPI,
        I2C=buses.I2C,
        bitstream=lights.bitstream,
    )


def _offer(name: str, source: object, names: tuple[str, ...], **more: object) -> None:
    """Install a stand-in module. It is really a class, in which the firmware finds the given names and no others."""
    for each in names:
        more[each] = getattr(source, each)
    module: Any = type(name, (), more)
    sys.modules[name] = _offered[name] = module


def _import(name: str, here: Any = None, local: Any = None, names: Any = None, level: int = 0) -> Any:
    """Prefer the stand-ins. While sys.path is empty, the interpreter would skip sys.modules and use its built-ins."""
    return _offered.get(name) or _real_import(name, here, local, names, level)
