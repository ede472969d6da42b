"""Stands in for `json` and `binascii`: it calls the real modules, and charges virtual time for their work."""

import binascii
import json
from typing import Any

from zvonek_tools.virtual import costs, protocol
from zvonek_tools.virtual.micropython import clock


def crc32(data: Any, before: int = 0) -> Any:
    _charge(len(data), costs.CRC_PER_BYTE)
    return binascii.crc32(data, before)


def loads(text: Any) -> Any:
    _charge(len(text), costs.JSON_PER_BYTE)
    return json.loads(text)


def load(stream: Any) -> Any:
    return loads(stream.read())


def dumps(value: object, separators: Any = None) -> str:
    text = json.dumps(value, separators=separators)
    _charge(len(text), costs.JSON_PER_BYTE)
    return text


def _charge(size: int, each: int) -> None:
    clock.stall(protocol.NATIVE, clock.microseconds(size * each), size)
