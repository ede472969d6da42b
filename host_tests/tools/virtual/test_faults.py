"""The faults that a test can inject into the virtual board, tried with small scripts in place of the firmware."""

import pytest

from support.scripts import power_on
from zvonek_tools.virtual.handheld import FirmwareError

OLED = """
bus = I2C(0, sda=Pin(21), scl=Pin(22))
bus.writeto(0x3C, b"\\x00\\x8d\\x14\\xaf")
failures = []
def write():
    try:
        bus.writeto(0x3C, b"\\x00\\xe3")
    except OSError as error:
        failures.append(error.errno)
"""
ENODEV, ENOSPC = 19, 28


def test_a_spike_interrupts_but_is_over_before_the_handler_looks(tmp_path):
    script = "seen = []; Pin(4, Pin.IN, Pin.PULL_UP).irq(lambda pin: seen.append(pin.value()), Pin.IRQ_FALLING)"
    with power_on(tmp_path, script) as device:
        device.spike(0, 1, after_ms=1000)
        device.run(1010)
        assert device.peek("seen") == [1]


def test_one_i2c_write_fails_and_the_panel_stays_set_up(tmp_path):
    with power_on(tmp_path, OLED, "devkit-ssd1306", step="write()") as device:
        device.fail_i2c_write(after_ms=1000)
        device.run(1100)
        assert device.peek("failures") == [ENODEV]
        assert device.brightness


def test_an_unplugged_panel_comes_back_dark(tmp_path):
    with power_on(tmp_path, OLED, "devkit-ssd1306", step="write()") as device:
        device.unplug_panel(50, after_ms=1000)
        device.run(1060)
        failures = device.peek("failures")
        device.run(50)
        assert len(failures) > 10
        assert device.peek("failures") == failures
        assert not device.brightness


def test_an_exception_comes_from_a_step_and_not_from_its_sleep(tmp_path):
    script = """
    caught = []
    def step():
        try:
            time.ticks_ms()
        except KeyError as error:
            caught.append(type(error).__name__)
    """
    with power_on(tmp_path, script, step="step()") as device:
        for turn in range(5):
            device.raise_exception(KeyError, after_ms=1000 + 10.3 * turn)
        device.run(1100)
        assert device.peek("caught") == ["KeyError"] * 5
        device.raise_exception()
        with pytest.raises(FirmwareError, match="RuntimeError"):
            device.run(10)


def test_a_full_flash_takes_no_byte_but_lets_a_file_go(tmp_path):
    script = """
    os.mkdir("zvonek-data")
    try:
        with open("zvonek-data/x", "wb") as file:
            time.sleep_ms(2000)
            file.write(b"x")
    except OSError as error:
        failure = error.errno
    os.remove("zvonek-data/x")
    """
    with power_on(tmp_path, script) as device:
        device.fill_flash(after_ms=1500)
        device.run(4000)
        assert device.peek("failure, os.listdir('zvonek-data')") == [ENOSPC, []]


def test_the_s3_counts_usb_frames_and_may_not_sleep_meanwhile(tmp_path):
    script = """
    def attached():
        before = machine.mem32[0x6008_0808]
        time.sleep_ms(3)
        return before != machine.mem32[0x6008_0808]
    seen = [attached()]
    time.sleep_ms(2000)
    seen.append(attached())
    time.sleep_ms(2000)
    machine.lightsleep(10)
    """
    with power_on(tmp_path, script, "s3-st7789") as device:
        device.attach_usb(after_ms=1500)
        device.run(3500)
        assert device.peek("seen") == [False, True]
        with pytest.raises(FirmwareError, match="USB"):
            device.run(2000)


def test_a_note_in_one_call_is_one_update(tmp_path):
    script = "pwm = PWM(Pin(32), freq=440, duty_u16=0); pwm.init(freq=880, duty_u16=9); pwm.freq(880)"
    with power_on(tmp_path, script) as device:
        device.run(1000)
        assert (device.counters().pwm_updates, [tone.hz for tone in device.tones]) == (2, [880])


def test_a_mounted_object_serves_imports_and_files(tmp_path):
    script = """
    import io, sys, vfs
    class Archive:
        def mount(self, read_only, make): pass
        def umount(self): pass
        def stat(self, path):
            if path != "/extra.py":
                raise OSError(2)
            return (0x8000,) + (0,) * 9
        def open(self, path, mode):
            return io.BytesIO(b"NAME = 7")
    vfs.mount(Archive(), "/firmware")
    sys.path[:] = ["/firmware"]
    from extra import NAME
    text = open("/firmware/extra.py").read().decode()
    vfs.umount("/firmware")
    clocks = [machine.freq(), machine.freq(240_000_000), machine.freq()]
    """
    with power_on(tmp_path, script) as device:
        device.run(1000)
        assert device.peek("NAME, text, clocks") == [7, "NAME = 7", [160_000_000, None, 240_000_000]]


def test_the_boards_own_typing_does_not_stand_in_for_the_firmwares(tmp_path):
    script = """
    try:
        import typing
    except ImportError as error:
        complaint = str(error)
    """
    with power_on(tmp_path, script) as device:
        device.run(1000)
        assert device.peek("complaint") == "no module named 'typing'"
