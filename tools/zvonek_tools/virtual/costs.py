"""The time that the virtual board charges for each operation, and the sizes of the chip's heap.

A cost is in Xtensa instructions, unless its name gives another unit. A figure labelled "counted" comes from running the
stock ESP32 MicroPython binary in an emulator, not on a chip. This module also runs on MicroPython.
"""

START_US = 664_000  # counted: from switching on to the start of main.py, which is time 0 on the virtual board
SOFT_RESET_US = 30_000  # counted: from machine.soft_reset() to main.py
START_MHZ = 160
CYCLES_PER_TWO_INSTRUCTIONS = 3  # This is an assumption, because the emulator does not model cache misses.

# Without `timed=True`, these flat prices stand for all the firmware's bytecode. Both were counted.
STEP = 36_000  # one step of the main loop, charged at each sleep_ms
HANDLER = 9900  # one IRQ handler, charged before it runs

# A function with many locals allocates its call frame on the heap. That was counted as 1,440 instructions in an empty
# heap, but takes longer in a used one, so this figure was fitted to the counts of whole redraws.
LARGE_FRAME = 4500

# These short calls into C are charged on top of the bytecode that makes them.
PIN = 90  # counted
TICKS = 100  # counted
SLEEP = 1400  # counted
PIN_IRQ = 700  # counted
DISPATCH = 1000  # from an edge to its handler's first bytecode
PWM_UPDATE = 1100  # counted
SETUP = 3200  # setting up a pin or a bus; also used for other rare calls, such as os.urandom
ADC = 8000

# These longer calls into C are stalls: no IRQ handler can run until they return.
SPI_WRITE = 4400  # counted, like the next two; on top of the wire time
SPI_DMA = 5000  # added for each DMA transfer of up to SPI_PIECE_BYTES, if the write has over four bytes
SPI_PIECE_BYTES = 4092
I2C_WRITE = 16_000
BITSTREAM = 40_000  # an estimate, on top of the wire time: each call sets up an RMT channel and takes it down
FRAMEBUF = 400  # counted
BLIT_PER_PIXEL = 61  # counted: a blit with a palette; also used for lines, text and scrolling
COPY_PER_PIXEL = 41  # counted: a blit with no palette
FILL_PER_TEN_PIXELS = 42  # counted
INFLATE = 20_000  # counted, like the next five
INFLATE_PER_INPUT_BYTE = 215
INFLATE_PER_OUTPUT_BYTE = 48
CRC_PER_BYTE = 15
JSON_PER_BYTE = 320
FIND_PER_BYTE = 23
COLLECTION = 100_000  # This and the next are fitted to garbage collections counted with one to five heap areas.
COLLECTION_PER_LIVE_KB_AND_AREA = 2300  # The collector checks each possible pointer against each area.
HEAP_SURVEY = 243_000  # counted: gc.mem_free() or gc.mem_alloc()

# Flash access is a stall during which even the hardware interrupts are held back.
LOOKUP = 160_000  # the flat price of finding a file, without `timed=True`
LOOKUP_PER_ENTRY = 58_000  # counted: for each entry that littlefs reads in the folders on a file's path
ENTRIES_READ_TOGETHER = 10
SEEK = 125_000  # counted
READ = 3000
READ_PER_BYTE = 90  # counted
READ_BYTES_PER_US = 6  # the flash's own wire time
WRITE_US_PER_BYTE = 3
ERASE_US = 45_000  # for each block of 4096 bytes that a write begins
COMMIT_US = 3000  # closing a written file, rename, remove, mkdir

# The chip's heap is made of up to six separate areas. These are their sizes in bytes, in the order in which the chip
# adds them.
CHIP_AREAS = (56_000, 56_000, 51_968, 13_952, 10_944, 3328)  # counted
WIDE_PERCENT = 143  # counted: the size of the same objects on the 64-bit unix port, as a percentage of the chip's
HEAP_BYTES = sum(CHIP_AREAS) * WIDE_PERCENT // 100
# MicroPython keeps every name that it loads in qstr pools on the heap. This is the counted size of the pools for up to
# 1,260 names, scaled by WIDE_PERCENT. It is taken from the firmware's heap at each start of main.py.
NAME_TABLE_BYTES = 13_500
