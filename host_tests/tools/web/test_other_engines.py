"""A whole game, and a family's pictures, in Firefox and in WebKit."""

import base64
import json
import time

import pytest

from support import photos
from tools.web import engines
from tools.web.tab import HERE, HIDE
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import Hands
from zvonek_tools.records import final_state

SCRIPTS = ("clock.js", "peek.js")
COLOURS = """() => {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""


@pytest.mark.long
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_whole_game_with_a_hidden_tab_on_the_way(engine, serve, full_site):
    tags = "".join(f'<script src="{name}"></script>' for name in SCRIPTS).encode()
    files = full_site | {name: (HERE / name).read_bytes() for name in SCRIPTS}
    files["index.html"] = files["index.html"].replace(b"</head>", tags + b"</head>")
    with engine(serve(files).url) as page:
        hands = Hands(page.await_picture())
        hands.switch_on()
        assert page.evaluate(COLOURS) > 20
        hands.start("cottage", [0, 2, 4])
        Family(hands).act()
        for hidden in (True, False):
            page.evaluate(HIDE, hidden)
        hands.wait_for("paused")
        hands.go_on()
        Family(hands).play_to_the_winner()
        state = final_state(page.stored_game())
        assert state["over"]
        assert state["winners"] == [seat + 1 for seat in hands.probe.result.winners]
        assert page.fault is None


_MAKE_A_FAMILY = """(jpeg) => {
  const modules = ["files", "photos"].map((name) => import(new URL(`${name}.js`, location.href)));
  Promise.all(modules).then(async ([{ familyRules, filesFor }, { openPhoto, keptSquare, photoOf, scaled }]) => {
    const upright = await openPhoto(new File([Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0))], "x.jpg"));
    const photo = await keptSquare(upright, { x: 0, y: 0, side: upright.width });
    const person = { id: 1, name: "Šárka", face: "mother", age: 0, photo };
    const rules = await familyRules();
    const { family } = await filesFor({ people: [person], greeting: "" }, rules, rules.panels["320x240"]);
    const corner = [...scaled(await photoOf(person), 8).getImageData(1, 1, 1, 1).data.slice(0, 3)];
    window.made = [upright.width, corner, new TextDecoder().decode(family)];
  }).catch((error) => { window.made = String(error); });
}"""


@pytest.mark.long
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_turned_photo_and_a_name_become_pictures(engine, serve, full_site):
    jpeg = photos.saved(photos.quartered((600, 800)), orientation=6)
    with engine(serve(full_site).url + "family/") as page:
        page.evaluate(_MAKE_A_FAMILY, base64.b64encode(jpeg).decode())
        while not (made := page.evaluate("() => window.made")):
            time.sleep(0.1)
    width, corner, family = made
    assert (width, corner) == (600, pytest.approx(photos.QUARTERS[0], abs=12))
    [person] = json.loads(family.splitlines()[1])["people"]
    assert min(person["photo"][1] // 20, person["title"][1]) > 400
