from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from support.standin_builds import BUILD
from tools.web.installer_tab import EVERY_BOARD, IMAGES, InstallerTab, other_pages
from tools.web.tab import Tab
from tools.web.usb import Usb
from zvonek_dev import chromium
from zvonek_dev.hands import Hands
from zvonek_tools.device import image
from zvonek_tools.web import server, site


@pytest.fixture(autouse=True)
def mirror(tmp_path, monkeypatch):
    """A folder in place of micropython.org."""
    folder = tmp_path / "mirror"
    folder.mkdir()
    monkeypatch.setenv(image.SITE_VARIABLE, folder.as_uri())
    return folder


@pytest.fixture(scope="session")
def full_site():
    return site.assemble(EVERY_BOARD)


# Playwright keeps an event loop in this thread, which other tests do not expect, so it ends with the module.
@pytest.fixture(scope="module")
def chrome():
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        yield browser


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(files, on_demand=None):
            httpd = stack.enter_context(server.listen(files, port=0))
            httpd.on_demand = on_demand or {}
            stack.enter_context(httpd.running())
            return httpd

        yield start


@pytest.fixture
def visit(chrome, serve, request):
    """`visit(url)` is a tab that shows its first picture. No tab may end with an uncaught error."""
    tabs = []

    def open_tab(url=None, **options):
        tabs.append(Tab(chrome, url or serve(request.getfixturevalue("full_site")).url, **options))
        return tabs[-1].await_picture()

    yield open_tab
    for tab in tabs:
        tab.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def at_menu(visit):
    """`at_menu()` is a tab at the main menu, and the hands that work it."""

    def open_tab(url=None, **options):
        tab = visit(url, **options)
        hands = Hands(tab)
        hands.switch_on()
        return tab, hands

    return open_tab


@pytest.fixture(scope="module")
def small_site():
    """The site, with a small made-up build in place of the firmware."""
    with pytest.MonkeyPatch.context() as patch:
        files = {path: content for path, content in BUILD.items() if content is not None}
        patch.setattr(site, "device_files", lambda *_: files)
        return site.assemble(EVERY_BOARD)


@pytest.fixture
def open_installer(chrome, serve, small_site):
    tabs = []
    with ExitStack() as stack:

        def open_tab(path="install/", *, files=small_site, images=IMAGES, **options):
            usb = stack.enter_context(Usb().listening())
            page = files["install/index.html"].replace(b"'self'", f"'self' {usb.url}".encode())
            httpd = serve({**files, "install/index.html": page}, other_pages(images=images))
            tabs.append(InstallerTab(stack.enter_context(chrome.new_context(**options)), httpd, path, usb))
            return tabs[-1]

        yield open_tab
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "device"
