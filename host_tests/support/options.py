"""What the games' specs say of their options, so that a test need not list them."""

from zvonek import catalogue


def defaults(game, for_rules=True):
    """Return the default options of a game's rules, or else of its play, as a `Setup` holds them."""
    options = (option for option in catalogue.named(game).options if option.for_rules == for_rules)
    return {option.key: option.default for option in options if option.default is not None}


def set_by_preset(game, preset):
    return {option.key: option.presets[preset] for option in catalogue.named(game).options if preset in option.presets}
