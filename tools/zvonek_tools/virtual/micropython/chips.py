"""What each chip's pins can do."""


class Esp32:
    pins = tuple(range(24)) + (25, 26, 27) + tuple(range(32, 40))
    reserved: tuple[int, ...] = (1, 3, 6, 7, 8, 9, 10, 11)  # The console and the flash use these.
    input_only = tuple(range(34, 40))  # These also have no pull resistors.
    adc: tuple[int, ...] = (0, 2, 4, 12, 13, 14, 15, 25, 26, 27) + tuple(range(32, 40))
    adc_glitches: tuple[int, ...] = (36, 39)
    spi = {1: (14, 13, 12), 2: (18, 23, 19)}  # Each bus has these default SCK, MOSI and MISO pins.
    fast_spi_anywhere = False
    i2c = {0: (18, 19), 1: (25, 26)}  # Each bus has these default SCL and SDA pins.
    clocks_mhz: tuple[int, ...] = (20, 40, 80, 160, 240)
    # On a chip with USB, this is the address of the register that counts USB frames, and the count's lowest bit in it.
    usb_frame: tuple[int, int] | None = None


class Esp32S3(Esp32):
    pins = tuple(range(22)) + tuple(range(26, 49))
    reserved = (19, 20, 43, 44) + tuple(range(26, 33))  # USB, the UART and the flash use these.
    input_only = ()
    adc = tuple(range(1, 21))
    adc_glitches = ()
    spi = {1: (12, 11, 13), 2: (36, 35, 37)}
    fast_spi_anywhere = True
    i2c = {0: (9, 8), 1: (9, 8)}
    # This is USB-OTG's DSTS register, because stock MicroPython does not use USB-Serial-JTAG on this chip.
    usb_frame = (0x6008_0808, 8)


class Esp32C3(Esp32S3):
    pins = tuple(range(22))
    reserved = tuple(range(11, 20))  # The flash and USB use these.
    adc = tuple(range(5))
    spi = {1: (6, 7, 2)}
    i2c = {0: (9, 8)}
    clocks_mhz = (20, 40, 80, 160)
    usb_frame = (0x6004_3024, 0)  # This is USB-Serial-JTAG's frame number register.


BY_NAME = {"esp32": Esp32, "esp32s3": Esp32S3, "esp32c3": Esp32C3}
