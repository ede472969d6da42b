"""The speaker, the battery gauge and light sleep, on the virtual board."""

from itertools import pairwise

import pytest

from support.drivers import with_drivers
from zvonek_tools import boards

REFERENCE = boards.load(boards.DEFAULT)

PLAY = """
from zvonek.hw.speaker import Speaker
speaker = Speaker({pin})
tune = bytes({tune})
time.sleep_ms(100)
speaker.play(tune, time.ticks_ms())
while True:
    time.sleep_ms(1)
    speaker.tick(time.ticks_ms())
"""


def sounds(handheld):
    """Return what was played before the final silence, as (Hz or 0, hundredths of a second)."""
    tones = handheld.tones
    assert tones[-1].hz == 0
    heard = [(tone.hz, round((then.time_us - tone.time_us) / 10_000)) for tone, then in pairwise(tones)]
    return [sound for sound in heard if sound[1]]


def test_a_tune_has_its_pitches_rests_and_lengths_and_allocates_nothing(tmp_path):
    with with_drivers(tmp_path, REFERENCE, PLAY.format(pin=32, tune=[69, 10, 0, 5, 81, 20, 84, 3])) as handheld:
        handheld.run_until("tune")
        with handheld.heap_locked():
            handheld.run(1000)
        assert sounds(handheld) == [(440, 10), (0, 5), (880, 20), (1046, 3)]
        assert handheld.peek("speaker.playing") is False


def test_every_note_from_middle_c_up_is_in_tune(tmp_path):
    notes = range(60, 128)
    with with_drivers(
        tmp_path, REFERENCE, PLAY.format(pin=32, tune=[n for note in notes for n in (note, 1)])
    ) as handheld:
        handheld.run(2000)
        assert [hz for hz, _ in sounds(handheld)] == pytest.approx([440 * 2 ** ((n - 69) / 12) for n in notes], abs=1)


def test_stop_silences_a_tune_for_good(tmp_path):
    script = PLAY.format(pin=32, tune=[69, 10, 72, 10]).replace("while", "time.sleep_ms(30)\nspeaker.stop()\nwhile")
    with with_drivers(tmp_path, REFERENCE, script) as handheld:
        handheld.run(1000)
        assert sounds(handheld) == [(440, 3)]


def test_with_no_speaker_a_tune_is_over_at_once(tmp_path):
    with with_drivers(tmp_path, REFERENCE, PLAY.format(pin=None, tune=[69, 200])) as handheld:
        handheld.run(500)
        assert (handheld.tones, handheld.peek("speaker.playing")) == ([], False)


@pytest.mark.parametrize(("cell_mv", "percent"), [(0, None), (3300, 0), (3810, 50), (4200, 100), (4700, None)])
def test_the_charge_follows_the_voltage_and_is_unknown_on_usb(tmp_path, cell_mv, percent):
    script = "from zvonek.hw.battery import Battery\ncharge = Battery(config['battery']).percent()"
    with with_drivers(tmp_path, boards.load("t-display"), script, battery_mv=cell_mv) as handheld:
        handheld.run(500)
        assert handheld.peek("charge") == percent


@pytest.mark.parametrize("name", boards.names())
def test_a_short_tap_of_any_button_ends_a_sleep(tmp_path, name):
    script = """
        from zvonek.hw.power import nap_until_a_change
        wiring = config["buttons"]
        gpios = wiring["seats"] + [wiring["menu"]]
        pins = [Pin(gpio, Pin.IN) if gpio in wiring["no_pull_up"] else Pin(gpio, Pin.IN, Pin.PULL_UP) for gpio in gpios]
        woken_by = []
        while True:
            nap_until_a_change(pins)
            woken_by.append([pin.value() for pin in pins].index(0))
            time.sleep_ms(200)
    """
    with with_drivers(tmp_path, boards.load(name), script) as handheld:
        for button in (*range(6), "menu"):
            handheld.run(60_000)
            assert handheld.asleep
            handheld.press(button, 50)
        handheld.run(100)
        assert handheld.peek("woken_by") == list(range(7))
