"""Keys, fingers, sound, sleep and failure."""

import pytest

from tools.web.tab import TABLET
from zvonek.engine.setup import PEOPLE
from zvonek_tools import boards

BUTTONS = boards.load(boards.DEFAULT).device_config()["buttons"]
SEATS = BUTTONS["seats"]

LISTEN = """
navigator.audioSession = { type: "auto" };
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) connect.call(this, (window.ear = new AnalyserNode(this.context)));
  return connect.call(this, target);
};
window.listen = async () => {
  const until = ear.context.currentTime + 0.25;
  while (ear.context.currentTime < until) await new Promise((resolve) => setTimeout(resolve, 20));
  const spectrum = new Float32Array(ear.frequencyBinCount);
  ear.smoothingTimeConstant = 0;
  ear.getFloatFrequencyData(spectrum);
  const peak = Math.max(...spectrum);
  return { decibels: peak, hertz: peak < -80 ? 0 : (spectrum.indexOf(peak) * ear.context.sampleRate) / ear.fftSize };
};
window.hear = async () => (await listen()).hertz;
"""


def test_keys_work_by_their_position(visit):
    tab = visit()
    codes = [f"{row}{number}" for row in ("Digit", "Numpad") for number in range(1, 7)]
    codes += ["KeyQ", "KeyT", "KeyP", "Period", "KeyB", "KeyX", "Digit0"]
    for code, pin in zip(codes, [*SEATS * 3, BUTTONS["menu"]], strict=True):
        tab.key("keyDown", code, key="ě")
        tab.run(50)
        assert tab.low_pins() == [pin]
        tab.key("keyUp", code)
        tab.run(50)
    assert tab.low_pins() == []
    assert tab.page.text_content("[data-place='0'] kbd") == "Ě"


def test_repeats_and_shortcuts_are_no_presses_and_losing_focus_releases(visit):
    tab = visit()
    tab.key("keyDown", "Digit3", modifiers=2)
    tab.key("keyDown", "Digit2", autoRepeat=True)
    tab.key("keyDown", "Digit1")
    tab.key("keyDown", "KeyQ")
    tab.key("keyUp", "KeyQ")
    tab.run(50)
    assert tab.low_pins() == SEATS[:1]
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.key("keyDown", "Digit1", autoRepeat=True)
    tab.run(50)
    assert tab.low_pins() == []


def test_the_mouse_a_focused_button_and_an_assistive_click_each_tap_once(at_menu):
    tab, hands = at_menu()
    hands.choose("bell")
    tab.run(600)
    tab.page.focus(".seat")
    ways = [lambda: tab.click(".seat"), lambda: tab.page.keyboard.press("Enter")]
    ways += [lambda: tab.page.keyboard.press("Space"), lambda: tab.page.evaluate("document.activeElement.click()")]
    for taps, tap in enumerate(ways):
        tap()
        tab.run(600)
        assert hands.probe.faces[0] == PEOPLE[taps]


def test_six_fingers_at_once_neither_zoom_nor_scroll(visit):
    tab = visit(touch=True, size=TABLET)
    for button in range(6):
        tab.down(button)
    for step in range(1, 5):
        points = [{"id": button, **tab.centre(button)} for button in range(6)]
        spread = [{**point, "y": point["y"] + step * (15 if point["id"] > 2 else -15)} for point in points]
        tab.cdp.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": spread})
    tab.run(50)
    assert tab.low_pins() == sorted(SEATS)
    assert tab.page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]
    long_press = "new Event('contextmenu', {bubbles: true, cancelable: true})"
    assert not tab.page.evaluate(f"document.querySelector('.seat').dispatchEvent({long_press})")
    tab.cdp.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    tab.run(50)
    assert tab.low_pins() == []


def test_on_the_real_clock_edges_go_by_their_timestamps(visit):
    tab = visit(real_time=True)
    tab.execute("""
        order = board.scope["order"] = []
        def note_a_press(pad):
            if pad.pressed and pad.gpio not in order:
                order.append(pad.gpio)
            return 0
        for pad in board.pads:
            if pad and pad.button:
                pad.measure = note_a_press
    """)
    tab.page.evaluate("""async () => {
      const events = [];
      for (const digit of "413") {
        events.push(new KeyboardEvent("keydown", { code: `Digit${digit}` }));
        await new Promise((resolve) => setTimeout(resolve, 3));
      }
      for (const event of events.reverse()) dispatchEvent(event);
      while (peek("len(order)")[0] < 3) await new Promise(requestAnimationFrame);
    }""")
    assert tab.peek("order") == [SEATS[3], SEATS[0], SEATS[2]]


def test_a_touch_whose_end_was_lost_ends_with_the_next_touch_event(visit):
    tab = visit(touch=True)
    tab.down(0)
    tab.down(1)
    tab.evaluate("addEventListener('pointerup', (event) => event.stopImmediatePropagation(), { capture: true })")
    for lifted, left in ((0, SEATS[1:2]), (1, [])):
        tab.up(lifted)
        tab.run(50)
        assert tab.low_pins() == left


def test_a_hidden_tab_and_each_dialog_stop_the_clock_and_let_go_of_the_buttons(visit):
    tab = visit()
    for cause in ("hidden", "#help", "#board"):
        tab.down(0)
        tab.run(100)
        before = tab.virtual_ms
        tab.look_away(cause)
        tab.run(5000)
        assert tab.virtual_ms == before
        tab.come_back()
        tab.run(300)
        assert tab.virtual_ms - before == pytest.approx(300, abs=60)
        assert tab.low_pins() == []
        assert tab.evaluate("document.activeElement.tagName") == "BODY"


def test_a_switch_does_not_keep_the_players_keys(visit):
    tab = visit()
    tab.click("#sound")
    tab.page.keyboard.press("Space")
    assert tab.page.get_attribute("#sound", "aria-checked") == "false"
    tab.page.focus("#sound")  # This moves the focus as the Tab key does.
    tab.page.keyboard.press("Space")
    tab.page.keyboard.press("Digit1")
    tab.page.keyboard.press("Enter")
    assert tab.page.get_attribute("#sound", "aria-checked") == "true"


@pytest.mark.long
def test_it_dims_sleeps_and_wakes_twice(at_menu):
    tab, hands = at_menu()
    hands.wait(5000)
    bright = tab.picture()
    for button in (3, "menu"):
        tab.page.evaluate("testClock.run(40000, undefined, 400)")
        assert 0 < max(high for _, high in tab.picture().getextrema()) < 200
        tab.page.evaluate("testClock.run(100000, undefined, 400)")
        assert tab.picture().getbbox() is None
        assert tab.page.is_visible(".sleeping")
        tab.press(button)
        hands.wait(1500)
        assert not tab.page.is_visible(".sleeping")
        assert tab.picture() == bright
    hands.choose("bell")
    assert hands.scene == "join"


def test_the_speaker_is_heard_unless_muted_and_mute_is_remembered(at_menu):
    tab, hands = at_menu(script=LISTEN)
    # An iPad's mute switch does not silence this type.
    assert tab.evaluate("navigator.audioSession.type") == "playback"
    hands.open_options()
    hands.choose("selftest")
    tab.run(1500)

    def beep():
        """Start a note, and stop the clock while it sounds."""
        tab.press(0, 20)
        tab.run(80)
        heard = tab.page.evaluate("hear()")
        tab.run(400)
        return heard

    assert tab.page.evaluate("hear()") == 0  # By now the self-test's own tune has also had real time to end.
    assert beep() == pytest.approx(1047, abs=25)
    assert tab.page.evaluate("hear()") == 0
    tab.click("#sound")
    assert beep() == 0
    assert tab.reload().page.get_attribute("#sound", "aria-checked") == "false"


def test_each_volume_sounds_louder_than_the_last(at_menu):
    tab, hands = at_menu(script=LISTEN)
    hands.open_options()
    hands.choose("volume")
    levels = []
    for volume in (1, 2, 3):
        button = hands.find(f"volume_{volume}")
        hands.get_ready(button)
        tab.press(button, 20)
        tab.run(130)  # The clock stops while the tune's last note sounds.
        levels.append(tab.page.evaluate("listen()")["decibels"])
        tab.run(600)
    quiet, medium, loud = levels
    assert (medium - quiet, loud - medium) == pytest.approx((7.5, 7), abs=2)


def test_an_exception_that_stops_the_firmware_is_shown_and_restart_brings_the_menu_back(at_menu):
    tab, hands = at_menu()
    tab.execute("board.ticks.after_step = lambda: {}['<b>bold</b>']")  # This is the board's, so it outlasts a reset.
    tab.run(10_000)
    assert tab.errors
    tab.errors.clear()
    assert "Traceback" in tab.fault
    assert "KeyError: <b>bold</b>" in tab.fault
    with tab.page.expect_navigation():
        tab.click("#restart")
    tab.await_picture()
    assert (hands.scene, tab.fault) == ("menu", None)


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
        "localStorage.setItem('zvonek / flash devkit-ili9341', '{damaged')",
    ],
    ids=["refused", "damaged"],
)
def test_bad_storage_does_not_stop_play(at_menu, script):
    tab, hands = at_menu(script=script)
    hands.start("bell", [0, 1])
    tab.look_away("hidden")
    assert (hands.scene, tab.fault) == ("paused", None)
