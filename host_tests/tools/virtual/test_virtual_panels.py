"""Each mistake that a driver can make shows in the picture, or is refused."""

import pytest

from support.scripts import power_on
from zvonek_tools import boards
from zvonek_tools.virtual.handheld import FirmwareError

RED, BLUE, BLACK, WHITE = (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)

# Paints a red and a blue pixel at (10, 20) and (11, 20), on the T-Display.
TFT = r"""
dc, cs, rst = Pin(16, Pin.OUT), Pin(5, Pin.OUT, value=0), Pin(23, Pin.OUT, value=1)
light = PWM(Pin(4), freq=1000, duty_u16=32768)
spi = SPI(2, 26_666_667, polarity=0, sck=Pin(18), mosi=Pin(19), miso=None)
def send(command, data=b""):
    dc(0); spi.write(bytes([command])); dc(1)
    if data: spi.write(data)
def span(first, last):
    return first.to_bytes(2, "big") + last.to_bytes(2, "big")
rst(0); time.sleep_us(20); rst(1); time.sleep_ms(120)
send(0x11); time.sleep_ms(5)
send(0x3A, b"\x55")
send(0x36, b"\x60")
send(0x21)
send(0x29)
send(0x2A, span(50, 51)); send(0x2B, span(73, 73))
send(0x2C, b"\xf8\x00\x00"); spi.write(b"\x1f")
"""

# Clears the OLED, and lights the pixel at (10, 17).
OLED = r"""
i2c = I2C(0, sda=Pin(21), scl=Pin(22), freq=400_000)
i2c.writeto(0x3C, b"\x00\x20\x00\xa1\xc8\x8d\x14\xaf")
i2c.writevto(0x3C, (b"\x40", bytes(1024)))
i2c.writeto(0x3C, b"\x00\x21\x09\x0a\x22\x01\x02")
i2c.writeto(0x3C, b"\x40\x00\x00\x00\x02")
"""


def changed(script, old, new):
    assert old in script
    return script.replace(old, new)


def picture(folder, script, board, **options):
    with power_on(folder, script, board, **options) as device:
        device.run(400)
        return device.picture()


def test_a_right_driver_paints_what_it_means(tmp_path):
    with power_on(tmp_path, TFT, "t-display", trace=True) as device:
        device.run(400)
        image = device.picture()
        assert (image.size, device.brightness) == ((240, 135), 50)
        assert [image.getpixel((x, 20)) for x in (10, 11)] == [RED, BLUE]
        assert len(image.getcolors()) > 20  # The rest of the screen was never drawn, so it shows noise.
        assert [(event.value, event.window) for event in device.trace if event.kind == "pixels"] == [
            (3, (10, 20, 2, 1)),
            (1, (10, 20, 2, 1)),
        ]


@pytest.mark.parametrize(
    ("old", "new", "where", "colour"),
    [
        ("span(73, 73)", "span(72, 72)", (10, 19), RED),
        (r'b"\xf8\x00\x00"', r'b"\x00\xf8\x00"', (10, 20), (0, 28, 198)),
        (r'b"\x60"', r'b"\x68"', (10, 20), BLUE),
        (r'b"\x60"', r'b"\x20"', (10, 113), RED),
        (r'b"\x60"', r'b"\xe0"', (229, 20), RED),
        (r'b"\x60"', r'b"\x40"', (33, -3), None),
        ("send(0x21)", "", (10, 20), (0, 255, 255)),
        (r'send(0x3A, b"\x55")', "", (10, 20), RED),
    ],
    ids=["offset", "byte order", "colour order", "flipped", "mirrored", "turned", "inversion", "18 bits"],
)
def test_a_wrong_setting_shows(tmp_path, old, new, where, colour):
    image = picture(tmp_path, changed(TFT, old, new), "t-display")
    assert [image.getpixel((x, 20)) for x in (10, 11)] != [RED, BLUE]
    if colour:
        assert image.getpixel(where) == colour
    else:  # Rows and columns are exchanged, so the pixels land above the visible part of the panel's RAM.
        assert not {RED, BLUE} & {colour for _, colour in image.getcolors()}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("send(0x11)", "pass"),
        ("send(0x29)", ""),
        ("duty_u16=32768", "duty_u16=0"),
        ("value=0)", "value=1)"),
        ("; rst(1)", ""),
        ("mosi=Pin(19)", "mosi=Pin(21)"),
        ("miso=None", "miso=Pin(4))\nlight.deinit(); (0"),
        ("polarity=0", "phase=1"),
    ],
    ids=["asleep", "display off", "no light", "deselected", "in reset", "wrong wire", "light released", "SPI mode"],
)
def test_a_panel_that_is_not_woken_stays_dark(tmp_path, old, new):
    assert picture(tmp_path, changed(TFT, old, new), "t-display").getbbox() is None


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("sleep_ms(120)", "sleep_ms(100)", "after a reset"),
        ("sleep_ms(5)", "sleep_ms(1)", "after sleep out"),
        ("send(0x29)", "send(0x10)", "0x10 came"),
        ("span(50, 51)", "span(51, 50)", "backwards"),
        ("Pin(16, Pin.OUT)", "Pin(16)", "not driven"),
    ],
)
def test_what_the_data_sheet_forbids_is_refused(tmp_path, old, new, complaint):
    with pytest.raises(FirmwareError, match=complaint):
        picture(tmp_path, changed(TFT, old, new), "t-display")


def test_without_cs_the_clock_must_idle_high(tmp_path, monkeypatch):
    config = boards.load("t-display").device_config()
    config["display"]["cs"] = None
    monkeypatch.setattr(boards.Board, "device_config", lambda _: config)
    assert picture(tmp_path, TFT, "t-display").getbbox() is None
    assert picture(tmp_path, changed(TFT, "polarity=0", "polarity=1"), "t-display").getpixel((10, 20)) == RED


@pytest.mark.parametrize("inverted", [False, True])
def test_the_m5stack_tells_its_revision_and_shares_its_bus(tmp_path, inverted):
    script = "level = Pin(33, Pin.IN, Pin.PULL_DOWN).value(); SPI(2, miso=None).write(b'0')"
    with power_on(tmp_path, script, "m5stack-basic", glass={"inverted": inverted}) as device:
        with pytest.raises(FirmwareError, match="pin 4 selects another device"):
            device.run(1)
        assert device.peek("level") == inverted


@pytest.mark.parametrize(
    ("old", "new", "box"),
    [
        ("", "", (10, 17, 11, 18)),
        (r"\xa1", "", (117, 17, 118, 18)),
        (r"\xc8", "", (10, 46, 11, 47)),
        (r"\x8d\x14", "", None),
        (r"\xaf", "", None),
        (r"\xaf", r"\xaf\x41", (10, 16, 11, 17)),
        (r"\x00\x21\x09\x0a\x22\x01\x02", r"\x80\x20\x80\x01\x00\x21\x09\x0a\x22\x01\x03", (10, 9, 11, 10)),
        (r"\x21\x09\x0a\x22\x01\x02", r"\x20\x02\xb3\x02\x11", (21, 25, 22, 26)),
    ],
    ids=["right", "segments", "scan", "charge pump", "display off", "start line", "vertical", "paged"],
)
def test_the_oled_obeys_its_settings(tmp_path, old, new, box):
    assert picture(tmp_path, changed(OLED, old, new), "devkit-ssd1306").getbbox() == box


def test_the_oled_starts_in_page_addressing_mode(tmp_path):
    with pytest.raises(FirmwareError, match="page addressing"):
        picture(tmp_path, changed(OLED, r"\x20\x00", ""), "devkit-ssd1306")


def test_a_missing_oled_does_not_answer(tmp_path):
    with pytest.raises(FirmwareError, match="ENODEV"):
        picture(tmp_path, OLED, "devkit-ssd1306", panel_fitted=False)


def test_a_page_takes_three_milliseconds(tmp_path):
    with power_on(tmp_path, "I2C(0, sda=21, scl=22).writeto(0x3C, b'@' * 129)", "devkit-ssd1306") as device:
        device.run(10)
        assert device.counters().longest_bus_write_us == pytest.approx(3000, abs=100)


def test_a_write_in_parts_allocates_as_on_the_chip(tmp_path):
    script = OLED + "parts = (b'@', bytes(8))\n"
    with (
        power_on(tmp_path, script, "devkit-ssd1306", step="i2c.writevto(0x3C, parts)") as device,
    ):
        device.run(400)
        with device.heap_locked(), pytest.raises(FirmwareError, match="MemoryError"):
            device.run(10)


@pytest.mark.parametrize("board", ["t-display", "devkit-ssd1306"])
def test_the_hot_paths_allocate_nothing(tmp_path, board):
    send = "dc(1); spi.write(view)" if board == "t-display" else "i2c.writeto(0x3C, view)"
    script = (
        (TFT if board == "t-display" else OLED)
        + f"""
pixels = bytearray(100); view = memoryview(pixels)[:64]
canvas = framebuf.FrameBuffer(pixels, 5, 10, framebuf.RGB565); sprite = (b"ab", 8, 2, framebuf.MONO_HLSB)
pin = Pin(25, Pin.IN, Pin.PULL_UP); pwm = PWM(Pin(32)); file = open("main.py", "rb")
def handler(pin):
    pin.irq(None); time.ticks_us()
def step():
    pin.irq(handler, trigger=Pin.IRQ_FALLING); pin.value(); time.ticks_diff(time.ticks_add(time.ticks_ms(), 5), 0)
    canvas.fill(0); canvas.blit(sprite, 1, 1, -1, canvas); canvas.rect(0, 0, 3, 3, 1, True); canvas.pixel(1, 1)
    canvas.ellipse(2, 2, 2, 2, 1, True); pwm.freq(440 + (time.ticks_ms() & 1)); pwm.duty_u16(100)
    file.seek(0); file.readinto(pixels); pixels[0] = 0x40; {send}
"""
    )
    with power_on(tmp_path, script, board, step="step()", trace=True, start_ms=2**30 - 1000) as device:
        device.run(400)
        device.counters(reset=True)
        for i in range(40):
            device.press(device.board.device_config()["buttons"]["seats"].index(25), 20, after_ms=50 * i)
        with device.heap_locked():
            device.run(9000)
        assert device.counters().handler_runs >= 40
        device.run(1000)
        assert device.counters().allocated_bytes == 0
