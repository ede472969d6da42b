"""The protocol between the board, which runs in MicroPython, and its host. Both sides import this module.

The board sends messages, each a header of six 32-bit integers and then a payload. The host sends orders. A time is a
pair (second, microsecond) since power-on, so that a 32-bit interpreter needs no long integer, which would allocate. The
microseconds may exceed one second.
"""

HEADER = "<6i"  # kind, second, microsecond, duration, value, payload size
HEADER_SIZE = 24

# These are the kinds of message. Each label says what the message's `value` holds.
COMMAND = 0  # the number of SPI bytes sent with DC low
DATA = 1  # the number of SPI bytes sent with DC high
I2C = 2  # the number of bytes sent to the OLED
UNHEARD = 3  # the number of bytes on a bus that reached no device
RESET = 4  # the level of the panel's reset line
LIGHT = 5  # the backlight's duty, from 0 to 65535
TONE = 6  # the speaker's frequency with its duty above it, or 0
FILE = 7  # bytes read or written
COLLECTION = 8  # 1 if the firmware called gc.collect(), 0 if the interpreter collected by itself
FRAMEBUF = 9  # pixels drawn
INFLATE = 10  # bytes of output
HANDLER = 11  # the GPIO whose IRQ handler ran
DROP = 12  # the GPIO whose edge was dropped, because the IRQ queue was full
DEAF = 13  # nothing: the message spans a long stretch with no jump in the bytecode, so no handler could run
STATE = 14  # the new value of the expression given to `Handheld.follow`; the message spans the step that changed it
ALLOCATION = 15  # bytes allocated in the step that the message spans; sent only while an expression is followed
UNPLUGGED = 16  # nothing: the panel has lost its power, and so its settings and its picture
NATIVE = 17  # bytes processed by other code in C, such as json or crc32
ROOM = 18  # bytes free in the areas that the heap holds so far; sent with each STATE
SEAT_LIGHTS = 19  # bytes sent to the WS2812s
SOFT_RESET = 20  # nothing: the message spans the time until main.py begins again
ALIVE = 21  # nothing: sent every 8 virtual seconds, so that the host does not take a long run for a hang
HUNGRY = 22  # nothing: the board waits for the next batch of edges
MODULE = 23  # nothing: the payload is an .mpy file, and the board waits for its metered copy
PAUSED = 24  # edges used from the batch; `duration` holds one of the states below, and the payload the counters
ANSWER = 25  # 1 if the payload is the answer to an order, 0 if it is an error message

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

# The profile adds up time in numbered accounts. Each kind of message in NAMES has one, SMALL_CALLS is for short calls
# such as reading a pin, and the rest go to the firmware's functions.
SMALL_CALLS = len(NAMES)
ACCOUNTS = 4096

# A PAUSED message says with one of these states why the board has stopped.
AT_LIMIT, CONDITION_MET, RETURNED, INTERRUPTED, RESTARTED, CRASHED, REFUSED, SOFT_RESETTING = range(8)
ENDINGS = {RETURNED: "returned", INTERRUPTED: "interrupted", RESTARTED: "reset", CRASHED: "crashed", REFUSED: "refused"}

# These index the counters in a PAUSED message, which cover the time since the last one. The host adds up those before
# LONGEST_BUS_WRITE_US. The last name, COUNTERS, is the length of the array.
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

# An order from the host is five 32-bit integers (order, second, microsecond, flags, payload size) and then a payload.
ORDER = "<5i"
RUN, EDGES, WATCH, PEEK, FOLLOW, COPY, PROFILE, RESTART = range(8)
WATCHING, HEAP_LOCKED = 1, 2  # These are the flags of a RUN order.

# An edge is three 32-bit integers: second, microsecond, and a GPIO with these flags.
EDGE = "<3i"
GPIO_MASK, HIGH, IRQ_LOST = 0xFF, 0x100, 0x200
# In place of a GPIO, an edge may carry one of these events. A lasting fault begins with HIGH and ends without it.
CTRL_C, I2C_FAILS_ONCE, PANEL_UNPLUGGED, FLASH_FULL, USB_ATTACHED, EXCEPTION = range(0x80, 0x86)
# An edge that raises one of these carries EXCEPTION plus the exception's index.
EXCEPTIONS = (RuntimeError, KeyError, MemoryError, OSError, ValueError)
BATCH = 256  # The board holds this many edges at a time, and asks for more with HUNGRY.

DUTY_SHIFT = 16  # A TONE's value has the duty, from 0 to 1023, from this bit upwards.
