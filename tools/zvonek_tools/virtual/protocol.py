"""What the board and its host say to each other. Runs on CPython and on MicroPython.

The board writes messages: a header of six 32-bit integers, then a payload. Times are (second, microsecond) since
power-on, so that a 32-bit interpreter needs no large integer; the microseconds may run past one second.
"""

HEADER = "<6i"  # kind, second, microsecond, duration, value, payload size
HEADER_SIZE = 24

# Kinds of message, with the meaning of `value`.
COMMAND = 0  # SPI bytes sent with DC low: how many
DATA = 1  # SPI bytes sent with DC high: how many
I2C = 2  # bytes sent to the OLED: how many
UNHEARD = 3  # bus bytes that reached no panel: how many
RESET = 4  # the level of the panel's reset line
LIGHT = 5  # the backlight's duty, to 65535
TONE = 6  # the speaker's frequency, or 0
FILE = 7  # bytes read or written
COLLECTION = 8  # 1 if the firmware asked for it
FRAMEBUF = 9  # pixels
INFLATE = 10  # bytes of output
HANDLER = 11  # GPIO
DROP = 12  # GPIO
DEAF = 13  # nothing: from one jump in the bytecode to the next, if that took long
STATE = 14  # the followed expression's new value; the message spans the step that changed it
ALLOCATION = 15  # bytes, while an expression is followed; the message spans the step
UNPLUGGED = 16  # nothing: the panel has lost its power, and with it all that it was told
NATIVE = 17  # bytes that other code in C went through
ROOM = 18  # bytes free in the areas that the heap holds, as the followed expression changes
SEAT_LIGHTS = 19  # bytes sent to the WS2812s
SOFT_RESET = 20  # nothing: the message spans the time until main.py begins again
ALIVE = 21  # nothing: a sign of life in a long run
HUNGRY = 22  # nothing: the board waits for the next batch of edges
MODULE = 23  # nothing: the payload is an .mpy file, and the board waits for its metered copy
PAUSED = 24  # edges used of this batch; `duration` is a state from below, the payload the counters
ANSWER = 25  # 1 if the payload is JSON, 0 if it is an error message

NAMES = (
    "command",
    "data",
    "i2c",
    "unheard",
    "reset",
    "light",
    "tone",
    "file",
    "collection",
    "framebuf",
    "inflate",
    "handler",
    "drop",
    "deaf",
    "state",
    "allocation",
    "unplugged",
    "native",
    "room",
    "seat lights",
    "soft reset",
)

# Timed work is booked to an account: one for each kind of message, this one, and one for each function.
SMALL_CALLS = len(NAMES)
ACCOUNTS = 4096

# States of a paused board.
AT_LIMIT, CONDITION_MET, RETURNED, INTERRUPTED, RESTARTED, CRASHED, REFUSED, SOFT_RESETTING = range(8)
ENDINGS = {RETURNED: "returned", INTERRUPTED: "interrupted", RESTARTED: "reset", CRASHED: "crashed", REFUSED: "refused"}

# Counters since the last pause: first the sums, then the others.
(
    STEPS,
    BUS_BYTES,
    BUS_WRITES,
    HANDLER_RUNS,
    HANDLER_ERRORS,
    DROPPED_EDGES,
    COLLECTIONS,
    UNASKED_COLLECTIONS,
    FILE_ACCESSES,
    FILE_WRITES,
    PWM_UPDATES,
    ALLOCATED_BYTES,
    SPINNING_US,
    RESTING_US,
    LIGHT_SLEEP_US,
    SOFT_RESETS,
    LONGEST_BUS_WRITE_US,
    LONGEST_STALL_US,
    LONGEST_STALL_KIND,
    ASLEEP,
    COUNTERS,
) = range(21)

# The host's orders: five 32-bit integers (order, second, microsecond, flags, payload size), then the payload.
ORDER = "<5i"
RUN, EDGES, WATCH, PEEK, FOLLOW, COPY, PROFILE, RESTART = range(8)
WATCHING, HEAP_LOCKED = 1, 2  # flags of RUN

# An edge is three 32-bit integers: second, microsecond, and a GPIO with these flags.
EDGE = "<3i"
GPIO_MASK, HIGH, IRQ_LOST = 0xFF, 0x100, 0x200
# In place of a GPIO, an edge may carry one of these. With HIGH a condition begins, and without it ends.
CTRL_C, I2C_FAILS_ONCE, PANEL_UNPLUGGED, FLASH_FULL, USB_ATTACHED, EXCEPTION = range(0x80, 0x86)
EXCEPTIONS = (RuntimeError, KeyError, MemoryError, OSError, ValueError)  # its index here is added to EXCEPTION
BATCH = 256  # edges that the board holds at a time
