"""The scenes' names, and the module that each one's class is in."""

import re

from zvonek.catalogue import GAMES
from zvonek_tools import paths

_SUBCLASS = re.compile(r"^class ([A-Z]\w*)\((\w+)", re.MULTILINE)
_RENAMED = {"home": "menu"}


def _modules() -> dict[str, str]:
    """Map each scene's name to its module. In `zvonek.scenes`, a scene is a subclass that no other class extends."""
    sources = {path: path.read_text("utf-8") for path in sorted((paths.PACKAGE / "scenes").rglob("*.py"))}
    bases = {base for source in sources.values() for _, base in _SUBCLASS.findall(source)}
    found = {"asleep": "zvonek.ui.asleep"}
    for path, source in sources.items():
        if any(name not in bases for name, _ in _SUBCLASS.findall(source)):
            module = ".".join(path.relative_to(paths.PACKAGE.parent).with_suffix("").parts)
            found[_RENAMED.get(path.stem, path.stem)] = module
    for spec in GAMES:
        found[spec.name] = f"zvonek.games.{spec.name}.view"
        if spec.has_lesson:
            found[f"{spec.name}_lesson"] = f"zvonek.games.{spec.name}.lesson"
    return found


# The scenes are found in the sources, so that the tests which must visit every scene fail until they reach a new one.
SCENES = _modules()
