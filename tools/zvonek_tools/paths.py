"""Where the firmware's sources and the board files are, in a checkout or an installed wheel."""

from pathlib import Path

import zvonek
from zvonek.catalogue import GAMES

_HERE = Path(__file__).resolve().parent
_CHECKOUT = _HERE.parents[1]
_ROOT = _CHECKOUT if _HERE.parent.name == "tools" and (_CHECKOUT / "firmware").is_dir() else _HERE / "data"

PACKAGE = Path(zvonek.__file__).resolve().parent
MAIN = _ROOT / "firmware" / "main.py"
LIB = _ROOT / "firmware" / "lib"
ART = _ROOT / "firmware" / "art"
TEXT = _ROOT / "firmware" / "text"
BOARDS = _ROOT / "boards"
WASM_RUNTIME = _HERE / "web" / "runtime"
DOCS = _ROOT / "docs"
GAME_FOLDERS = {spec.name: PACKAGE / "games" / spec.name for spec in GAMES}
ART_FOLDERS = [ART, *(folder / "art" for folder in GAME_FOLDERS.values())]
