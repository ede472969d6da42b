"""Reads and writes MicroPython's .mpy files of version 6. Native code is not supported."""

import io
from dataclasses import dataclass

from zvonek_tools.virtual.timing import opcodes

_VERSION = b"M\x06"
_NONE, _STR, _BYTES, _TUPLE = 1, 5, 6, 10


@dataclass
class Instruction:
    opcode: int
    operand: bytes = b""  # These are the encoded operand bytes, except for a jump's distance.
    target: int | None = None  # For a jump, this is the index of the instruction that it leads to.
    line: int = 0

    @property
    def number(self) -> int:
        return _Reader(self.operand).number()


@dataclass
class Function:
    """A compiled function. The body of a module or of a class is compiled as one too."""

    slots: int  # Its locals and its value stack need this many words.
    blocks: int  # Its `try` and `with` blocks are nested this deep.
    flags: int
    positional: int
    keyword_only: int
    defaults: int
    names: list[int]  # Its own name and then its parameters' names are given as indices into `Module.names`.
    cells: bytes
    code: list[Instruction]
    children: list["Function"]
    size: int = 0  # This is its size in bytes in the file that it was read from.


@dataclass
class Module:
    header: bytes
    names: list[str | int]  # An integer stands for a name that is built into every interpreter.
    constants: list[bytes]  # Each constant is kept in its encoded form.
    body: Function

    def name_index(self, name: str) -> int:
        if name not in self.names:
            self.names.append(name)
        return self.names.index(name)


def read(data: bytes) -> Module:
    """Parse an .mpy file. Raise ValueError if it is incomplete, has another version, or holds native code."""
    if not data.startswith(_VERSION):
        raise ValueError("not an .mpy file of version 6")
    reader = _Reader(data)
    header, names, constants = reader.take(4), reader.number(), reader.number()
    return Module(
        header, [reader.name() for _ in range(names)], [reader.constant() for _ in range(constants)], reader.function()
    )


def write(module: Module) -> bytes:
    names = [
        number(name << 1 | 1) if isinstance(name, int) else number(len(name.encode()) << 1) + name.encode() + b"\0"
        for name in module.names
    ]
    counts = number(len(names)) + number(len(module.constants))
    return b"".join([module.header, counts, *names, *module.constants, _function_bytes(module.body)])


def number(value: int, signed: bool = False) -> bytes:
    """Encode a non-negative integer with seven bits to a byte, the highest first. `signed` leaves a sign bit clear."""
    groups = max(1, -(-(value.bit_length() + signed) // 7))
    return bytes(value >> 7 * group & 0x7F | 0x80 * bool(group) for group in reversed(range(groups)))


def tuple_of_nones(length: int) -> bytes:
    return bytes([_TUPLE]) + number(length) + bytes([_NONE]) * length


def is_text(constant: bytes) -> bool:
    return constant[0] in (_STR, _BYTES)


class _Reader(io.BytesIO):
    def take(self, size: int) -> bytes:
        if len(data := self.read(size)) < size:
            raise ValueError("the file ends too soon")
        return data

    def byte(self) -> int:
        return self.take(1)[0]

    def since(self, start: int) -> bytes:
        return self.getvalue()[start : self.tell()]

    def number(self) -> int:
        value = 0
        while (byte := self.byte()) & 0x80:
            value = value << 7 | byte & 0x7F
        return value << 7 | byte

    def name(self) -> str | int:
        length, built_in = divmod(self.number(), 2)
        return length if built_in else self.take(length + 1)[:-1].decode()

    def constant(self) -> bytes:
        start, kind = self.tell(), self.byte()
        if kind == _TUPLE:
            for _ in range(self.number()):
                self.constant()
        elif kind >= _STR:
            self.take(self.number() + (kind in (_STR, _BYTES)))
        return self.since(start)

    def function(self) -> Function:
        head = self.number()
        if head & 3:
            raise ValueError("native code cannot be timed")
        own = _Reader(self.take(head >> 3))
        slots, blocks, flags, positional, keyword_only, defaults = own.signature()
        info_size, cell_count = own.sizes()
        info = _Reader(own.take(info_size))
        names = [info.number() for _ in range(1 + positional + keyword_only)]
        cells = own.take(cell_count)
        code = _Reader(own.read()).instructions(info.lines())
        children = [self.function() for _ in range(self.number())] if head & 4 else []
        signature = slots, blocks, flags, positional, keyword_only, defaults
        return Function(*signature, names, cells, code, children, head >> 3)

    def signature(self) -> tuple[int, int, int, int, int, int]:
        """Read a function's signature, which is six numbers with their bits interleaved.

        The first byte is xSSSSBPP, and bytes of the form xFSSKPBD follow for as long as x is set. The letters are the
        initials of slots, blocks, positional, flags, keyword_only and defaults.
        """
        byte = self.byte()
        slots, blocks, positional = byte >> 3 & 15, byte >> 2 & 1, byte & 3
        flags = keyword_only = defaults = turn = 0
        while byte & 0x80:
            byte = self.byte()
            flags |= (byte >> 6 & 1) << turn
            slots |= (byte >> 4 & 3) << 4 + 2 * turn
            keyword_only |= (byte >> 3 & 1) << turn
            positional |= (byte >> 2 & 1) << 2 + turn
            blocks |= (byte >> 1 & 1) << 1 + turn
            defaults |= (byte & 1) << turn
            turn += 1
        return slots + 1, blocks, flags, positional, keyword_only, defaults

    def sizes(self) -> tuple[int, int]:
        """Read the size of a function's source information (I: names and line numbers) and its count of cells (C).

        Each byte has the form xIIIIIIC, and another follows for as long as x is set.
        """
        info = cells = turn = 0
        byte = 0x80
        while byte & 0x80:
            byte = self.byte()
            info |= (byte >> 1 & 63) << 6 * turn
            cells |= (byte & 1) << turn
            turn += 1
        return info, cells

    def lines(self) -> dict[int, int]:
        """Read the line numbers, as a map from an offset in the code to the source line that begins there."""
        offset, line, lines = 0, 1, {}
        while first := self.read(1):
            if first[0] & 0x80:
                offset, line = offset + (first[0] & 15), line + (first[0] << 4 & 0x700 | self.byte())
            else:
                offset, line = offset + (first[0] & 31), line + (first[0] >> 5)
            lines[offset] = line
        return lines

    def instructions(self, lines: dict[int, int]) -> list[Instruction]:
        code: list[Instruction] = []
        index_at: dict[int, int] = {}
        line = 1
        while first := self.read(1):
            opcode, start, target = first[0], self.tell(), None
            index_at[start - 1] = len(code)
            line = lines.get(start - 1, line)
            if opcode in opcodes.WITH_A_DISTANCE:
                target = self._distance(opcode in opcodes.MAY_JUMP_BACK) + self.tell()
                start = self.tell()
            elif opcode in opcodes.WITH_A_NUMBER:
                self.number()
            self.take(opcode in opcodes.WITH_ONE_MORE_BYTE)
            code.append(Instruction(opcode, self.since(start), target, line))
        for instruction in code:
            if instruction.target is not None:
                if instruction.target not in index_at:
                    raise ValueError("a jump leads nowhere")
                instruction.target = index_at[instruction.target]
        return code

    def _distance(self, signed: bool) -> int:
        low = self.byte()
        return (low & 0x7F | self.byte() << 7) - 0x4000 * signed if low & 0x80 else low - 0x40 * signed


def _function_bytes(function: Function) -> bytes:
    offsets = [0]
    for instruction in function.code:
        offsets.append(offsets[-1] + 1 + 2 * (instruction.target is not None) + len(instruction.operand))
    code, info = bytearray(), bytearray(b"".join(map(number, function.names)))
    noted_offset, noted_line = 0, 1
    for instruction in function.code:
        if instruction.line > noted_line:
            info += _line_step(len(code) - noted_offset, instruction.line - noted_line)
            noted_offset, noted_line = len(code), instruction.line
        code.append(instruction.opcode)
        if instruction.target is not None:
            distance = offsets[instruction.target] - len(code) - 2
            distance += 0x4000 * (instruction.opcode in opcodes.MAY_JUMP_BACK)
            code += bytes([0x80 | distance & 0x7F, distance >> 7])
        code += instruction.operand
    own = _signature(function) + _sizes(len(info), len(function.cells)) + info + function.cells + code
    children = [number(len(function.children)), *map(_function_bytes, function.children)] if function.children else []
    return b"".join([number(len(own) << 3 | 4 * bool(children)), own, *children])


def _line_step(size: int, lines: int) -> bytes:
    return bytes([31] * (size // 31) + [size % 31] + [3 << 5] * (lines // 3) + [lines % 3 << 5])


def _signature(function: Function) -> bytes:
    slots, blocks, positional = function.slots - 1, function.blocks, function.positional
    flags, keyword_only, defaults = function.flags, function.keyword_only, function.defaults
    parts = [(slots & 15) << 3 | (blocks & 1) << 2 | positional & 3]
    slots, blocks, positional = slots >> 4, blocks >> 1, positional >> 2
    while slots | blocks | flags | positional | keyword_only | defaults:
        high = (flags & 1) << 6 | (slots & 3) << 4 | (keyword_only & 1) << 3
        parts.append(high | (positional & 1) << 2 | (blocks & 1) << 1 | defaults & 1)
        slots, blocks, positional = slots >> 2, blocks >> 1, positional >> 1
        flags, keyword_only, defaults = flags >> 1, keyword_only >> 1, defaults >> 1
    return _chained(parts)


def _sizes(info: int, cells: int) -> bytes:
    parts = []
    while info | cells:
        parts.append((info & 63) << 1 | cells & 1)
        info, cells = info >> 6, cells >> 1
    return _chained(parts)


def _chained(parts: list[int]) -> bytes:
    return bytes([0x80 | part for part in parts[:-1]] + parts[-1:])
