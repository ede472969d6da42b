"""The bell game's entry in the catalogue, with its options."""

from zvonek.engine.setup import Setup, Value
from zvonek.spec import GameSpec, Option

_TEMPOS = ((2000, "tempo_2000"), (1500, "tempo_1500"), (3000, "tempo_3000"), (0, "tempo_manual"))
_TURNERS = ((False, "by_zvonek"), (True, "by_hand"))
_GAMES_OF_TWO = (("short", "five_minutes"), ("all-cards", "all_cards"))

# A short game of two has this many rounds, divided by the tempo in ms. That takes about five minutes at any tempo.
_SHORT_ROUNDS_BY_TEMPO = 36_000

_OPTIONS = (
    Option(
        "tempo",
        _TEMPOS,
        picture="tempo",
        presets={"gentle": 3000, "quick": 1500},
        for_rules=False,
        need_menu_button=(0,),
        value_pictures=("tempo", "quick", "gentle", "hand"),
    ),
    Option("by_hand", _TURNERS, presets={"book": True}, for_rules=False, value_pictures=("robot", "hand")),
    Option("deck", (("box", "deck_box"), ("easy", "deck_easy")), presets={"gentle": "easy"}, for_rules=False),
    Option("strikes", ((True, "strikes_on"), (False, "strikes_off")), presets={"gentle": False}),
    Option("lone_animal", ((False, "lone_off"), (True, "lone_on")), picture="elephant"),
    Option("ending", (("last-round", "last_round"), ("all-cards", "all_cards"))),
    Option("game_of_two", _GAMES_OF_TWO, picture="players", for_rules=False, value_pictures=("stopwatch", "deck")),
    Option("rounds", ((0, "rounds_0"), (10, "rounds_10"), (25, "rounds_25"), (50, "rounds_50")), presets={"quick": 25}),
)


class BellSpec(GameSpec):
    def configure(self, setup: Setup, values: dict[str, Value]) -> None:
        """Give a game of two a number of rounds, unless some option has set its length. Its record then says so."""
        super().configure(setup, values)
        is_for_all_cards = "all-cards" in (values["game_of_two"], values["ending"])
        if setup.seats == 2 and not values["rounds"] and not is_for_all_cards:
            setup.options["rounds"] = _SHORT_ROUNDS_BY_TEMPO // (setup.tempo or _TEMPOS[0][0])


BELL = BellSpec("bell", _OPTIONS, has_lesson=True)
