"""Compares the model's bytecode times and heap areas with what was counted on the stock ESP32 binary."""

import subprocess

import mpy_cross
import pytest

from support.scripts import power_on
from zvonek_tools import boards
from zvonek_tools.virtual import costs
from zvonek_tools.virtual.handheld import FirmwareError, Handheld
from zvonek_tools.virtual.timing import mpy

COUNTED = {
    "x = a + b": 105,
    "if a < b: x = a": 181 + 24,
    "x = thing.field": 97,
    "thing.field = a": 124,
    "x = a_global": 108,
    "x = items[a]": 118,
    "x = (a, b)": 271,
    "x = min(a, b)": 557,
    "function()": 909,
    "thing.method()": 1225,
    "pin.value()": 443,
    "bus.write(byte)": 4800,
    "frame.fill(0)": 7400,
}
LOOP = """
class Thing:
    def method(self): pass
def function(): pass
a_global = 1
def loop_{index}(a=1, b=2, thing=Thing(), items=[1, 2], pin=Pin(4, Pin.IN), byte=b"x",
        bus=SPI(2, 40_000_000, miso=None), frame=framebuf.FrameBuffer(bytearray(3360), 240, 7, framebuf.RGB565)):
    thing.field = 1
    began = time.ticks_us()
    for _ in range(1000):
        {statement}
    return time.ticks_diff(time.ticks_us(), began)
took.append(loop_{index}())
"""
# This script has every kind of jump, and the constructs for which the interpreter re-reads earlier bytecode. Those are
# the places that inserting the meter's calls is most likely to break.
AWKWARD = """
class Manager:
    def __enter__(self): return 1
    def __exit__(self, *failure): said.append("exit"); return True
def inner():
    try:
        yield 1
        yield 2
    finally:
        said.append("closed")
def outer(*more, named=3):
    yield from inner()
    yield [n * named for n in more if n and (n > 1 or None)]
def unwinding():
    for n in range(3):
        try:
            with Manager() as one:
                if n == one:
                    continue
                raise ValueError
        finally:
            said.append(n)
    return lambda: n
said = []
said.extend(outer(0, 1, 2, named=5))
said += [unwinding()(), b"abcabc".find(b"c", 3), "abc".find("x")]
def fail():


    return 1 // 0
"""
LISTEN = """
seen = []
bus = SPI(2, 1_000_000, miso=None)
for number in (4, 13):
    Pin(number, Pin.IN, Pin.PULL_UP).irq(lambda pin: seen.append("edge"), Pin.IRQ_FALLING)
time.sleep_ms(1000)
"""


def compile_module(folder, name, source):
    (folder / "source.py").write_text(source, encoding="utf-8")
    process = mpy_cross.run("-s", name, "-o", f"{name}.mpy", "source.py", cwd=folder, stderr=subprocess.PIPE)
    assert not process.communicate()[1]
    return folder / f"{name}.mpy"


@pytest.mark.parametrize("mhz", [160, 240])
def test_statements_cost_what_was_counted_at_the_clock_that_was_set(tmp_path, mhz):
    loops = [LOOP.format(index=index, statement=statement) for index, statement in enumerate(["pass", *COUNTED])]
    with power_on(tmp_path, f"took = []; machine.freq({mhz}_000_000)" + "".join(loops), timed=True) as device:
        device.run(2000)
        empty, *others = [us / 1000 * mhz / 1.5 for us in device.peek("took")]
    assert empty == pytest.approx(298, rel=0.1)
    assert dict(zip(COUNTED, [each - empty for each in others], strict=True)) == pytest.approx(COUNTED, rel=0.2)


def test_a_metered_module_does_the_same_and_keeps_its_line_numbers(tmp_path):
    compile_module(tmp_path, "awkward", AWKWARD)
    outcomes = []
    for timed in (False, True):
        with power_on(tmp_path, "import awkward; time.sleep_ms(500); awkward.fail()", timed=timed) as device:
            with pytest.raises(FirmwareError, match=r'"awkward", line 30, in fail'):
                device.run(2000)
            outcomes.append(device.peek("awkward.said"))
    assert outcomes[0] == outcomes[1] == [1, 2, "closed", [10], "exit", 0, "exit", 1, "exit", 2, 2, 5, -1]


def test_a_module_is_read_back_as_it_was_written_and_a_cut_one_is_refused(tmp_path):
    data = compile_module(tmp_path, "awkward", AWKWARD).read_bytes()
    once = mpy.write(mpy.read(data))
    assert mpy.write(mpy.read(once)) == once
    for length in range(0, len(data), 7):
        with pytest.raises(ValueError, match=r"version 6|ends too soon"):
            mpy.read(data[:length])


def test_one_handler_runs_at_each_jump_and_none_between_two_stalls(tmp_path):
    script = "bus.write(bytes(5000)); seen.append('written'); bus.write(bytes(5000))\n"
    script += "for n in range(3):\n    seen.append(n)"
    with power_on(tmp_path, LISTEN + script, timed=True) as device:
        device.run(1000)
        device.counters(reset=True)
        device.run_until("False if seen else True")
        device.down(0, after_ms=40)
        device.down(1, after_ms=41)
        device.run(200)
        assert device.peek("seen") == ["written", "edge", "edge", 0, 1, 2]
        assert device.counters().longest_stall_us == pytest.approx(80_000, abs=500)


def test_the_profile_names_functions_and_kinds_and_the_hosts_looks_are_free(tmp_path):
    compile_module(tmp_path, "busy", "def spin():\n    for _ in range(1000): pass")
    with power_on(tmp_path, "import busy; busy.spin()", timed=True) as device:
        device.run(500)
        profile = device.profile(reset=True)
        assert profile["busy:spin"] == pytest.approx(2800, rel=0.1)
        assert profile["(file)"] > 0
        device.run_until("busy.spin() is None")
        assert "busy:spin" not in device.profile()


def test_the_built_firmware_is_timed_though_it_imports_with_an_empty_path(built):
    with Handheld(built(), boards.load(boards.DEFAULT), timed=True) as device:
        device.run(2000)
        assert {"(inflate)", "(framebuf)", "zvonek.app:App:run"} <= {name.split(" [")[0] for name in device.profile()}


def test_a_name_late_in_a_full_folder_takes_longer_to_find(tmp_path):
    (tmp_path / "many").mkdir()
    for number in range(40):
        (tmp_path / "many" / f"{number:02}").touch()
    with power_on(tmp_path, "os.stat('many/00'); os.stat('many/39')", timed=True, trace=True) as device:
        device.run(500)
        first, last = [event.duration_us * 160 / 1.5 for event in device.trace if event.kind == "file"][-2:]
    assert first == pytest.approx(755_000, rel=0.25)
    assert last == pytest.approx(3_000_000, rel=0.25)


def test_an_area_is_taken_only_when_a_collection_fails_and_is_given_back_once_empty(tmp_path):
    script = """
    def untaken():
        return esp32.idf_heap_info(esp32.HEAP_DATA)[0][2]
    def fill(count):
        return [bytearray(10_000) for _ in range(count)]
    seen, free, used = [untaken()], gc.mem_free(), gc.mem_alloc()
    for _ in range(20):
        bytearray(10_000)
        time.sleep_ms(0)
    seen.append(untaken())
    kept = fill(8)
    seen.append(untaken())
    more = fill(8)
    seen.append(untaken())
    more.clear()
    kept.clear()
    time.sleep_ms(0)
    gc.collect()
    seen.append(untaken())
    """
    with power_on(tmp_path, script, areas=True) as device:
        device.run(1000)
        untaken = [sum(costs.CHIP_AREAS[held:]) * costs.WIDE_PERCENT / 100 for held in (1, 1, 2, 3, 1)]
        assert device.peek("seen") == pytest.approx(untaken, abs=200)
        assert device.peek("free + used") == pytest.approx(costs.HEAP_BYTES, abs=200)
        assert 0 < device.peek("used") - costs.NAME_TABLE_BYTES < 10_000  # The rest is the script and its garbage.
        assert device.counters().unasked_collections >= 5
