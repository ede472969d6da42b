"""The Czech keeps one word for one thing, and one form of address in each document."""

import re
from pathlib import Path

import pytest

from zvonek_tools.build import texts

DOCS = Path(__file__).resolve().parents[2] / "docs"
TO_AN_ADULT = r"\b(vy|vás|vám|váš|vaš\w+|jste|\w+(ejte|ěte|ujte|íte|áte|ete|žte|ďte|řte|ňte))\b"
TO_A_CHILD = r"\b(ty|tě|ti|tvůj|tv[áéo]u?|jsi|\w\w+(íš|áš|eš))\b"


def prose(name):
    return re.sub(r"```.*?```|`[^`]*`", "", (DOCS / name).read_text("utf-8"), flags=re.DOTALL)


def test_zvonek_is_only_the_handheld_and_the_bell_is_zvonecek():
    czech = " ".join(
        [prose("playing.cs.md"), prose("building.cs.md"), prose("family.cs.md"), *texts.spelt_out("cs").values()]
    )
    assert re.findall(r"\bzvon(?:ek|ku|kem)\b", czech) == []


@pytest.mark.parametrize(
    ("name", "wanted", "unwanted"),
    [
        ("playing.cs.md", TO_A_CHILD, TO_AN_ADULT),
        ("building.cs.md", TO_AN_ADULT, TO_A_CHILD),
        ("family.cs.md", TO_AN_ADULT, TO_A_CHILD),
    ],
    ids=["players", "builders", "parents"],
)
def test_a_guide_keeps_to_one_form_of_address(name, wanted, unwanted):
    assert re.search(wanted, prose(name))
    assert [found[0] for found in re.finditer(unwanted, prose(name), re.IGNORECASE)] == []
