"""Gives a finished scene's room back to the heap, which holds only one scene at a time."""

import sys
from typing import Any

_PARTS = ("zvonek.ui.", "zvonek.draw.", "zvonek.games.")
_HELPERS = ("catalogue", "spec", "dealing", "ratings", "aside")


class Unloader:
    def __init__(self) -> None:
        self._resident = tuple(sys.modules)
        self._scenes_own: list[Any] = []

    def scene_made(self, scene: object, game_is_on: bool) -> None:
        """From now on a module lasts only while something uses it. An unfinished game's are not loaded twice."""
        for name in tuple(sys.modules):
            package, _, leaf = name.rpartition(".")
            in_play = game_is_on and (leaf == "play" or package == "zvonek.rules")
            if name.startswith("zvonek.") and name not in self._resident and not in_play:
                module = _unload(name)
                if package == "zvonek.ui" or name == type(scene).__module__:
                    self._scenes_own.append(module)

    def scene_left(self, scene: object, items: list[Any]) -> None:
        """Empty it, its parts and its modules. The collector takes any word that looks like a pointer for one."""
        parts = items + _emptied(scene)
        items.clear()
        while parts:
            part = parts.pop()
            module = getattr(type(part), "__module__", "")
            if isinstance(part, list):
                parts += part
            elif module.startswith(_PARTS) and module not in sys.modules:
                parts += _emptied(part)
        while self._scenes_own:
            self._scenes_own.pop().__dict__.clear()


def unload_helpers() -> None:
    """Unload the set-up modules, to free heap for the game's pictures."""
    for name in tuple(sys.modules):
        if name.startswith("zvonek.scenes") or name.rpartition(".")[2] in _HELPERS:
            _unload(name)


def _emptied(thing: object) -> list[Any]:
    """Returns what it held."""
    fields = dict(thing.__dict__)
    for name in fields:
        setattr(thing, name, None)  # `delattr` would leave the value in the table, where the collector finds it
    return list(fields.values())


def _unload(name: str) -> Any:
    package, _, leaf = name.rpartition(".")
    if hasattr(sys.modules.get(package), leaf):
        delattr(sys.modules[package], leaf)
    return sys.modules.pop(name)
