"""The page "Make it yours", worked as a parent would."""

import base64
import io
import json
from pathlib import Path

from PIL import Image

_AGES = {"grown-up": 0, "child": 1, "small child": 2}
_FILES = """async (panel) => {
  const { familyRules, filesFor } = await import("./files.js");
  const { recallFamily } = await import("./record.js");
  const { textOf } = await import("../bytes.js");
  const rules = await familyRules();
  const files = await filesFor(recallFamily(), rules, rules.panels[panel]);
  return Object.entries(files).map(([name, bytes]) => [name, textOf(bytes)]);
}"""


def upload(name, content):
    return {"name": name, "mimeType": "", "buffer": content}


class FamilyPage:
    def __init__(self, page):
        self.page = page
        page.wait_for_selector("main:not([inert])")

    def card(self, number=-1):
        return self.page.locator("#people > li").nth(number)

    def add(self, name, age="grown-up", photo=None, face=None):
        self.page.click("#add")
        self.card().locator("[type=text]").fill(name)
        self.card().locator(f"[type=radio][value='{_AGES[age]}']").check()
        if face:
            self.card().locator(f"[value={face}]").click()
        if photo:
            assert self.pick_photo(photo) is None
            self.use_photo()

    def pick_photo(self, photo):
        """Pick a file, or some bytes. Return the refusal, or None once the photo can be cropped."""
        self.card().locator("[type=file]").set_input_files(
            photo if isinstance(photo, Path) else upload("IMG_1.jpg", photo)
        )
        self.page.wait_for_selector("#cropper[open], #people .trouble:visible")
        return None if self.page.is_visible("#cropper") else self.card().locator(".trouble").text_content()

    def use_photo(self):
        before = self.kept()
        self.page.click("#cropper [value=yes]")
        while self.kept() == before:
            self.page.wait_for_timeout(20)
        self.card().locator(".photo").wait_for()

    def open_file(self, content, name="zvonek-family.json"):
        self.page.set_input_files("#open input", upload(name, content))

    def saved_file(self):
        with self.page.expect_download() as download:
            self.page.click("#save")
        return Path(download.value.path()).read_bytes()

    def kept(self):
        text = self.page.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith(' family'))?.[1]")
        return text and json.loads(text)

    def files(self, panel="320x240"):
        """The stored files that the page makes for a handheld, by name."""
        return {name: text.encode("latin-1") for name, text in self.page.evaluate(_FILES, panel)}


def pixels_of(canvas):
    data = canvas.evaluate("(canvas) => canvas.toDataURL()").partition(",")[2]
    return Image.open(io.BytesIO(base64.b64decode(data)))
