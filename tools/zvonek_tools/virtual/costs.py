"""What the virtual board charges for each thing: estimates for a 240 MHz ESP32, none measured on a chip."""

# Time in which a handler can cut in.
STEP_US = 150  # the bytecode of one step, charged at each sleep_ms
HANDLER_US = 60  # dispatch and bytecode of one handler, charged before it runs
CALL_US = 5  # reading ticks or a pin, setting a pin
SETUP_US = 20  # configuring a pin, its interrupt, a bus or PWM; urandom
ADC_US = 50

# Stalls: no handler runs meanwhile.
SPI_WRITE_US = 30  # on top of the wire time
I2C_WRITE_US = 100  # on top of the wire time
FRAMEBUF_US = 10  # on top of the pixels
BLIT_NS_PER_PIXEL = 500  # also lines, text and scrolling
FILL_NS_PER_PIXEL = 50
INFLATE_US = 20
INFLATE_US_PER_BYTE = 1  # of output
COLLECTION_US = 1000
COLLECTION_US_PER_KB = 30  # that stays in use

# Flash access: a stall that holds back the interrupts too.
FILE_LOOKUP_US = 1000  # open, stat, listing
FILE_READ_US = 20  # also a seek
FILE_READ_US_PER_KB = 500
FILE_WRITE_US_PER_BYTE = 3
FILE_ERASE_US = 45_000  # for each block of 4096 bytes that a write begins
FILE_COMMIT_US = 3000  # closing a written file, rename, remove, mkdir

# Heap, on the 64-bit interpreter, which needs half as much again as the chip.
HEAP_BYTES = (56_000 + 56_000 + 53_248) * 3 // 2
NAME_TABLE_BYTES = 28_000  # for up to 2,540 names, paid at power-on
