"""Checks what each game says of itself, so that a mistake stops the build and not a child's game."""

import os
from collections.abc import Iterator

from zvonek.catalogue import GAMES
from zvonek.engine.chance import Chance
from zvonek.engine.setup import Setup
from zvonek.games import play_class as play_class_of
from zvonek.spec import COMMON_OPTIONS, PRESETS, GameSpec, Option
from zvonek_tools.build import drawings, texts
from zvonek_tools.errors import ZvonekError


def options() -> list[Option]:
    return [*COMMON_OPTIONS, *(option for spec in GAMES for option in spec.options)]


def menu_pictures() -> list[str]:
    return [spec.name for spec in GAMES] + [option.picture for option in options()]


def check() -> None:
    if faults := list(_faults()):
        raise ZvonekError("\n".join(faults))


def _faults() -> Iterator[str]:
    for spec in GAMES:
        yield from _missing(f"the game {spec.name}", spec.name, [f"title.{spec.name}", f"note.{spec.name}"])
        for preset in spec.presets():
            yield from _missing(f"the preset {preset} of {spec.name}", preset, [f"note.{spec.name}_{preset}"])
        for option in spec.options:
            yield from _refusals(spec, option)
    keys = [option.key for option in options()]
    for option in options():
        owner = f"the option {option.key}"
        yield from _missing(owner, option.picture, [f"title.{option.key}", *(f"note.{n}" for _, n in option.values)])
        if keys.count(option.key) > 1:
            yield f"{owner} is declared twice; the settings need a key for each"
        for preset, value in option.presets.items():
            if preset not in PRESETS or value not in dict(option.values):
                yield f"{owner} sets {preset} = {value!r}; it needs one of its values, and one of {PRESETS}"


def _missing(owner: str, picture: str, keys: list[str]) -> Iterator[str]:
    reference = texts.reference()
    for key in keys:
        if key not in reference:
            yield f"{owner} has no text {key} in {texts.REFERENCE}.toml"
    if picture not in drawings.colour_files():
        yield f"{owner} has no picture art/colour/{picture}.svg"
    if picture not in drawings.one_bit(drawings.MONO_POSTER):
        yield f"{owner} has no drawing named {picture} in art/mono/{drawings.MONO_POSTER}.txt"


def _refusals(spec: GameSpec, option: Option) -> Iterator[str]:
    """Start a game with each value."""
    play_class, chance = play_class_of(spec.name), Chance(os.urandom)
    for value, _ in option.values:
        setup = Setup(spec.name, [0, 1, 2], [0] * 3, [0] * 3, 0)
        setup.choose(option.key, value, option.for_rules)
        try:
            play_class(setup, chance, play_class.deal(setup, chance))  # type: ignore[attr-defined]
        except (TypeError, ValueError) as error:
            yield f"the game {spec.name} does not take the option {option.key} = {value!r}: {error}"
