"""What the virtual board charges, in Xtensa instructions unless a name says otherwise. Runs on MicroPython too.

A counted figure comes from the stock ESP32 binary in an emulator. None was measured on a chip.
"""

START_US = 664_000  # counted: from power-on to main.py, where the virtual board's time begins
SOFT_RESET_US = 30_000  # counted: from machine.soft_reset() to main.py
START_MHZ = 160
CYCLES_PER_TWO_INSTRUCTIONS = 3  # an assumption: the emulator has no cache

# Bytecode, when it is not timed. Counted.
STEP = 36_000  # charged at each sleep_ms
HANDLER = 9900  # charged before it runs

# Taking a call's frame from the heap: counted as 1,440 in a fresh one, and fitted to whole redraws in a used one.
LARGE_FRAME = 4500

# Calls into C, on top of the bytecode that makes them.
PIN = 90  # counted
TICKS = 100  # counted
SLEEP = 1400  # counted
PIN_IRQ = 700  # counted
DISPATCH = 1000  # from an edge to its handler's first bytecode
PWM_UPDATE = 1100  # counted
SETUP = 3200  # of a pin or a bus; urandom
ADC = 8000

# Stalls: no handler runs meanwhile.
SPI_WRITE = 4400  # counted, like the next two; on top of the wire time
SPI_DMA = 5000  # more, for each started piece of a write of over four bytes
SPI_PIECE_BYTES = 4092
I2C_WRITE = 16_000
BITSTREAM = 40_000  # an estimate, on top of the wire time: each call sets up an RMT channel and takes it down
FRAMEBUF = 400  # counted
BLIT_PER_PIXEL = 61  # counted, with a palette; also lines, text and scrolling
COPY_PER_PIXEL = 41  # counted: a blit with no palette
FILL_PER_TEN_PIXELS = 42  # counted
INFLATE = 20_000  # counted, like the next five
INFLATE_PER_INPUT_BYTE = 215
INFLATE_PER_OUTPUT_BYTE = 48
CRC_PER_BYTE = 15
JSON_PER_BYTE = 320
FIND_PER_BYTE = 23
COLLECTION = 100_000  # This and the next are fitted to collections that were counted with one to five areas.
COLLECTION_PER_LIVE_KB_AND_AREA = 2300  # Each word that may be a pointer is compared with each area.
HEAP_SURVEY = 243_000  # counted: gc.mem_free() or gc.mem_alloc()

# Flash access: a stall that holds back the interrupts too.
LOOKUP = 160_000  # of a name, while bytecode is not timed
LOOKUP_PER_ENTRY = 58_000  # counted: littlefs walks through each folder on the path
ENTRIES_READ_TOGETHER = 10
SEEK = 125_000  # counted
READ = 3000
READ_PER_BYTE = 90  # counted
READ_BYTES_PER_US = 6  # the flash's own wire time
WRITE_US_PER_BYTE = 3
ERASE_US = 45_000  # for each block of 4096 bytes that a write begins
COMMIT_US = 3000  # closing a written file, rename, remove, mkdir

# The heap.
CHIP_AREAS = (56_000, 56_000, 51_968, 13_952, 10_944, 3328)  # counted, in the order in which the chip takes them
WIDE_PERCENT = 143  # counted: the 64-bit interpreter needs this much for the same live objects
HEAP_BYTES = sum(CHIP_AREAS) * WIDE_PERCENT // 100
NAME_TABLE_BYTES = 13_500  # counted, at that scale: the qstr pools for up to 1,260 names, paid at each start
