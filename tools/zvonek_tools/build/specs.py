"""Checks each game's `GameSpec` and options, so that a mistake stops the build and not a child's game."""

import os
from collections.abc import Collection, Iterator

from zvonek import games
from zvonek.catalogue import GAMES
from zvonek.engine.chance import Chance
from zvonek.engine.setup import Setup
from zvonek.spec import COMMON_OPTIONS, GREETS, PRESETS, GameSpec, Option
from zvonek_tools.build import drawings, texts
from zvonek_tools.errors import ZvonekError


def _options() -> list[Option]:
    return [*COMMON_OPTIONS, GREETS, *(option for spec in GAMES for option in spec.options)]


def menu_pictures(games: Collection[str]) -> dict[str, list[str]]:
    """Name the pictures that stand for these games, their cards and the options, as a pictures.toml would."""
    own = [option for spec in GAMES if spec.name in games for option in spec.options]
    options = [picture for option in (*COMMON_OPTIONS, GREETS, *own) for picture in _pictures(option)]
    return {
        "tiles.picture": [*games, *options],
        "tiles.large_picture|tiles.badge|band.icon": [*games],
        "tag.top_card|standings.card": [spec.card for spec in GAMES if spec.name in games],
    }


def _pictures(option: Option) -> list[str]:
    return [picture for picture in dict.fromkeys((option.picture, *option.value_pictures)) if picture]


def check() -> None:
    if faults := list(_faults()):
        raise ZvonekError("\n".join(faults))


def _faults() -> Iterator[str]:
    known = texts.keys()
    for spec in GAMES:
        yield from _missing(known, f"the game {spec.name}", [spec.name, spec.card], [f"title.{spec.name}"])
        for preset in spec.presets():
            yield from _missing(known, f"the preset {preset} of {spec.name}", [preset], [f"note.{spec.name}_{preset}"])
        for option in spec.options:
            yield from _refusals(spec, option)
    keys = [option.key for option in _options()]
    for option in _options():
        owner, notes = f"the option {option.key}", [f"note.{note}" for _, note in option.values]
        yield from _missing(known, owner, _pictures(option), [f"title.{option.key}", *notes])
        if len(option.value_pictures) != len(option.values):
            yield f"{owner} needs one of value_pictures for each of its values"
        if keys.count(option.key) > 1:
            yield f"{owner} is declared twice; the settings need a key for each"
        for preset, value in option.presets.items():
            if preset not in PRESETS or value not in dict(option.values):
                yield f"{owner} sets {preset} = {value!r}; it needs one of its values, and one of {PRESETS}"


def _missing(known: set[str], owner: str, pictures: list[str], keys: list[str]) -> Iterator[str]:
    for key in keys:
        if key not in known:
            yield f"{owner} has no text {key} in any language"
    for picture in pictures:
        if picture not in drawings.colour_files():
            yield f"{owner} has no picture art/colour/{picture}.svg"


def _refusals(spec: GameSpec, option: Option) -> Iterator[str]:
    """Start a game with each of the option's values, and name those that the game refuses."""
    play_class, chance = games.play_class(spec.name), Chance(os.urandom)
    for value, _ in option.values:
        setup = Setup(spec.name, [0, 1, 2], [0] * 3, [0] * 3, 0)
        setup.choose(option.key, value, option.for_rules)
        try:
            play_class(setup, chance, play_class.deal(setup, chance))
        except (TypeError, ValueError) as error:
            yield f"the game {spec.name} does not take the option {option.key} = {value!r}: {error}"
