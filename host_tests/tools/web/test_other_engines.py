"""A whole game in Firefox and in WebKit."""

import pytest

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
