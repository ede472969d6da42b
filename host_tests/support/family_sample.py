"""A family of eight with made-up photos, as the page "Make it yours" wrote it for the ladybird."""

import contextlib
import io
import shutil
import zlib
from pathlib import Path

from zvonek.draw.sprites import read_sprite
from zvonek.hw.storage import FOLDER
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.film.rigged import store, stored
from zvonek_tools.probe import when
from zvonek_tools.virtual.handheld import Handheld

SAMPLE = Path(__file__).parents[1] / "stored" / "6"


def give_the_family(storage):
    (storage / FOLDER).mkdir(exist_ok=True)
    for name in ("family", "pictures"):
        shutil.copy(SAMPLE / name, storage / FOLDER / name)


def change(storage, name, edit):
    data = stored(storage, name)[0]
    edit(data)
    store(storage, name, data)


@contextlib.contextmanager
def powered(files, storage, board=boards.DEFAULT, **options):
    """Yield the hands at the first screen."""
    with Handheld(files, boards.load(board), storage=storage, **options) as device:
        hands = Hands(device)
        hands.wait_until(when.SETTLED)
        yield hands


def own_pictures_on(hands):
    """Return which of the family's pictures are painted, such as "Anička's title", "Anička's photo" and "greeting"."""
    storage = hands.device.storage
    family, pictures = stored(storage, "family")[0], (storage / FOLDER / "pictures").read_bytes()
    parts = {"greeting": family["greeting"] and family["greeting"]["picture"]}
    parts |= {
        f"{each['name']}'s {kind}": each[kind] for each in family["people"] for kind in ("title", "caption", "photo")
    }
    names = {}
    for name, (start, length, _) in ((name, part) for name, part in parts.items() if part):
        stream = io.BytesIO(pictures[start + 256 * name.endswith("photo") : start + length])
        with contextlib.suppress(Exception):  # A test may have damaged this part.
            while stream.tell() < len(stream.getbuffer()):
                names[zlib.crc32(read_sprite(stream).source[0])] = name

    def painted(tree):
        for _, _, marks, children in tree:
            yield from (checksum for form, _, checksum in marks if form == "sprite")
            yield from painted(children)

    return {names[checksum] for checksum in painted(hands.probe.items()) if checksum in names}


def win_every_round(hands, button):
    """Ring first for every chance of a bell game, until the winner shows."""
    while hands.scene in ("bell", ""):
        hands.wait_until(~when.scene("bell") | (when.LIVE & when.CALLING))
        if hands.scene == "bell":
            hands.device.press(button, after_ms=300)
            hands.wait(1500)
    hands.wait_for("winner")
