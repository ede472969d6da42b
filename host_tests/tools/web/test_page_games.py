"""Whole games, with their options and saves, played in Chromium through the page's own buttons."""

from itertools import pairwise
from statistics import median

import pytest

from tools.web.tab import PHONE
from zvonek_dev.games.bell.readings import LESSON_CARDS
from zvonek_dev.hands import Hands
from zvonek_tools.film.family import Family
from zvonek_tools.probe import when
from zvonek_tools.records import final_state

CALLS = (when.LIVE & when.CALLING).source
SMALL_CHILD, FOX = 2, 5
SLOW_LOCKS = """
const request = navigator.locks.request.bind(navigator.locks);
navigator.locks.request = (...asked) => new Promise((go) => setTimeout(go, 1200)).then(() => request(...asked));
"""
TIME_THE_EDGES = """
browser, times = sys.modules["zvonek_tools.virtual.micropython.browser"], []
board.scope["edge_times"] = times

class Noting(list):
    def append(self, edge):
        times.append(edge[0] * 1000 + edge[1] / 1000)
        super().append(edge)

browser._backlog = Noting()
"""


def unordered(stacks):
    """Ignore the order of each stack, because a resumed game has its face-down cards shuffled."""
    return [sorted(stack) for stack in stacks]


def assert_the_winner_is_the_records(tab, hands):
    state = final_state(tab.stored_game())
    assert state["over"]
    assert state["winners"] == [seat + 1 for seat in hands.probe.result.winners]
    assert tab.fault is None


@pytest.mark.parametrize(
    ("players", "options"),
    [(3, {"rounds": "rounds_10", "tempo": "tempo_1500"}), pytest.param(6, {}, marks=pytest.mark.long)],
)
def test_the_bell_game_by_keyboard(at_menu, players, options):
    tab, hands = at_menu()
    hands.set_options(**options)
    hands.start("bell", range(players))
    Family(hands).play_to_the_winner()
    assert_the_winner_is_the_records(tab, hands)


def test_the_cottage_game_by_touch_with_a_two_finger_race(at_menu):
    tab, hands = at_menu(touch=True, size=PHONE)
    hands.start("cottage", [0, 2, 4])
    family = Family(hands)
    while hands.probe.rules.phase != "alarm":
        assert family.act()
    slow, quick = (seat for seat in range(3) if seat != hands.probe.rules.turn)
    tab.run(400)
    tab.down(2 * slow)
    tab.page.evaluate("testClock.eventAge = 7")  # This finger came down first, but its event reaches the page second.
    tab.down(2 * quick)
    tab.page.evaluate("testClock.eventAge = 0")
    tab.run(100)
    assert len(tab.low_pins()) == 2
    assert (hands.probe.last_race.seat, hands.probe.last_race.runner_up) == (quick, slow)
    assert hands.probe.last_race.margin_ms == pytest.approx(7, abs=1)
    tab.up(2 * slow)
    tab.up(2 * quick)
    family.play_to_the_winner()
    assert_the_winner_is_the_records(tab, hands)


def test_a_child_with_a_head_start_plays_the_computer_and_goes_on_after_a_reload(at_menu):
    tab, hands = at_menu()
    hands.start("bell", [0], roles={0: SMALL_CHILD, 3: FOX})
    assert hands.probe.head_starts[0] > hands.probe.head_starts[1]
    hands.wait_until(when.has_won_a_race(1))
    hands.wait_until(when.LIVE)
    hands.tap("menu")
    assert hands.scene == "paused"
    before = final_state(tab.stored_game())

    tab.reload()
    hands.wait_for("paused")
    hands.go_on()
    assert hands.scene == "bell"
    assert unordered(hands.probe.rules.stacks) == unordered(before["stacks"])
    assert hands.probe.best_reactions[1] > 0


@pytest.mark.parametrize("game", ["bell", pytest.param("cottage", marks=pytest.mark.long)])
def test_nobody_comes_back_to_a_live_race(at_menu, game):
    tab, hands = at_menu()
    hands.start(game, [0, 2])
    for cause in ("hidden", "#help", "#board"):
        Family(hands).act()
        hands.wait_until(when.LIVE)
        scores = hands.probe.rules.scores()
        tab.look_away(cause)
        tab.come_back()
        hands.wait(1000)
        assert hands.scene == "paused"
        hands.go_on()
        assert (hands.scene, hands.probe.rules.scores()) == (game, scores)


@pytest.mark.parametrize("has_locks", [True, pytest.param(False, marks=pytest.mark.long)])
def test_only_one_tab_runs_a_board_and_the_other_can_take_its_game_over(at_menu, visit, has_locks):
    script = "" if has_locks else "delete Navigator.prototype.locks"  # Plain HTTP has no Web Locks.
    first, hands = at_menu(script=script)
    hands.start("bell", [0, 2])
    second = visit(first.page.url, beside=first, script=script)
    if has_locks:
        assert "open in another tab" in second.page.inner_text("#elsewhere")
        assert not first.page.is_visible("#elsewhere")
        second.click("#elsewhere [value=here]")
    first.page.locator("#elsewhere").wait_for()
    second.page.wait_for_function("() => toy.ariaBusy === 'false'", polling=50)
    others = Hands(second)
    others.wait_for("paused")
    others.go_on()
    others.wait_until(when.LIVE)
    Family(others).act()
    others.tap("menu")
    stored = second.stored_game()
    first.press(0)
    first.run(5000)
    assert second.stored_game() == stored

    first.click("#elsewhere [value=here]")
    second.page.locator("#elsewhere").wait_for()
    hands.wait_for("paused")
    hands.go_on()
    assert unordered(hands.probe.rules.stacks) == unordered(final_state(stored)["stacks"])
    assert not visit(f"{first.page.url}?board=t-display", beside=first).page.is_visible("#elsewhere")


def test_taking_over_keeps_the_turn_that_is_under_way_and_a_game_can_be_left_where_it_is(at_menu, visit):
    first, hands = at_menu()
    hands.start("cottage", [0, 2])
    hands.wait_until(when.LIVE)
    hands.wait(1500)
    hands.tap(2 * hands.probe.rules.turn)
    peeled = hands.probe.rules.turned
    assert (len(peeled), final_state(first.stored_game())["turned"]) == (1, []), "the card is not stored yet"

    second = visit(first.page.url, beside=first)
    second.click("#elsewhere .plain")
    assert "in another tab" in second.page.wait_for_selector(".left-elsewhere").inner_text()
    first.run(100)
    assert (hands.scene, first.page.is_visible("#elsewhere")) == ("cottage", False)
    second.click(".seat")
    second.page.locator("#elsewhere").wait_for()
    second.click("#elsewhere [value=here]")
    second.page.wait_for_function("() => toy.ariaBusy === 'false'", polling=50)
    Hands(second).wait_for("paused")
    assert final_state(second.stored_game())["turned"] == peeled


def test_a_slow_lock_is_not_taken_for_another_tab(visit):
    tab = visit(script=SLOW_LOCKS)
    assert (tab.page.is_visible("#elsewhere"), tab.page.get_attribute("#toy", "aria-busy")) == (False, "false")


@pytest.mark.parametrize("frame_ms", [300, 700])
def test_a_long_press_keeps_its_length_on_a_busy_computer(at_menu, frame_ms):
    tab, hands = at_menu()
    hands.start("bell", [0, 2])
    hands.wait(1500)
    tab.execute(TIME_THE_EDGES)
    tab.down(1)
    tab.page.evaluate(f"testClock.run(3200, undefined, {frame_ms})")
    tab.up(1)
    tab.run(1000)
    down, up = tab.peek("edge_times")
    assert up - down == pytest.approx(3200, abs=1)


def test_a_lesson_waits_for_the_childs_ring(at_menu):
    _, hands = at_menu()
    hands.choose("bell_lesson")
    hands.wait(3000)
    pair = hands.probe.read(LESSON_CARDS)
    hands.wait(7000)
    assert hands.probe.read(LESSON_CARDS) == pair
    hands.tap()
    hands.wait(4000)
    assert hands.probe.read(LESSON_CARDS) != pair


def test_the_language_and_the_options_survive_a_reload(at_menu):
    tab, hands = at_menu()
    english = tab.picture()
    hands.set_options(tempo="tempo_1500")
    hands.open_options()
    hands.choose("language")
    hands.choose("cs")
    tab.reload()
    hands.wait_for("menu")
    hands.wait(100)
    assert hands.probe.settings == {"language": "cs", "tempo": 1500}
    assert tab.picture() != english


@pytest.mark.long
@pytest.mark.parametrize("frame_ms", [16, 333])
def test_a_reaction_counts_from_the_card_on_the_glass_however_late_it_came(at_menu, frame_ms):
    tab, hands = at_menu()
    hands.start("bell", [0, 2])
    hands.wait(1500)
    shown = tab.page.evaluate(f"testClock.run(60000, () => peek({CALLS!r})[0], {frame_ms}) && performance.now()")
    first = tab.picture()
    tab.run(400)
    left, top, width, height = hands.probe.card_rects[hands.probe.last_race.seat]
    x, y = (round(at * first.width / 240) for at in (left + width / 2, top + height / 2))
    middle = (x - 40, y - 40, x + 40, y + 40)
    assert first.crop(middle) == tab.picture().crop(middle), "the card was on the glass in that very frame"
    tab.press(0, after_ms=shown + 500 - tab.now_ms)
    hands.wait(200)
    assert 492 <= hands.probe.last_race.reaction_ms <= 540


def test_the_handheld_keeps_the_pages_time(at_menu):
    tab, hands = at_menu()
    hands.start("bell", [0, 2])
    start = tab.virtual_ms
    tab.run(8000)
    assert tab.virtual_ms - start == pytest.approx(8000, abs=10)


# The collector takes some pixels for pointers, and then keeps part of a dead program for as long as they show. A soft
# reset, a black panel and a wiped spool remove all pixels, and leave only what the board really holds on to.
_DROP_ALL_PIXELS = """
browser = sys.modules["zvonek_tools.virtual.micropython.browser"]
board._soft_reset()
browser._start_again()
browser._panel._ram[:] = bytes(len(browser._panel._ram))
board.log._spool.seek(0)
board.log._spool.write(bytes(board.log._CAPACITY))
del app, browser
board.heap.gc.collect()
"""


def memory(tab, hands):
    """Return the live bytes, the address of a large new block and the number of open files. The game then goes on."""
    hands.wait(1500)  # A new game is stored in its first second.
    # A board that was switched off stays in memory until JavaScript's handles to it are collected.
    tab.cdp.send("HeapProfiler.collectGarbage")
    tab.page.wait_for_function("() => proxy_js_map.values().every((handle) => handle.deref())", polling=50)
    tab.execute(_DROP_ALL_PIXELS)
    open_files = tab.page.evaluate("Module.FS.streams.filter(Boolean).length")
    address = tab.page.evaluate("Module._malloc(4 << 20)")
    tab.page.evaluate(f"Module._free({address})")
    live = tab.peek("virtual.heap.gc.mem_alloc()")
    hands.wait_for("paused")
    hands.go_on()
    return live, address, open_files


def assert_no_growth(tab, hands, play, warm_up, times, reserve=1 << 20, bytes_each_time=1000):
    """The address of a large new block shows how far the interpreter's memory has grown."""
    for _ in range(warm_up):
        play()
    memory(tab, hands)  # The first reading itself enlarges the heap, and loads the code that resumes a game.
    live, address, open_files = memory(tab, hands)
    later = []
    for _ in range(times):
        play()
        later.append(memory(tab, hands))
    # A stray word that looks like a pointer may keep a whole dead board once, whereas a leak adds something each time.
    readings = [live, *(each[0] for each in later)]
    assert median(after - before for before, after in pairwise(readings)) < bytes_each_time, readings
    assert later[-1][1] < address + reserve
    assert later[-1][2] <= open_files + 2


@pytest.mark.long
def test_changing_screens_leaves_nothing_behind(at_menu):
    tab, hands = at_menu()
    hands.start("bell", range(6))

    def pause_and_go_on():
        hands.pause()
        hands.go_on()
        assert hands.scene == "bell"

    assert_no_growth(tab, hands, pause_and_go_on, warm_up=2, times=6)


@pytest.mark.long
def test_restarts_leave_nothing_behind(at_menu):
    tab, hands = at_menu()
    hands.start("bell", range(6))

    def look_away_and_go_on():
        tab.look_away("hidden")
        tab.come_back()
        hands.wait(1000)
        hands.go_on()
        assert hands.scene == "bell"

    # One leaked board would add 280 KB.
    assert_no_growth(tab, hands, look_away_and_go_on, warm_up=2, times=10, reserve=25 << 20)


@pytest.mark.long
def test_a_long_night_leaves_nothing_behind(at_menu):
    tab, hands = at_menu()
    hands.start("cottage", range(6))

    def play_again():
        Family(hands).play_to_the_winner()
        hands.wait_for("standings")
        hands.tap(0)
        hands.wait_for("cottage")

    # The heap doubles when one frame's garbage does not fit, so its reserve may still grow once or twice.
    # Stray words that look like pointers keep about 3 KB of loose blocks a game. One leaked program would add 130 KB.
    assert_no_growth(tab, hands, play_again, warm_up=1, times=4, reserve=25 << 20, bytes_each_time=10_000)
