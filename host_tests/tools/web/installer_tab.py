"""The installer's page in a browser tab, worked as a visitor would."""

import re
from pathlib import Path

from support.standin_rom import firmware_image
from zvonek_tools import boards
from zvonek_tools.web import downloads, guide, installer, manual, site

EVERY_BOARD = site.with_stock_boards(boards.load(boards.DEFAULT))
IMAGES = {"esp32": firmware_image()}

_SERIAL = Path(__file__).with_name("serial.js").read_text("utf-8")
_SETTLED = "dialog[open], #install:is([data-state=done], [data-state=trouble])"
_SLOW_MS = 200_000


def other_pages(choice=EVERY_BOARD, images=IMAGES):
    """All that a server makes on demand."""
    pages = manual.parts() | guide.parts(choice) | installer.parts(choice)
    return pages | installer.micropython_images(choice, images) | downloads.parts(choice)


class InstallerTab:
    def __init__(self, context, server, path, usb):
        self.server = server
        self.usb = usb
        self.errors = []
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.add_init_script(f"const SOCKET_URL = {usb.url!r};\n{_SERIAL}")
        self.page.goto(server.url + path)

    def press_install(self, device, button="#go"):
        self.usb.device = device
        self.page.click(button)

    def install(self, device, button="#go"):
        self.press_install(device, button)
        return self.news()

    def answer(self, yes):
        self.page.click("#question [value=yes]" if yes else "dialog[open] .plain")
        return self.news()

    def pick(self, content):
        self.page.set_input_files("#image input", {"name": "x.bin", "mimeType": "", "buffer": content})
        return self.news()

    def pick_look(self, name):
        self.page.click(f"#looks [value={name}]")
        return self.news()

    def pick_board(self, name):
        self.page.click("#board-bar summary")
        self.page.click(f"#boards [value={name}]")

    def news(self):
        """The key of the text that the page stops at: a question, a refusal or the outcome."""
        self.page.wait_for_selector(_SETTLED, timeout=_SLOW_MS)
        said = self.page.locator("#question p, #looks h2, #image .trouble, #done p, #trouble p").locator("visible=true")
        if self.page.is_visible("#image") and not said.count():
            return "pickImage"
        self.text = said.text_content()
        assert not re.search(r"Traceback|Error|`|zvonek [a-z]+\b", self.page.inner_text("body")), "a parent reads this"
        if not self.page.is_visible("dialog[open]"):
            assert not self.page.evaluate("usb.isOpen"), "the port must be free for the next try"
        return said.get_attribute("data-text")
