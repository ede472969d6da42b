"""Runs the built `Buttons` on real MicroPython, with the IRQ timing that a chip can give it."""

import json
from random import Random
from textwrap import dedent

import pytest

from zvonek_tools import boards
from zvonek_tools.bench.contacts import chatter
from zvonek_tools.virtual.bounce import Edge
from zvonek_tools.virtual.handheld import Handheld

MOUNT = 'import main; main.mount(open("zvonek/firmware.bin", "rb"))\n'
LISTENER = """
import time
from machine import SPI, Pin
from zvonek.hw.buttons import Buttons

buttons = Buttons([Pin(gpio, Pin.IN, Pin.PULL_UP) for gpio in (4, 13, 14, 25, 26, 27)])
bus, pixels = SPI(2, 40_000_000, miso=None), bytes(4250)
presses = []
while True:
    buttons.poll()
    while (button := buttons.take()) >= 0:
        if buttons.pressed:
            presses.append(button)
    bus.write(pixels)
    time.sleep_ms(0)
"""

# This stands in for a pin, so that a test can set its level and call its handler itself.
SWITCH = """
class Switch:
    level = 1
    level_after_edge = 0
    handler = None
    def value(self):
        return self.level
    def irq(self, handler, trigger):
        self.handler = handler
"""

# The VM runs `at_jump` at every bytecode jump. At the chosen jump, buttons 1 and 0 go down in that order, and their
# handlers are queued.
CUT_IN = """
import json, time
from micropython import schedule
from zvonek.hw.buttons import Buttons

def at_jump(_):
    global jumps
    jumps += 1
    if jumps == chosen:
        for pin in (pins[1], pins[0]):
            pin.level = pin.level_after_edge
            if pin.handler:
                queue.append((pin.handler, pin))
    elif queue:
        handler, pin = queue.pop(0)
        handler(pin)
    if polling or queue:
        schedule(at_jump, None)

def take_after_two_jumps():
    for _ in "a":
        pass
    return buttons.take()

def events():
    taken = []
    for _ in range(3):
        buttons.poll()
        time.sleep_ms(12)
        while (button := buttons.take()) >= 0:
            taken.append([button, buttons.pressed])
    return taken

chosen = jumps = 0
while chosen <= jumps:
    chosen += 1
    jumps, queue, pins = 0, [], [Switch(), Switch(), Switch()]
    buttons = Buttons(pins)
    %s
    polling = True
    schedule(at_jump, None)
    taken = %s
    polling = False
    pressed = ([[taken, True]] if taken in (0, 1) else []) + events()
    pins[0].level = pins[1].level = 1
    if chosen <= jumps:
        print(json.dumps([pressed, events(), [bool(pin.handler) for pin in pins]]))
"""


def running(built, tmp_path, source, **options):
    entry = tmp_path / "entry.py"
    entry.write_text(MOUNT + dedent(source), encoding="utf-8")
    return Handheld(built(), boards.load(boards.DEFAULT), entry=entry, pictures=False, **options)


def heard(built, tmp_path, edges):
    with running(built, tmp_path, LISTENER, timed=True) as device:
        device.edges(edges)
        device.run(max(edge.time_us for edge in edges) / 1000 + 100)
        return device.peek("presses")


def burst(button, at_us):
    return [Edge(at_us + 5 * index, button, index % 2) for index in range(8)]


def tap(button, at_us, hold_us=5000):
    return [Edge(at_us, button, 0), Edge(at_us + hold_us, button, 1)]


def cut_in(built, tmp_path, preparation, call="buttons.poll()", jumps=9):
    with running(built, tmp_path, SWITCH + CUT_IN % (preparation, call)) as device:
        device.run(60_000)
        outcomes = [json.loads(line) for line in device.console.splitlines()]
    assert len(outcomes) >= jumps
    return outcomes


def test_two_presses_keep_their_order_at_whichever_jump_of_the_poll_they_come(built, tmp_path):
    for pressed, released, armed in cut_in(built, tmp_path, "pass"):
        assert pressed == [[1, True], [0, True]]
        assert sorted(released) == [[0, False], [1, False]]
        assert all(armed)


def test_a_press_at_any_jump_of_the_poll_that_ends_a_probation_leaves_the_button_working(built, tmp_path):
    on_probation = "pins[0].level = 0; events(); pins[0].level = 1; buttons.poll(); time.sleep_ms(12)"
    for pressed, released, armed in cut_in(built, tmp_path, on_probation):
        # The edge counts as bounce, or else as a release and a new press.
        assert [down for button, down in pressed if button == 0] in ([], [False, True])
        assert [1, True] in pressed
        assert sorted(released) == [[0, False], [1, False]]
        assert all(armed)


@pytest.mark.parametrize(
    "before",
    [
        "pins[0].level = 0; events(); pins[0].level = 1",
        "pins[0].handler(pins[0]); buttons.poll(); time.sleep_ms(12); buttons.poll()",
    ],
    ids=["after a press", "after a spike"],
)
def test_a_spike_at_any_jump_of_the_poll_that_ends_a_probation_holds_no_other_button_up(built, tmp_path, before):
    on_probation = f"pins[0].level_after_edge = 1; {before}; buttons.poll(); time.sleep_ms(12)"
    for pressed, released, armed in cut_in(built, tmp_path, on_probation):
        assert [0, True] not in pressed
        assert [1, True] in pressed
        assert [1, False] in released
        assert all(armed)


@pytest.mark.parametrize(
    "before",
    [
        "pins[0].handler(pins[0]); time.sleep_ms(12)",
        "pins[0].handler(pins[0]); pins[0].level = 0; time.sleep_ms(2)",
        "pins[0].level = 0",
    ],
    ids=["strikes a spike out", "confirms the press", "finds a press whose interrupt was lost"],
)
def test_a_press_with_an_edge_at_any_jump_of_a_busy_poll_counts_once(built, tmp_path, before):
    for pressed, released, armed in cut_in(built, tmp_path, before):
        assert sorted(pressed) == [[0, True], [1, True]]
        assert sorted(released) == [[0, False], [1, False]]
        assert all(armed)


def test_a_press_that_follows_a_spike_at_any_jump_of_take_counts_once(built, tmp_path):
    # Only button 0's handler is queued, so that it runs at the very next jump.
    spiked = "pins[0].handler(pins[0]); pins[1].handler = None; time.sleep_ms(2)"
    for pressed, _, _ in cut_in(built, tmp_path, spiked, "take_after_two_jumps()", 3):
        assert sorted(pressed) == [[0, True], [1, True]]


def test_four_buttons_that_chatter_in_step_cannot_crowd_out_a_press(built, tmp_path):
    edges, expected = [], []
    for at_us in range(500_000, 2_500_000, 5010):
        edges += [edge for button in range(2, 6) for edge in burst(button, at_us)]
    for number, at_us in enumerate(range(500_000 + 60 * 5010, 2_400_000, 10 * 5010)):
        first, second = number % 2, 1 - number % 2
        edges += tap(first, at_us + 50) + tap(second, at_us + 100)
        expected += [first, second]
    assert [button for button in heard(built, tmp_path, edges) if button < 2] == expected


def test_a_chattering_button_gives_one_press_and_works_again_once_it_is_quiet(built, tmp_path):
    chance = Random(1)
    edges = [edge for button in range(6) for edge in chatter(chance, button, 500_000, 1_500_000)]
    edges += [edge for button in range(6) for edge in tap(button, 1_700_000 + button * 100)]
    presses = heard(built, tmp_path, edges)
    assert sorted(presses[:6]) == presses[6:] == list(range(6))


def test_a_button_that_has_stopped_chattering_need_not_wait_for_those_that_go_on(built, tmp_path):
    edges = [edge for button in range(3) for at in range(500_000, 1_500_000, 4000) for edge in burst(button, at)]
    edges += [edge for at in range(500_000, 1_000_000, 4000) for edge in burst(5, at)] + tap(5, 1_100_000)
    # Each button needs one real press, since the bursts alone would be taken for spikes.
    edges += [edge for button in (0, 1, 2, 5) for edge in tap(button, 498_000, 1900)]
    assert sorted(heard(built, tmp_path, edges)) == [0, 1, 2, 5, 5]


def test_a_tap_that_is_bouncing_as_an_earlier_spike_is_struck_out_is_heard(built, tmp_path):
    """The bounce disarms the pin, and the tap is over before the poll that follows a card's reveal."""
    bounce = [edge for at_us in range(508_000, 510_000, 400) for edge in tap(0, at_us, 5)]
    with running(built, tmp_path, LISTENER.replace("sleep_ms(0)", "sleep_ms(6)"), timed=True) as device:
        device.edges(tap(0, 500_000, 5) + bounce + tap(0, 512_500, 1500))
        device.run(600)
        assert device.peek("presses") == [0]


def test_pins_that_are_struck_out_together_are_armed_two_at_a_time(built, tmp_path):
    source = """
        import time
        from zvonek.hw.buttons import Buttons

        pins = [Switch() for _ in range(5)]
        buttons = Buttons(pins)
        for pin in pins * 4:  # So many spikes pass for chatter, which disarms a pin.
            pin.handler(pin)
        time.sleep_ms(12)
        for _ in range(3):
            buttons.poll()
            print(sum(bool(pin.handler) for pin in pins))
    """
    with running(built, tmp_path, SWITCH + dedent(source)) as device:
        device.run(1000)
        assert device.console.split() == ["2", "4", "5"]


def test_a_hundred_spikes_a_second_on_one_lead_turn_no_race(built, tmp_path):
    """The player on the noisy lead loses half of the races and wins the rest, by 1 to 8 ms, with the bus never idle."""
    chance, edges, expected = Random(1), [], []
    for number, at_us in enumerate(range(500_000, 6_500_000, 100_000)):
        first, second = number % 2, 1 - number % 2
        pressed_us = {first: at_us, second: at_us + chance.randint(1000, 8000)}
        edges += tap(first, pressed_us[first], 20_000) + tap(second, pressed_us[second], 20_000)
        expected += [first, second]
        spikes_us = [at_us - 60_000 + chance.randrange(10_000) + 10_000 * count for count in range(6)]
        spikes_us += [at_us + chance.randrange(10_000)]
        edges += [edge for spike_us in spikes_us if spike_us + 10 < pressed_us[0] for edge in tap(0, spike_us, 5)]
    assert heard(built, tmp_path, edges) == expected


@pytest.mark.parametrize(("between", "stall_us"), [("pass", 2 * 690), ("if pixels: pass", 690)])
def test_the_board_adds_up_two_stalls_with_no_jump_between_them(built, tmp_path, between, stall_us):
    source = f"""
        import time
        from machine import SPI
        bus, pixels = SPI(2, 40_000_000, miso=None), bytes(3000)
        time.sleep_ms(500)
        bus.write(pixels)
        {between}
        bus.write(pixels)
        time.sleep_ms(1)
    """
    with running(built, tmp_path, source, timed=True) as device:
        device.run(400)
        device.counters(reset=True)
        device.run(400)
        assert device.counters().longest_stall_us == pytest.approx(stall_us, abs=30)
