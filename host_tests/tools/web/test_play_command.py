"""`zvonek play`: the export, the server and the watcher."""

import http.client
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from zvonek_tools import cli, paths
from zvonek_tools.errors import ZvonekError
from zvonek_tools.probe import Probe
from zvonek_tools.web import server, site
from zvonek_tools.web.bundles import bundle

CONTROLLED = """async () => {
  await navigator.serviceWorker.ready;
  while (!navigator.serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, 20));
}"""


@pytest.fixture
def export(full_site, monkeypatch, tmp_path):
    """Runs `zvonek play --export`, with the session's build."""
    monkeypatch.setattr(site, "assemble", lambda choice: full_site)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return lambda folder: cli.main(["play", "--export", str(folder)])


def read_folder(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_export_is_light_and_works_from_a_sub_path_and_then_offline(export, tmp_path, visit, serve):
    assert export(tmp_path / "www" / "naše hry") == 0
    files = read_folder(tmp_path / "www")
    assert sum(-(-len(content) // 4096) * 4096 for content in files.values()) < 1_500_000
    httpd = serve(files)
    tab = visit(f"{httpd.url}naše hry/")
    tab.page.evaluate(CONTROLLED)
    asked = tab.page.evaluate("performance.getEntriesByType('resource').map((e) => [e.name, e.responseStatus])")
    assert {(url.startswith(tab.page.url), status) for url, status in asked} == {(True, 200)}

    httpd.site = {}
    tab.context.set_offline(True)
    tab.page.goto(f"{httpd.url}naše hry/?board=t-display")
    assert tab.await_picture().fault is None
    assert Probe(tab).screen_size[1] == 135


@pytest.mark.long
def test_a_new_export_replaces_the_one_kept_offline(full_site, visit, serve):
    httpd = serve(site.for_offline_use(full_site))
    tab = visit(httpd.url)
    tab.page.evaluate(CONTROLLED)
    newer = full_site["texts.js"].replace(b"How to play", b"Newer")
    httpd.site = site.for_offline_use({**full_site, "texts.js": newer})
    tab.page.evaluate("""async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    }""")
    assert tab.reload().page.text_content("#guide h2") == "Newer"
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_an_export_harms_nobodys_files(export, tmp_path, capsys):
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "index.html").write_bytes(b"mine")
    assert export(folder) == 1
    assert "index.html is in the way" in capsys.readouterr().err
    assert read_folder(folder) == {"index.html": b"mine"}
    (folder / "index.html").rename(folder / "notes.html")
    assert [export(folder), export(folder)] == [0, 0]
    assert (folder / "notes.html").read_bytes() == b"mine"


def test_export_refuses_the_servers_options(tmp_path, capsys):
    assert cli.main(["play", "--export", str(tmp_path), "--watch"]) == 1
    assert "--watch" in capsys.readouterr().err


def test_a_missing_download_is_named(full_site, visit, serve):
    tab = visit(serve({name: data for name, data in full_site.items() if "bundles" not in name}).url)
    assert "HTTP 404" in tab.fault


def test_boards_share_equal_files_only():
    bundles = bundle({"a": {"code": b"1", "art": b"2"}, "b": {"code": b"1", "art": b"3"}})
    assert {each.boards: each.files for each in bundles} == {
        ("a", "b"): {"code": b"1"},
        ("a",): {"art": b"2"},
        ("b",): {"art": b"3"},
    }


def get(url, path):
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)
    connection.request("GET", path)
    with connection.getresponse() as response:
        answer = response.status, response.read()
    connection.close()
    return answer


def test_the_server_is_on_loopback_and_serves_only_the_site(serve):
    httpd = serve({"index.html": b"page"})
    assert httpd.server_address[0] == "127.0.0.1"
    assert get(httpd.url, "/?board=x") == (200, b"page")
    for path in ("/pyproject.toml", "/../pyproject.toml", "/%2e%2e/site.py", "/art/"):
        assert get(httpd.url, path)[0] == 404


def test_a_busy_port_is_passed_over(serve):
    busy = serve({}).server_address[1]
    with server.listen({}, port=busy) as second:
        assert second.server_address[1] != busy


def test_a_host_that_is_no_address_is_explained():
    with pytest.raises(ZvonekError, match="give an address of this computer"):
        server.listen({}, host="č" * 100)


@contextmanager
def playing(checkout, *options):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(str(checkout / part) for part in ("firmware", "tools"))}
    command = [sys.executable, "-m", "zvonek_tools", "play", "--no-open", "--port", "0", *options]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            process.terminate()


@pytest.mark.long
def test_watch_reloads_on_a_change_and_outlives_a_mistake(tmp_path, visit):
    for part in ("firmware", "tools", "boards"):
        ignored = shutil.ignore_patterns("node_modules", "__pycache__")
        shutil.copytree(paths.BOARDS.parent / part, tmp_path / part, ignore=ignored)
    app, drawing = tmp_path / "firmware/zvonek/app.py", tmp_path / "firmware/art/colour/language.svg"
    source = app.read_bytes()
    with playing(tmp_path, "--watch") as url:
        tab = visit(url)
        before = tab.picture()
        app.write_bytes(source + b"\ndef broken(:\n")
        tab.page.wait_for_selector("#fault[open]", state="attached", timeout=60_000)
        assert "app" in tab.fault
        with tab.page.expect_navigation(timeout=60_000):
            drawing.write_bytes(drawing.with_name("pig.svg").read_bytes())
            app.write_bytes(source)
        assert tab.await_picture().fault is None
        assert tab.picture() != before
