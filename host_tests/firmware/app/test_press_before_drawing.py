"""A press that comes during a step is answered before the next strip is drawn, and noise cannot stop the drawing."""

from support.games import bell_game

TRACED = {"timed": True, "trace": True, "pictures": False}


def pixels_since(game, time_us):
    return [event for event in game.device.trace if event.kind == "pixels" and event.time_us >= time_us]


def test_a_ring_while_a_card_is_sent_is_marked_straight_after_it(built):
    with bell_game(built, "pig", "B", handheld=TRACED) as rehearsal:
        rehearsal.deal()
        rehearsal.run(500)
        waiting_since_us = rehearsal.device.now_us
        rehearsal.deal()
        card = pixels_since(rehearsal, waiting_since_us)[0]
    with bell_game(built, "pig", "B", handheld=TRACED) as game:
        game.deal()
        game.run(500)
        game.device.edges([(card.time_us, 0, 0), (card.time_us + 90_000, 0, 1)])
        game.until_verdict()
        windows = [event.window for event in pixels_since(game, waiting_since_us)]
        assert windows[0] == card.window
        assert next(window for window in windows if window != card.window)[:2] == game.probe.tags[0].mark_corner


def test_a_verdict_is_drawn_on_leads_full_of_spikes(built):
    with bell_game(built, "pig", "", handheld=TRACED) as game:
        game.deal()
        game.press(0, after_ms=300)
        game.until_verdict()
        for number in range(900):
            game.device.spike(1 + number % 2, 5, number * 0.31)
        noisy_since_us = game.device.now_us + 20_000
        game.run(270)
        assert len(pixels_since(game, noisy_since_us)) > 5
