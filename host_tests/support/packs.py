"""Reads a pack of pictures or texts on the host."""

import struct
import zlib


def unpacked(pack):
    count = struct.unpack_from("<H", pack)[0]
    index = struct.iter_unpack("<26sIH", pack[2 : 2 + 32 * count])
    streams = {name.decode().strip(): (pack[at], pack[at + 1 : at + length]) for name, at, length in index}
    return {name: zlib.decompress(data, -9) if deflated else data for name, (deflated, data) in streams.items()}
