"""Rewrites a module's bytecode so that it calls the board's meter, which is in micropython/meter.py.

Before each jump, call and return, the copy calls the meter with the price of the bytecode since the previous such call.
The copy keeps the original's names and line numbers, so a traceback reads the same.
"""

import dataclasses
import functools
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from zvonek_tools.errors import ZvonekError
from zvonek_tools.virtual import protocol
from zvonek_tools.virtual.timing import mpy, prices
from zvonek_tools.virtual.timing import opcodes as op
from zvonek_tools.virtual.timing.mpy import Function, Instruction, Module

# The chip searches sys.path before it uses these built-in modules. The board's stand-ins are found with no search, so
# the meter charges for one.
_SEARCHED_FOR = ("os", "time", "json", "binascii", "select")
_FIND = 83  # This is the number of the name "find" among the qstrs that are built into every interpreter.
_ROMFS, _ROMFS_FILE, _ROMFS_DATA = b"\xd2\xcd1", b"\x05", b"\x02"
_TUPLE_HEADER, _WORD = 16, 8

# These are the names of the profile's accounts, in the order of their numbers.
accounts: list[str] = [f"({kind})" for kind in (*protocol.NAMES, "pins and ticks")]


@functools.cache
def metered(data: bytes) -> bytes:
    """Return the metered copy of an .mpy file, as a ROMFS image whose only file is named `m`."""
    try:
        module = mpy.read(data)
    except ValueError as error:
        raise ZvonekError(f"The virtual board cannot time a module: {error}.") from None
    _keep_its_weight(module)
    new_names = sum(isinstance(name, str) for name in module.names)
    _Meter(module).add(prices.LOAD + len(data) * prices.LOAD_PER_BYTE + new_names * prices.LOAD_PER_NEW_NAME)
    return _romfs_entry(_ROMFS, _romfs_entry(_ROMFS_FILE, b"\x01m" + _romfs_entry(_ROMFS_DATA, mpy.write(module))))


@functools.cache
def metered_script(name: str, source: bytes) -> bytes:
    """Return a metered script as a module. Importing it runs nothing, but defines the script as `$script`."""
    module = mpy.read(_compiled(name, source))
    comments = sum(len(line) for line in source.splitlines() if line.startswith(b"#"))
    _Meter(module).add((len(source) - comments) * prices.COMPILE_PER_BYTE + comments * prices.COMMENT_PER_BYTE)
    keep = Instruction(op.STORE_NAME, mpy.number(module.name_index("$script")))
    code = [Instruction(op.MAKE_FUNCTION, mpy.number(0)), keep, Instruction(op.LOAD_NONE), Instruction(op.RETURN)]
    module.body = dataclasses.replace(module.body, code=code, children=[module.body])
    return mpy.write(module)


def _compiled(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_bytes(source)
        process = mpy_cross.run("-s", name, "-o", "out.mpy", "in.py", cwd=scratch, stderr=subprocess.PIPE)
        _, complaint = process.communicate()
        if process.returncode:
            raise ZvonekError(f"MicroPython cannot compile {name}:\n{complaint.decode(errors='replace')}")
        return Path(scratch, "out.mpy").read_bytes()


def _romfs_entry(kind: bytes, content: bytes) -> bytes:
    return kind + mpy.number(len(content)) + content


def _keep_its_weight(module: Module) -> None:
    """Add dummy constants that take as much heap as the original module would, since the copy runs outside the heap."""
    sizes = [len(constant) for constant in module.constants if mpy.is_text(constant)]
    functions = list(module.body.children)
    for function in functions:
        sizes.append(function.size)
        functions += function.children
    module.constants += [mpy.tuple_of_nones(max(1, (size - _TUPLE_HEADER) // _WORD)) for size in sizes]


def _account(name: str) -> int:
    if name not in accounts:
        if len(accounts) == protocol.ACCOUNTS:
            raise ZvonekError(f"The virtual board cannot time more than {protocol.ACCOUNTS} functions.")
        accounts.append(name)
    return accounts.index(name)


class _Meter:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._globals = {each.number for each in module.body.code if each.opcode == op.STORE_NAME}

    def add(self, loading: int) -> None:
        self._add_to(self._module.body, str(self._module.names[0]), loading)

    def _add_to(self, function: Function, title: str, entering: int) -> None:
        for child in function.children:
            method = function is not self._module.body and any(i.opcode == op.STORE_NAME for i in function.code)
            self._add_to(child, f"{title}:{self._name(child)}", prices.of_entering(method))
        frame = prices.has_its_frame_in_the_heap(function)
        account = _account(f"{title} [large frame]" if frame else title)
        targets = {instruction.target for instruction in function.code}
        code = self._call("$frame", account) if frame else []
        moved_to = []
        owed = entering
        for index, instruction in enumerate(function.code):
            if owed and index in targets:
                code += self._call("$work", owed * protocol.ACCOUNTS + account)
                owed = 0
            moved_to.append(len(code))
            built_in = instruction.opcode == op.LOAD_GLOBAL and instruction.number not in self._globals
            owed += prices.of_instruction(instruction, built_in)
            if instruction.opcode in op.RUN_A_HANDLER or instruction.opcode in op.LEAVE_THE_STRAIGHT:
                meter = "$jump" if instruction.opcode in op.RUN_A_HANDLER else "$work"
                code += self._call(meter, owed * protocol.ACCOUNTS + account, instruction.line)
                owed = 0
            code += self._with_native_work(instruction)
        for instruction in code:
            if instruction.target is not None:
                instruction.target = moved_to[instruction.target]
        function.code = code
        function.slots += 2

    def _with_native_work(self, instruction: Instruction) -> list[Instruction]:
        """Add a charge for the two slow jobs in C that no stand-in module sees: searching sys.path, and `find`."""
        if instruction.opcode not in (op.IMPORT_NAME, op.LOAD_METHOD):
            return [instruction]
        name = self._module.names[instruction.number]
        if instruction.opcode == op.IMPORT_NAME and name in _SEARCHED_FOR:
            return [*self._call("$search", 0, instruction.line), instruction]
        if instruction.opcode == op.LOAD_METHOD and name == _FIND:
            return [self._load("$find", instruction.line), Instruction(op.SWAP)]
        return [instruction]

    def _call(self, meter: str, argument: int, line: int = 0) -> list[Instruction]:
        load = Instruction(op.LOAD_INT, mpy.number(argument, signed=True))
        return [self._load(meter, line), load, Instruction(op.CALL, mpy.number(1)), Instruction(op.POP)]

    def _load(self, name: str, line: int) -> Instruction:
        return Instruction(op.LOAD_GLOBAL, mpy.number(self._module.name_index(name)), line=line)

    def _name(self, function: Function) -> str:
        name = self._module.names[function.names[0]]
        return name if isinstance(name, str) else f"line {function.code[0].line}"
