"""What each button does at each moment."""

import pytest

from support.games import bell_game, cottage_game, switched_on, tags_on
from support.glass import stale_strips
from zvonek_tools.probe import when


class TestMenus:
    @pytest.mark.parametrize("hold_ms", [5, 320, 400, 620])
    def test_anything_short_of_a_hold_is_a_tap_and_moves_on(self, built, hold_ms):
        with switched_on(built) as hands:
            hands.device.press(4, hold_ms)
            hands.wait(1200)
            assert (hands.scene, hands.probe.entry) == ("menu", "cottage")

    def test_a_hold_fills_a_circle_and_chooses_before_it_is_let_go(self, built):
        with switched_on(built) as hands:
            hands.device.down(3)
            pictures = set()
            for wait_ms in (300, 160, 100, 100):
                hands.wait(wait_ms)
                pictures.add(hands.device.picture().tobytes())
            assert (len(pictures), hands.scene) == (4, "menu")
            hands.wait(2000)
            assert hands.scene == "join"
            hands.device.up(3)
            hands.wait(300)
            assert hands.probe.roles == [-1] * 6

    @pytest.mark.parametrize("entry", ["bell", "lesson", "options"])
    def test_the_menu_button_goes_back(self, built, entry):
        with switched_on(built) as hands:
            hands.choose(entry)
            assert hands.scene != "menu"
            hands.tap("menu")
            assert hands.scene == "menu"

    def test_a_pause_offers_to_go_on_or_to_quit(self, built):
        with bell_game(built, "B", "P") as game:
            hands = game.hands
            game.deal()
            hands.tap("menu")
            hands.tap("menu")
            assert (hands.scene, game.moves()) == ("bell", ["flip"])
            hands.wait(100)
            hands.tap("menu")
            hands.go_on()
            assert (hands.scene, game.moves()) == ("bell", ["flip"])
            hands.tap("menu")
            hands.quit()
            assert hands.scene == "menu"


class TestSetUp:
    def test_any_buttons_may_join_and_any_of_them_may_start(self, built):
        with switched_on(built) as hands:
            hands.start("bell", [5, 1, 4], first=4)
            hands.wait_until(when.rules("tops").any())
            assert hands.probe.setup["buttons"] == [1, 4, 5]
            assert [bool(top) for top in hands.probe.rules.tops] == [False, True, False]

    def test_the_same_again_is_one_hold_even_after_a_power_cut(self, built, tmp_path):
        with switched_on(built, storage=tmp_path) as hands:
            hands.start("cottage", [0, 3], {0: 0, 3: 2, 5: 4}, first=3)
            setup = hands.probe.setup
            hands.tap("menu")
            hands.quit()
        with switched_on(built, storage=tmp_path) as hands:
            hands.hold(2)
            assert hands.probe.setup == setup

    def test_the_menu_button_goes_back_from_each_step(self, built):
        with switched_on(built) as hands:
            hands.choose("bell")
            hands.tap(0)
            hands.tap(1)
            hands.hold(0)
            hands.choose("players")
            hands.tap("menu")
            assert hands.scene == "starter"
            hands.tap("menu")
            assert hands.scene in ("join", "menu")


class TestBell:
    @pytest.mark.parametrize("tempo", [1500, 2000, 3000])
    def test_it_deals_by_itself(self, built, tempo):
        with bell_game(built, "", "", tempo=tempo) as game:
            game.deal()
            first_ms = game.device.now_ms
            game.deal(3)
            assert (game.device.now_ms - first_ms) / 3 == pytest.approx(tempo, abs=25)

    def test_a_long_ring_is_a_ring_and_no_pause(self, built):
        with bell_game(built, "pig", "") as game:
            game.deal()
            game.press(0, 1200, 400)
            game.press(1, 1200, 480)
            game.run(2500)
            assert (game.hands.scene, game.presses()) == ("bell", ["ring 1"])

    @pytest.mark.parametrize("button", [0, 1])
    def test_a_fresh_hold_during_a_verdict_pauses(self, built, button):
        with bell_game(built, "pig", "") as game:
            game.deal()
            game.press(0, after_ms=400)
            game.press(button, after_ms=700)
            game.press(button, 900, 1050)
            game.run(1600)
            assert game.probe.holder == button
            game.hands.wait_for("paused", 1000)

    def test_the_menu_button_pauses_once_a_verdict_has_shown(self, built):
        with bell_game(built, "pig", "") as game:
            game.deal()
            game.press(0, after_ms=400)
            game.press("menu", after_ms=600)
            game.run(1800)
            assert game.hands.scene == "bell"
            game.hands.wait_for("paused", 1000)

    def test_the_menu_button_does_not_rob_a_ring_that_waits_for_a_head_start(self, built):
        with bell_game(built, "pig", "", ages=[0, 2]) as game:
            game.deal()
            game.press(0, after_ms=400)
            game.press("menu", after_ms=450)
            game.press(1, after_ms=700)
            game.hands.wait_for("paused", 3000)
            game.hands.hold()
            assert game.presses() == ["ring 2"]

    def test_where_players_turn_the_cards_a_tap_turns_and_a_hold_pauses(self, built):
        with bell_game(built, "B", "B", tempo=0) as game:
            game.run(8000)
            assert game.moves() == []
            game.press("menu", 500)
            game.run(1000)
            game.hands.tap("menu")
            game.hands.tap(1)
            game.hands.tap("menu")  # This tap turns no card, because the verdict is showing.
            assert game.moves() == ["flip", "flip", "ring 2"]
            game.until_live()
            game.hands.hold("menu")
            assert game.hands.scene == "paused"
            game.run(1000)
            assert game.hands.scene == "paused"


class TestCottage:
    def test_the_player_on_turn_taps_to_turn_and_holds_to_stop(self, built):
        with cottage_game(built, "star almond") as game:
            game.turn(0)
            game.press(0, 500, 700)  # This is a slow tap, but still no hold.
            game.run(1500)
            assert game.moves() == ["flip", "flip"]
            game.hands.hold(0)
            game.until_live()
            assert [(tag.mark, tag.number) for tag in game.tags()] == [(None, 3), ("hand", 1), (None, 1)]

    def test_a_hold_before_the_first_card_pauses(self, built):
        with cottage_game(built, "star") as game:
            game.run(800)
            game.hands.hold(0)
            assert game.hands.scene == "paused"

    def test_cards_come_at_least_600_ms_apart(self, built):
        with cottage_game(built, "star") as game:
            game.turn(0)
            game.press(0, after_ms=150)
            game.run(590)
            assert game.moves() == ["flip"]
            game.run(50)
            assert game.moves() == ["flip", "flip"]

    def test_a_double_tap_cannot_turn_past_a_guarded_card(self, built):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.press(0, after_ms=150)
            game.run(3000)
            assert game.moves() == ["flip"]

    def test_an_alarm_lasts_four_seconds(self, built):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.run(3950)
            assert game.moves() == ["flip"]
            game.press(1, after_ms=100)
            game.run(500)
            assert game.moves() == ["flip", "miss"]

    def test_a_tap_moves_the_dove_and_a_hold_leaves_it_there(self, built):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.press(1, after_ms=400)
            game.until_verdict()
            game.until_live()
            game.run(800)
            pictures = [game.device.picture()]
            for button in (0, 2, 0, 0, 0, 0):
                game.hands.tap(button)
                game.run(100)  # Wait until the hourglass of a void press has gone.
                pictures.append(game.device.picture())
            assert [pictures.index(picture) for picture in pictures] == [0, 1, 1, 3, 0, 1, 3]
            game.hands.hold(0)
            assert game.moves() == ["flip", "grab 2", "dove almond"]
            assert [tag.mark for tag in tags_on(game.device)] == [None, "hand", None]

    @pytest.mark.parametrize("wait_ms", [0, 4500, 6500])
    def test_the_menu_button_pauses_once_an_alarm_is_settled(self, built, wait_ms):
        with cottage_game(built, "star heart") as game:
            game.turn(0, 2)
            game.run(wait_ms)
            game.hands.tap("menu")
            assert game.hands.scene == "paused"
            game.hands.hold()
            game.until_live()
            assert game.probe.rules.phase == "dove"
            assert stale_strips(game.device) == []
