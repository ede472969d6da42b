"""The price of each opcode, in Xtensa instructions.

The emulator counted whole statements on the stock ESP32 binary. These prices are chosen so that each statement's
opcodes add up to its count, which test_timing.py checks. An opcode that was in none of those statements has the price
of the most similar one that was.
"""

from zvonek_tools.virtual.timing import opcodes as op
from zvonek_tools.virtual.timing.mpy import Function, Instruction

# These prices, for loading a module and for compiling main.py, were counted.
LOAD = 20_000
LOAD_PER_BYTE = 105
LOAD_PER_NEW_NAME = 3000
COMPILE_PER_BYTE = 800
COMMENT_PER_BYTE = 96

_SIMPLE = 12  # This is for loading a local or a constant, or moving a value on the stack.
_ALLOCATION = 235
_CALL = 130
_PER_ARGUMENT = 12
_FUNCTION = 660  # This is for entering a Python function and returning from it.
_METHOD = 260  # Finding a method takes this much longer in a Python class than in a type written in C.
_BUILT_IN = 230  # A built-in costs extra: the look-up first fails in the module's globals, and the call does work.
_WORDS_ON_THE_STACK = 11

_PRICES = {
    **dict.fromkeys(op.UNARY, 50),
    **dict.fromkeys(op.BINARY, 72),
    **dict.fromkeys(op.RUN_A_HANDLER, 85),
    **dict.fromkeys((op.LOAD_GLOBAL, op.LOAD_NAME), 96),
    **dict.fromkeys((op.STORE_ATTR, op.STORE_GLOBAL, op.STORE_SUBSCRIPT, op.STORE_IN_COMPREHENSION), 100),
    **dict.fromkeys((op.STORE_NAME, op.STORE_MAP), 300),  # These insert into a dict, which may have to grow.
    **dict.fromkeys((op.BUILD_TUPLE, op.BUILD_SLICE, op.GET_ITER), _ALLOCATION),
    **dict.fromkeys((op.BUILD_LIST, op.BUILD_MAP, op.BUILD_SET), 2 * _ALLOCATION),
    **dict.fromkeys((op.MAKE_FUNCTION, op.MAKE_FUNCTION_WITH_DEFAULTS), _ALLOCATION),
    **dict.fromkeys((op.MAKE_CLOSURE, op.MAKE_CLOSURE_WITH_DEFAULTS), 2 * _ALLOCATION),
    **dict.fromkeys((op.LOAD_METHOD, op.IMPORT_FROM), 200),
    **dict.fromkeys((op.GET_ITER_ON_STACK, op.FOR_ITER, op.UNPACK, op.UNPACK_STAR), 85),
    **dict.fromkeys((op.SETUP_WITH, op.WITH_CLEANUP, op.LOAD_SUPER_METHOD), 400),
    **dict.fromkeys((op.CALL, op.CALL_METHOD), _CALL),
    **dict.fromkeys((op.CALL_STAR, op.CALL_METHOD_STAR), _CALL + 3 * _ALLOCATION),
    **dict.fromkeys((op.YIELD, op.YIELD_FROM), _FUNCTION),
    **dict.fromkeys((op.RAISE, op.RAISE_AGAIN, op.RAISE_FROM), 3000),
    op.LOAD_ATTR: 73,
    op.LOAD_SUBSCRIPT: 85,
    op.LOAD_BUILD_CLASS: 5000,
    op.IMPORT_NAME: 2600,
}


def of_instruction(instruction: Instruction, built_in: bool) -> int:
    """Return an instruction's price. `built_in` says that it loads a global which the module does not define."""
    arguments = instruction.number & 0xFF if instruction.opcode in op.CALLS else 0
    return _PRICES.get(instruction.opcode, _SIMPLE) + _PER_ARGUMENT * arguments + _BUILT_IN * built_in


def of_entering(method: bool) -> int:
    return _FUNCTION + _METHOD * method


def has_its_frame_in_the_heap(function: Function) -> bool:
    """Tell whether the function's frame is too large for the C stack, so that each call allocates it on the heap."""
    return function.slots + 3 * function.blocks > _WORDS_ON_THE_STACK
