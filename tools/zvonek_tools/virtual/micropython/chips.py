"""What each chip's pins can do."""


class Esp32:
    pins = tuple(range(24)) + (25, 26, 27) + tuple(range(32, 40))
    reserved: tuple[int, ...] = (1, 3, 6, 7, 8, 9, 10, 11)  # the REPL and the flash
    input_only = tuple(range(34, 40))  # and without pull resistors
    wake = (0, 2, 4, 12, 13, 14, 15, 25, 26, 27) + tuple(range(32, 40))
    adc = wake
    adc_glitches: tuple[int, ...] = (36, 39)
    spi = {1: (14, 13, 12), 2: (18, 23, 19)}  # default SCK, MOSI and MISO
    fast_spi_anywhere = False
    i2c = {0: (18, 19), 1: (25, 26)}  # default SCL and SDA
    clocks_mhz: tuple[int, ...] = (20, 40, 80, 160, 240)
    usb_frame: tuple[int, int] | None = None  # the register that has the last USB frame's number, and its lowest bit


class Esp32S3(Esp32):
    pins = tuple(range(22)) + tuple(range(26, 49))
    reserved = (19, 20, 43, 44) + tuple(range(26, 33))  # USB, the UART and the flash
    input_only = ()
    wake: tuple[int, ...] = tuple(range(22))
    adc = tuple(range(1, 21))
    adc_glitches = ()
    spi = {1: (12, 11, 13), 2: (36, 35, 37)}
    fast_spi_anywhere = True
    i2c = {0: (9, 8), 1: (9, 8)}
    usb_frame = (0x6008_0808, 8)  # USB-OTG's DSTS: stock MicroPython leaves USB-Serial-JTAG unused on this chip


class Esp32C3(Esp32S3):
    pins = tuple(range(22))
    reserved = tuple(range(11, 20))  # the flash and USB
    wake = ()  # it has no ext0
    adc = tuple(range(5))
    spi = {1: (6, 7, 2)}
    i2c = {0: (9, 8)}
    clocks_mhz = (20, 40, 80, 160)
    usb_frame = (0x6004_3024, 0)  # USB-Serial-JTAG's frame number


BY_NAME = {"esp32": Esp32, "esp32s3": Esp32S3, "esp32c3": Esp32C3}
