"""The bell game's entry in the catalogue, with its options."""

from zvonek.spec import GameSpec, Option

_TEMPOS = ((2000, "tempo_2000"), (1500, "tempo_1500"), (3000, "tempo_3000"), (0, "tempo_manual"))
_TURNERS = ((False, "by_zvonek"), (True, "by_hand"))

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
    Option("rounds", ((0, "rounds_0"), (10, "rounds_10"), (25, "rounds_25"), (50, "rounds_50")), presets={"quick": 25}),
)

BELL = GameSpec("bell", _OPTIONS, has_lesson=True)
