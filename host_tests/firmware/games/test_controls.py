"""What each button does at each moment."""

import pytest

from support.games import bell_game, cottage_game, switched_on, tags_on
from support.geometry import Rect, sprite_names
from support.glass import share_of, stale_strips
from support.reading import names_on, pictures_by_item
from zvonek.draw.palette import SEATS
from zvonek_tools import boards
from zvonek_tools.games.bell.players import INVITED
from zvonek_tools.probe import when


class TestMenus:
    @pytest.mark.parametrize("board", [boards.DEFAULT, "m5stack-basic"])
    def test_each_choice_is_beside_its_button_and_in_its_colour(self, built, board):
        with switched_on(built, board) as hands:
            places = hands.device.board.buttons.places
            for button in hands.probe.offered.values():
                column, row = (places[button], 0) if places[button] < 3 else (5 - places[button], 1)
                third = (column * 106, row * 140, 106, 100)
                assert share_of(hands.device.picture(), SEATS[button], third) > 0.25

    @pytest.mark.parametrize("key", ["bell", "bell_lesson"])
    def test_the_menu_button_goes_back(self, built, key):
        with switched_on(built) as hands:
            hands.choose(key)
            assert hands.scene != "menu"
            hands.tap("menu")
            assert hands.scene == "menu"

    @pytest.mark.parametrize("button", range(6))
    def test_every_seats_button_goes_on_from_a_pause(self, built, button):
        with bell_game(built, "B", "P", handheld={"pictures": False}) as game:
            game.deal()
            game.hands.pause()
            game.hands.tap(button)
            assert (game.hands.scene, game.moves()) == ("bell", ["flip"])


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
            game.hands.go_on()
            assert game.presses() == ["ring 2"]

    def test_where_the_menu_button_turns_the_cards_a_hold_pauses(self, built):
        with bell_game(built, "B", "B", tempo=0) as game:
            game.run(8000)
            assert game.moves() == []
            game.press("menu", 2500)
            game.press("menu", after_ms=2700)  # This is a double tap.
            game.run(100)
            assert game.moves() == ["flip"]
            game.run(3200)
            game.hands.tap("menu")
            game.hands.tap(1)
            game.run(400)
            game.hands.tap("menu")  # This press turns no card, because the verdict is showing.
            assert game.moves() == ["flip", "flip", "ring 2"]
            game.hands.pause()

    @pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
    def test_nothing_invites_a_player_to_turn_her_card_until_she_may(self, built, board):
        with bell_game(built, "B", "P", "S", pace={"by_hand": True}, board=board) as game:
            for seat in (0, 1, 2, 0):
                while not game.probe.read(INVITED):
                    if game.probe.read(when.DRAWN):
                        assert "hand" not in names_on(game.device)
                        assert ("Card", {"card_back"}) not in pictures_by_item(game.device)
                        assert "card_back" not in [tag.mark for tag in game.tags()]
                    assert game.device.peek("app.scene.bright_buttons") == 0
                    game.run(250)
                game.run(100)
                (back,) = [
                    rect
                    for kind, _, marks, _ in game.probe.items()
                    if kind == "Card"
                    for form, rect, key in marks
                    if form == "sprite" and sprite_names(*game.probe.screen_size)[key] == "card_back"
                ]
                place = Rect(*game.probe.card_rects[seat])
                assert place.holds(Rect(*back))
                assert back[3] >= min(0.75 * place.height, 54)
                assert game.device.peek("app.scene.bright_buttons") == 1 << seat
                game.press(seat, 750, 300)
                game.run(400)
            assert game.moves() == ["flip"] * 4


class TestCottage:
    @pytest.mark.parametrize("length_ms", [50, 750, 2500])
    def test_the_player_on_turn_presses_to_turn_and_waits_to_stop(self, built, length_ms):
        with cottage_game(built, "star almond") as game:
            game.press(0, length_ms, 800)
            game.press(0, length_ms, 4000)
            game.until_verdict()
            game.until_live()
            assert game.moves() == ["flip", "flip", "stop"]
            assert [(tag.mark, tag.number) for tag in game.tags()] == [(None, 3), ("hand", 1), (None, 1)]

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

    def test_a_press_moves_the_dove_and_waiting_leaves_it_there(self, built):
        with cottage_game(built, "heart") as game:
            game.turn(0)
            game.press_and_wait_out_the_verdict(1, after_ms=400)
            game.run(800)
            for button in (0, 2, 0):
                game.press(button, 750)
                game.run(1200)
            game.run(3700)
            assert game.moves() == ["flip", "grab 2"]
            game.run(300)
            assert game.moves() == ["flip", "grab 2", "dove almond"]
            assert [tag.mark for tag in tags_on(game.device)] == [None, "hand", None]

    @pytest.mark.parametrize("wait_ms", [0, 4500, 6500])
    def test_the_menu_button_pauses_once_an_alarm_is_settled(self, built, wait_ms):
        with cottage_game(built, "star heart") as game:
            game.turn(0, 2)
            game.run(wait_ms)
            game.hands.tap("menu")
            assert game.hands.scene == "paused"
            game.hands.go_on()
            game.until_live()
            assert game.probe.rules.phase == "dove"
            assert stale_strips(game.device) == []
