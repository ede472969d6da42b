"""The virtual board's clock, interrupts, heap and files, tried with small scripts in place of the firmware."""

import os
from itertools import pairwise
from random import Random

import pytest

from support.scripts import power_on
from zvonek_tools.errors import ZvonekError
from zvonek_tools.virtual import costs, interpreter
from zvonek_tools.virtual.bounce import press_edges
from zvonek_tools.virtual.handheld import FirmwareError, Timeout

WRAP = 2**30
PER_US = 107  # The model runs this many instructions in a microsecond, at the 160 MHz that the chip starts with.
STEP_US = costs.STEP // PER_US
LISTEN = """
seen = []
def pressed(pin):
    seen.append((pins.index(pin), time.ticks_us()))
pins = [Pin(n, Pin.IN, Pin.PULL_UP) for n in (4, 13, 14, 25, 26, 27)]
for pin in pins:
    pin.irq(pressed, Pin.IRQ_FALLING)
"""
LONG_WRITE = "SPI(2, 1_000_000, sck=Pin(18), mosi=Pin(23), miso=None).write(bytes(5000))\n"


def seats(device):
    return [seat for seat, _ in device.peek("seen")]


def test_a_run_ends_at_its_time_and_counts_the_steps(tmp_path):
    with power_on(tmp_path, "") as device:
        device.run(100)
        assert device.now_us == 100_000
        assert device.counters().steps == 100_000 // (2000 + STEP_US) + 1


def test_both_tick_counts_wrap(tmp_path):
    script = """
    a = time.ticks_ms(), time.ticks_us()
    time.sleep_ms(3000)
    b = time.ticks_ms(), time.ticks_us()
    """
    with power_on(tmp_path, script, start_ms=WRAP - 1500) as device:
        device.run(3001)
        assert device.peek("a") == pytest.approx([WRAP - 1500, WRAP - 1_500_000], abs=20)
        assert device.peek("b") == pytest.approx([1500, 1_500_000 + STEP_US], abs=30)
        assert device.peek("time.ticks_diff(b[0], a[0]), time.ticks_diff(a[0], b[0])") == [3000, -3000]
        assert device.peek("time.ticks_add(a[0], 3000) == b[0], time.ticks_add(b[0], -3000) == a[0]") == [True, True]


def test_only_a_sleep_over_ten_milliseconds_rests(tmp_path):
    with power_on(tmp_path, "time.sleep_ms(10); time.sleep_ms(50); machine.reset()") as device:
        device.run(100)
        assert (device.counters().resting_us, device.counters().spinning_us) == (40_000, 20_000)
        assert device.ending == "reset"


def test_a_handler_runs_in_a_sleep_at_the_time_of_its_edge(tmp_path):
    with power_on(tmp_path, LISTEN + "time.sleep_ms(500)") as device:
        device.edges([(7000, 2, 0), (9000, 2, 1), (11_000, 0, 0, True)])
        device.run(20)
        assert device.peek("seen") == [[2, 7000 + (costs.HANDLER // PER_US) + 1]]
        assert device.peek("pins[0].value()") == 0  # The interrupt was lost, but a poll can still read the level.


def test_edges_in_a_stall_wait_in_order_and_the_ninth_is_dropped(tmp_path):
    with power_on(tmp_path, LISTEN + LONG_WRITE) as device:
        order = [5, 3, 4, 0, 1, 2, 5, 3, 4, 0]
        for i, seat in enumerate(order):
            device.edges(press_edges(seat, 2000 + 1000 * i, 500))
        device.run(100)
        counters = device.counters()
        assert seats(device) == order[:8]
        assert device.peek("seen[0][1]") > 40_000
        assert (counters.dropped_edges, counters.handler_runs, counters.bus_bytes) == (2, 8, 5000)
        overhead_us = (costs.SPI_WRITE + 2 * costs.SPI_DMA) // PER_US
        assert counters.longest_stall_us == counters.longest_bus_write_us == 40_000 + overhead_us


def test_a_queued_handler_still_runs_once_disarmed(tmp_path):
    script = LISTEN.replace("    seen.append", "    pin.irq(None)\n    seen.append") + LONG_WRITE
    with power_on(tmp_path, script) as device:
        for at_us in (2000, 4000, 60_000):
            device.edges(press_edges(1, at_us, 500))
        device.run(100)
        assert seats(device) == [1, 1]


def test_edges_held_back_by_flash_come_lowest_pin_first_and_once(tmp_path):
    script = LISTEN + "os.mkdir('zvonek-data')\nwith open('zvonek-data/x', 'wb') as file: file.write(b'x')"
    with power_on(tmp_path, script) as device:
        for i, seat in enumerate([4, 1, 4, 0]):
            device.edges(press_edges(seat, 20_000 + 1000 * i, 500))
        device.run(100)
        assert seats(device) == [0, 1, 4]
        assert device.counters().longest_stall_cause == "file"
        assert device.counters().longest_stall_us >= costs.ERASE_US


def test_thousands_of_edges_may_be_scheduled_at_once(tmp_path):
    script = "pin = Pin(4, Pin.IN, Pin.PULL_UP); pin.irq(lambda pin: None)"
    with power_on(tmp_path, script) as device:
        device.edges([(1000 + 900 * i, 0, i % 2) for i in range(3000)])
        device.run(1000)
        device.edges([(2_900_000, 0, 0)])
        device.run(2000)
        assert device.counters().handler_runs == 3001


def test_a_handlers_exception_is_swallowed_but_reported(tmp_path):
    with power_on(tmp_path, "Pin(4, Pin.IN, Pin.PULL_UP).irq(lambda pin: 1 // 0)") as device:
        device.down(0, after_ms=5)
        with pytest.raises(FirmwareError, match=r"(?s)handler.*ZeroDivisionError"):
            device.run(10)
        device.run(10)
        assert not device.exited


def test_ctrl_c_ends_the_firmware_unless_it_lands_in_a_handler(tmp_path):
    with power_on(tmp_path, LISTEN) as device:
        device.down(0, after_ms=5)
        device.ctrl_c(after_ms=5.01, wait_ms=10)
        assert (device.exited, seats(device)) == (False, [])
        device.ctrl_c()
        assert device.ending == "interrupted"
        assert device.console.count("KeyboardInterrupt") == 2


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("Pin(24)", "invalid pin"),
        ("try: Pin(6, Pin.OUT)\nexcept Exception: pass", "belongs to the flash"),
        ("Pin(34, Pin.IN, Pin.PULL_UP)", "has no pull-up"),
        ("Pin(34, Pin.OUT)", "can only be input"),
        ("Pin(4, Pin.OUT, value=1)", "shorts"),
        ("Pin(4).irq(print, hard=True)", "TypeError"),
        ("SPI(3)", "doesn't exist"),
        ("SPI(2, 40_000_000, sck=Pin(18), mosi=Pin(19), miso=None)", "26.67 MHz"),
        ("SPI(2).write(b'')", "too short"),
        ("PWM(Pin(32), freq=0)", "frequency"),
        ("PWM(Pin(32)).duty_u16(65536)", "duty_u16"),
        ("pwm = PWM(Pin(32)); pwm.deinit(); pwm.freq(440)", "inactive"),
        ("machine.ADC(Pin(5))", "invalid pin"),
        ("machine.lightsleep()", "nothing can end"),
        ("time.sleep_ms(1.5)", "TypeError"),
        ("time.ticks_add(0, 2**29)", "OverflowError"),
        ("open('main.py', 'w')", "outside /zvonek-data"),
        ("os.remove('/main.py')", "outside /zvonek-data"),
        ("bytearray(300_000)", "MemoryError"),
        ("while True: time.sleep_us(1_000_000)", "has not called sleep_ms"),
    ],
)
def test_a_mistake_is_raised_with_the_console(tmp_path, script, complaint):
    with power_on(tmp_path, script) as device, pytest.raises(FirmwareError, match=complaint):
        device.run(10)


def test_the_s3_has_other_pins(tmp_path):
    script = "Pin(38, Pin.OUT); SPI(1, 40_000_000, sck=Pin(1), mosi=Pin(2), miso=None); Pin(19)"
    with power_on(tmp_path, script, "s3-st7789") as device, pytest.raises(FirmwareError, match="pin 19 belongs"):
        device.run(10)


def test_a_hung_firmware_times_out(tmp_path):
    with power_on(tmp_path, "print('stuck')\nwhile True: pass") as device:
        device.patience_s = 0.3
        with pytest.raises(FirmwareError, match="hangs"):
            device.run(10)


def test_an_input_floats_without_a_pull_up(tmp_path):
    script = """
    def levels(*settings):
        pin = Pin(*settings)
        return sorted({pin.value() for _ in range(40)})
    read = [levels(4, Pin.IN), levels(4, Pin.IN, Pin.PULL_UP), levels(34, Pin.IN), levels(13, Pin.IN)]
    """
    with power_on(tmp_path, script, held=[1]) as device:
        device.run(10)
        assert device.peek("read") == [[0, 1], [1], [0, 1], [0]]


def test_a_run_of_naps_hears_no_irq_and_notices_a_press_one_whole_nap_late(tmp_path):
    script = """
    while pins[0].value():
        machine.lightsleep(30)
    woke_ms = time.ticks_ms()
    """
    with power_on(tmp_path, LISTEN + script.replace("\n    ", "\n")) as device:
        device.press(1, after_ms=100)
        device.run(3_600_000)
        assert device.asleep
        device.down(0)
        device.run(100)
        assert (device.asleep, device.peek("woke_ms"), seats(device)) == (False, 3_600_030, [])
        assert device.counters().light_sleep_us == pytest.approx(3600.03e6, abs=1000)


def test_the_battery_reads_only_once_enabled(tmp_path):
    script = "adc = machine.ADC(Pin(34)); read = [adc.read_uv()]; Pin(14, Pin.OUT, value=1); read.append(adc.read_uv())"
    with power_on(tmp_path, script, "t-display", battery_mv=3700) as device:
        device.run(1)
        assert device.peek("read") == [0, 1_850_000]


def test_tones_follow_the_speakers_pwm(tmp_path):
    script = "pwm = PWM(Pin(32), freq=440, duty_u16=0); pwm.duty_u16(9); time.sleep_ms(50); pwm.freq(880); pwm.deinit()"
    with power_on(tmp_path, script) as device:
        device.run(60)
        assert [(tone.time_us // 1000, tone.hz) for tone in device.tones] == [(0, 440), (50, 880), (50, 0)]


def test_entropy_depends_on_the_seed_alone(tmp_path):
    def entropy(seed):
        with power_on(tmp_path, "data = os.urandom(8)", seed=seed) as device:
            device.run(1)
            return device.peek("data")

    assert entropy(1) == entropy(1) != entropy(2)


@pytest.mark.parametrize("heap", [40_000, 150_000, 2_000_000])
def test_the_firmware_gets_the_heap_that_was_asked_for(tmp_path, heap):
    with power_on(tmp_path, "gc.collect(); free = gc.mem_free()", heap=heap) as device:
        device.run(10)
        # The script itself takes a little of the heap.
        assert 0 <= heap - costs.NAME_TABLE_BYTES - device.peek("free") < 2000
        assert device.peek("gc.mem_alloc() + gc.mem_free()") == pytest.approx(heap, abs=500)
        assert device.peek("gc.mem_free()") == pytest.approx(device.peek("free"), abs=1000)


def test_the_boards_names_cost_the_firmware_nothing(tmp_path):
    script = """
    gc.collect(); before = gc.mem_alloc()
    for number in range(1200): hasattr(gc, "n%d" % number)
    gc.collect(); grown = gc.mem_alloc() - before
    """
    with power_on(tmp_path, script) as device:
        device.run(100)
        # The names' characters take this much, and no new qstr pool is added.
        assert 6000 <= device.peek("grown") < 9000


def test_the_bytes_in_use_after_a_collection_do_not_depend_on_the_gaps_in_the_heap(tmp_path):
    def beside_a_block_of(size):
        script = f"block = bytearray({size}); gc.collect(); used = gc.mem_alloc(); free = gc.mem_free()"
        with power_on(tmp_path, script, areas=True) as device:
            device.run(100)
            used, free = device.peek("used, free")
            return used - size, free + size

    # The collector is conservative, so a stale pointer may keep a few small objects alive.
    assert beside_a_block_of(3200) == pytest.approx(beside_a_block_of(48_000), abs=128)


def test_the_heap_does_not_depend_on_where_the_host_keeps_the_files(tmp_path):
    script = "os.mkdir('zvonek-data'); open('zvonek-data/a', 'w').close(); open('main.py'); used = gc.mem_alloc()"

    def in_use(folder):
        folder.mkdir()
        with power_on(folder, script, storage=folder / "storage") as device:
            device.run(500)
            return device.peek("used")

    assert in_use(tmp_path / "a") == in_use(tmp_path / ("a" * 200))


def test_collections_are_noticed_and_charged(tmp_path):
    with power_on(tmp_path, "", step="junk = bytearray(10_000)", trace=True) as device:
        device.run(200)
        counters = device.counters()
        assert 3 <= counters.unasked_collections == counters.collections <= 5
        assert counters.allocated_bytes == pytest.approx(counters.steps * 10_000, rel=0.03)
        assert counters.longest_stall_cause == "collection"
        assert sum(event.kind == "collection" for event in device.trace) == counters.collections
    with power_on(tmp_path, "", step="junk = bytearray(10_000); gc.collect()") as device:
        device.run(200)
        assert (device.counters().unasked_collections, device.counters().collections) == (0, device.counters().steps)


def test_a_frame_that_a_locked_heap_refuses_is_not_taken_for_a_collection(tmp_path):
    script = """
    from micropython import heap_lock, heap_unlock
    def wide(a=0, b=0, c=0, d=0, e=0, f=0, g=0, h=0, i=0, j=0, k=0, l=0): pass
    """
    step = "junk = bytearray(8); heap_lock(); wide(); wide(); wide(); heap_unlock()"
    with power_on(tmp_path, script, step=step) as device:
        device.run(100)
        assert device.counters().collections == 0
        assert 0 < device.counters().allocated_bytes < 200 * device.counters().steps


def test_each_handler_runs_once_around_collections_that_nobody_asked_for(tmp_path):
    with power_on(tmp_path, LISTEN, step="junk = bytearray(70_000)", timed=True) as device:
        for index in range(60):
            device.press(index % 6, 2, 50 + index * 1.3 + index // 2 * 3, bounce=False)
        device.run(400)
        assert device.counters().unasked_collections > 20
        assert device.counters().handler_runs == 60
        assert seats(device) == [index % 6 for index in range(60)]


def test_importing_is_not_taken_for_a_collection(tmp_path):
    for number in range(20):
        (tmp_path / f"m{number}.py").write_text("def f(x): return [x] * 9\n" * 9, encoding="utf-8")
    script = "for number in range(20): __import__('m%d' % number); time.sleep_ms(0)"
    with power_on(tmp_path, script, heap=1_000_000) as device:
        device.run(500)
        assert device.peek("number") == 19
        assert device.counters().collections == 0


def test_a_peek_works_in_a_full_heap_and_changes_nothing(tmp_path):
    script = """
    things, chain = [1], None
    try:
        while True:
            chain = (chain,)
    except MemoryError:
        pass
    """
    with power_on(tmp_path, script) as device:
        device.run(10)
        assert device.peek("things.append(2), len(bytes(50_000)), {1: b'a'}") == [None, 50_000, {"1": [97]}]
        assert device.peek("things") == [1]
        assert device.peek("[[1, 2, 3, 4]] * 400") == [[1, 2, 3, 4]] * 400
        with pytest.raises(FirmwareError, match="NameError"):
            device.peek("nothing")


def test_run_until_stops_after_the_very_step(tmp_path):
    with power_on(tmp_path, "time.sleep_ms(5); count = 0", step="count += 1") as device:
        device.run_until("count == 40", 1000)
        stopped = device.now_us
        device.counters(reset=True)
        device.run_until("count == 40", 1000)
        assert (device.peek("count"), device.now_us) == (40, stopped)
        with pytest.raises(Timeout, match="count < 0"):
            device.run_until("count < 0", 50)
        with pytest.raises(FirmwareError, match="NameError"):
            device.run_until("cuont", 50)
        device.run_until("[count] > [200]", 1000)
        assert device.counters().allocated_bytes == 0
        with pytest.raises(FirmwareError, match="SyntaxError"):
            device.run_until("count ==", 50)


def test_the_heap_lock_catches_an_allocation(tmp_path):
    with power_on(tmp_path, "", step="junk = [0]") as device:
        device.run(10)
        with device.heap_locked(), pytest.raises(FirmwareError, match="MemoryError"):
            device.run(10)


def test_drawing_and_inflating_are_charged_by_their_size(tmp_path):
    script = """
    import deflate, io
    canvas = framebuf.FrameBuffer(bytearray(3200), 40, 40, framebuf.RGB565)
    canvas.blit((b"\\xff" * 200, 40, 40, framebuf.MONO_HLSB), 30, -20)
    canvas.fill_rect(-5, 0, 100, 10, 7)
    data = deflate.DeflateIO(io.BytesIO(b"KL\\x1c\\x05\\xc4\\x02\\x00"), deflate.RAW, 9).read()
    """
    with power_on(tmp_path, script, trace=True) as device:
        device.run(10)
        assert [(event.kind, event.value) for event in device.trace[-3:]] == [
            ("framebuf", 200),
            ("framebuf", 400),
            ("inflate", 300),
        ]
        assert device.trace[-3].duration_us == (costs.FRAMEBUF + 200 * costs.COPY_PER_PIXEL) // PER_US
        assert device.peek("canvas.pixel(0, 0), canvas.pixel(35, 15), canvas.pixel(25, 15)") == [7, 1, 0]


def test_the_store_outlasts_a_power_cut_and_imports_touch_the_flash(tmp_path):
    files, storage = tmp_path / "soubory č 1", tmp_path / "úložiště"
    files.mkdir()
    (files / "extra.py").write_text("NAME = 'zvonek-data/boots'", encoding="utf-8")
    script = """
    import json
    time.sleep_ms(10)
    from extra import NAME
    time.sleep_ms(500)
    if "zvonek-data" in os.listdir():
        with open(NAME) as file:
            boots = json.load(file) + 1
    else:
        os.mkdir("zvonek-data")
        boots = 1
    with open(NAME + ".new", "w") as file:
        json.dump(boots, file)
    os.rename(NAME + ".new", NAME)
    """
    for boots in (1, 2):
        with power_on(files, script, storage=storage) as device:
            device.run(5)
            device.counters(reset=True)
            device.run(100)
            assert device.counters().file_accesses > 0
            device.run(1000)
            assert device.peek("boots") == boots
    assert (storage / "zvonek-data" / "boots").read_bytes() == b"2"
    assert sorted(os.listdir(files)) == ["extra.py", "main.py"]


def test_bounce_keeps_to_its_limits():
    chance, most = Random(1), 0
    for _ in range(500):
        hold_us = chance.choice([1, 5000, 12_000, 80_000])
        edges = press_edges(0, 1000, hold_us, chance)
        falls = [edge.time_us for edge in edges if not edge.level]
        assert (edges[0].time_us, edges[0].level, edges[-1].level) == (1000, 0, 1)
        assert all(a.time_us < b.time_us and a.level != b.level for a, b in pairwise(edges))
        assert all(late - early > 1000 for early, late in zip(falls, falls[4:], strict=False))
        assert not [edge for edge in edges if 11_000 < edge.time_us < 1000 + hold_us]
        assert edges[-1].time_us <= 11_000 + hold_us
        most = max(most, len(falls))
    assert 25 < most <= 41


def test_a_wrong_interpreter_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv(interpreter.VARIABLE, str(tmp_path / "missing"))
    with pytest.raises(ZvonekError, match=r"ZVONEK_MICROPYTHON names .*missing"):
        interpreter.find()
