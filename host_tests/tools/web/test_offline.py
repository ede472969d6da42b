"""An exported site on its first visit, with no connection, and just after a new export."""

import json
import re
import zlib

import pytest

from support.standin import StandIn
from zvonek_tools import boards
from zvonek_tools.probe import Probe
from zvonek_tools.web import site

CONTROLLED = """async () => {
  await navigator.serviceWorker.ready;
  while (!navigator.serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, 20));
}"""
KEPT = """async (urls) => {
  const areKept = async () => (await Promise.all(urls.map((url) => caches.match(url)))).every(Boolean);
  while (!(await areKept()) || (await caches.keys()).length > 1) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}"""


def exported_anew(files):
    """The site with other words, and with every bundle under a new name."""
    index = json.loads(files["site.json"])
    newer = {name: content for name, content in files.items() if not name.startswith("bundles/")}
    for bundle in index["bundles"]:
        content = zlib.compress(zlib.decompress(files[bundle["url"]]), 1)
        bundle["url"] = bundle["url"].replace(".bin", "-new.bin")
        newer[bundle["url"]] = content
    texts = files["texts.js"].replace(b"How to play", b"Newer")
    return site.for_offline_use(newer | {"site.json": json.dumps(index).encode(), "texts.js": texts})


def await_offline_copy(tab, files, board):
    bundles = [each["url"] for each in json.loads(files["site.json"])["bundles"] if board in each["boards"]]
    tab.page.evaluate(CONTROLLED)
    tab.page.evaluate(KEPT, bundles)


def go_offline(tab, httpd):
    """The browser's switch does not reach the service worker, so the server stops answering too."""

    def hang_up(name):
        raise ConnectionError

    httpd.file = hang_up
    tab.context.set_offline(True)


def screen_size_at(tab, url):
    tab.page.goto(url)
    assert tab.await_picture().fault is None
    return Probe(tab).screen_size


def test_a_first_visit_is_light_and_works_from_a_sub_path_and_then_offline(full_site, visit, serve):
    httpd = serve({f"naše hry/{name}": content for name, content in site.for_offline_use(full_site).items()})
    tab = visit(f"{httpd.url}naše hry/")
    await_offline_copy(tab, full_site, boards.DEFAULT)
    assert len(full_site["micropython.wasm"]) < httpd.sent.total() < 1_500_000
    assert not [path for path in httpd.sent if re.search("/(install|cases|manual)/", path)]
    asked = tab.page.evaluate("performance.getEntriesByType('resource').map((e) => [e.name, e.responseStatus])")
    assert {(url.startswith(tab.page.url), status) for url, status in asked} == {(True, 200)}
    go_offline(tab, httpd)
    assert screen_size_at(tab, tab.page.url) == (320, 240)


@pytest.mark.parametrize("is_exported_anew", [False, True])
def test_a_board_that_was_played_works_offline_and_any_other_has_a_way_back(full_site, visit, serve, is_exported_anew):
    httpd = serve(site.for_offline_use(full_site))
    tab = visit(f"{httpd.url}?board=T-Display")
    await_offline_copy(tab, httpd.site, "t-display")
    assert httpd.sent.total() < 1_500_000
    if is_exported_anew:
        httpd.site = exported_anew(full_site)
        screen_size_at(tab, httpd.url)
        tab.page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => 0)")
        await_offline_copy(tab, httpd.site, "t-display")
    go_offline(tab, httpd)
    assert screen_size_at(tab, f"{httpd.url}?board=t-display") == (240, 135)
    assert tab.page.text_content("#guide h2") == ("Newer" if is_exported_anew else "How to play")

    tab.page.goto(f"{httpd.url}?board=devkit-ssd1306")
    tab.await_picture()
    assert tab.page.inner_text("#fault h2") == "There is no connection"
    with tab.page.expect_navigation():
        tab.click("#way-back")
    assert tab.await_picture().fault is None
    assert Probe(tab).screen_size == (240, 135)


def test_just_after_a_new_export_a_returning_visitor_gets_that_one_whole(full_site, visit, serve):
    httpd = serve(site.for_offline_use(full_site))
    tab = visit(httpd.url)
    tab.page.evaluate(CONTROLLED)
    httpd.site = exported_anew(full_site) | {"worker.js": httpd.site["worker.js"]}  # The old worker stays in charge.
    assert screen_size_at(tab, f"{httpd.url}?board=t-display") == (240, 135)
    assert tab.page.text_content("#guide h2") == "Newer"


def test_an_installer_that_was_opened_before_a_new_export_installs_that_one(open_installer, small_site, folder):
    tab = open_installer(files=site.for_offline_use(small_site))
    tab.page.evaluate("navigator.serviceWorker.register('../worker.js').then(() => 0)")
    tab.page.evaluate(CONTROLLED)
    tab.server.site = exported_anew(small_site) | {"worker.js": tab.server.site["worker.js"]}
    with StandIn(folder) as device:
        assert tab.install(device) == "done"
