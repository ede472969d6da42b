"""`zvonek play`: the export, the server and the watcher."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import pytest

from support.standin_rom import firmware_image
from zvonek_tools import boards, cli, paths
from zvonek_tools.device import image
from zvonek_tools.errors import ZvonekError
from zvonek_tools.web import downloads, server, site
from zvonek_tools.web.bundles import bundle

LINK = re.compile(r'(?:href|src)="(?!\w+://)([^"]*)"')
PER_BOARD = [("portraits", ".svg"), ("install/cures", ".json"), ("install/cures", ".png")]


@pytest.fixture
def export(full_site, monkeypatch, tmp_path):
    """Runs `zvonek play --export`, with the session's build, one board's pages and made-up downloads."""
    monkeypatch.setattr(site, "assemble", lambda *_: full_site)
    monkeypatch.setattr(site, "with_stock_boards", lambda board: [board])
    monkeypatch.setattr(downloads, "_case", lambda board, outline: board.name.encode())
    monkeypatch.setattr(downloads, "template", lambda layout, languages: b"a PDF")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return lambda folder, *more: cli.main(["play", "--export", str(folder), *more])


def read_folder(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_export_has_all_that_its_pages_link_to(export, tmp_path, monkeypatch):
    monkeypatch.setattr(site, "with_stock_boards", lambda board: [board, *map(boards.load, boards.names()[1:])])
    assert export(tmp_path / "www") == 0
    files = read_folder(tmp_path / "www")
    links = {(name, link) for name in files if name.endswith(".html") for link in LINK.findall(files[name].decode())}
    links |= {("", page) for page in re.findall(r'"(manual/.*?)"', files["texts.js"].decode())}
    links |= {("", f"{folder}/{name}{suffix}") for name in boards.names() for folder, suffix in PER_BOARD}
    assert len(links) > 100
    for page, link in links:
        path, fragment = urldefrag(urljoin(f"/{page}", link))
        content = files[re.sub(r"/$", "/index.html", unquote(path))[1:]]
        assert not fragment or f'id="{unquote(fragment)}"'.encode() in content, (page, link)


def test_an_export_has_the_page_for_a_family_but_no_handhelds_stored_files(export, tmp_path):
    assert export(tmp_path / "www") == 0
    index = json.loads((tmp_path / "www" / "site.json").read_bytes())
    on_devices = {
        path.split("/")[2] for bundle in index["bundles"] for path, _ in bundle["files"] if path.startswith("/device/")
    }
    assert on_devices == {"main.py", "zvonek"}
    assert {path.suffix for path in (tmp_path / "www" / "family").iterdir()} == {".html", ".css", ".js", ".json"}
    rules = json.loads((tmp_path / "www" / "family" / "rules.json").read_bytes())
    assert rules.keys() == {"faces", "sliceRows", "panels"}


def test_an_export_carries_the_images_that_it_could_get_or_was_given(export, tmp_path, mirror, monkeypatch, capsys):
    monkeypatch.setattr(site, "with_stock_boards", lambda board: [board, boards.load("s3-st7789")])
    given, folder = tmp_path / "můj obraz.bin", tmp_path / "www"
    given.write_bytes(firmware_image("esp32s3"))
    assert export(folder, "--micropython", str(given)) == 0
    assert "goes without install/micropython/esp32.bin" in capsys.readouterr().out
    assert read_folder(folder / "install/micropython") == {"esp32s3.bin": given.read_bytes()}
    (mirror / image.file_name("esp32")).write_bytes(firmware_image())
    assert export(folder) == 0
    assert read_folder(folder / "install/micropython") == {"esp32.bin": firmware_image()}
    given.write_bytes(given.read_bytes()[:-1])
    assert export(folder, "--micropython", str(given)) == 1
    assert "můj obraz.bin is damaged" in capsys.readouterr().err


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


def test_a_copy_of_an_earlier_export_is_replaced_even_on_another_computer(export, full_site, tmp_path, monkeypatch):
    monkeypatch.setattr(site, "assemble", lambda *_: full_site | {"texts.js": b"older", "gone.js": b""})
    assert export(tmp_path / "first") == 0
    copy = shutil.copytree(tmp_path / "first", tmp_path / "copy")
    shutil.rmtree(tmp_path / "cache")
    monkeypatch.setattr(site, "assemble", lambda *_: full_site)
    assert [export(copy), export(tmp_path / "fresh")] == [0, 0]
    assert read_folder(copy) == read_folder(tmp_path / "fresh")


def test_export_refuses_the_servers_options(tmp_path, capsys):
    assert cli.main(["play", "--export", str(tmp_path), "--watch"]) == 1
    assert "--watch" in capsys.readouterr().err


def test_a_missing_download_is_named(full_site, visit, serve):
    tab = visit(serve({name: data for name, data in full_site.items() if "bundles/" not in name}).url)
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


def test_a_folder_without_its_slash_is_redirected_with_its_query(serve):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
        serve({"install/index.html": b"page"}).url + "install?board=cyd"
    ) as answer:
        assert (answer.read(), answer.url.rpartition("/install")[2]) == (b"page", "/?board=cyd")


def test_a_slow_file_is_made_once_and_only_when_asked_for(serve):
    made = []

    def refuse():
        raise ZvonekError("no <case> fits")

    httpd = serve({}, {"case.zip": lambda: made.append(1) or b"case", "none.zip": refuse})
    assert made == []
    assert [get(httpd.url, "/case.zip") for _ in range(2)] == [(200, b"case")] * 2
    assert made == [1]
    status, page = get(httpd.url, "/none.zip")
    assert status == 404
    assert b"no &lt;case&gt; fits" in page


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
    for part in ("firmware", "tools", "boards", "docs"):
        ignored = shutil.ignore_patterns("node_modules", "__pycache__")
        shutil.copytree(paths.BOARDS.parent / part, tmp_path / part, ignore=ignored)
    app, drawing = tmp_path / "firmware/zvonek/app.py", tmp_path / "firmware/art/colour/bell.svg"
    source = app.read_bytes()
    with playing(tmp_path, "--watch") as url:
        tab = visit(url)
        before = tab.picture()
        app.write_bytes(source + b"\ndef broken(:\n")
        tab.page.wait_for_selector("#fault[open]", state="attached", timeout=60_000)
        assert "app" in tab.fault
        with tab.page.expect_navigation(timeout=60_000):
            drawing.write_bytes(drawing.with_name("fox.svg").read_bytes())
            app.write_bytes(source)
        assert tab.await_picture().fault is None
        assert tab.picture() != before
