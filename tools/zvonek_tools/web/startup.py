"""The page's weight, and its time from loopback to the first menu: `python -m zvonek_tools.web.startup`."""

import json
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from zvonek_tools import boards
from zvonek_tools.web import chromium, server, site

# The frame after the one in which the page first painted a lit panel.
_AWAIT_MENU = """
window.menuShown = new Promise((resolve) => {
  const look = () => document.querySelector("#toy[aria-busy=false]")
    ? requestAnimationFrame(() => resolve(performance.now()))
    : document.querySelector("#fault[open]") ? resolve(null) : requestAnimationFrame(look);
  look();
});
"""


def _first_visit_ms(browser: Browser, url: str) -> float:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(_AWAIT_MENU)
        page.goto(url)
        elapsed = page.evaluate("menuShown")
        if elapsed is None:
            raise RuntimeError(page.inner_text("#fault pre"))
        return float(elapsed)


def measure(visits: int = 7) -> dict[str, int]:
    """Each visit has an empty cache and empty storage."""
    files = site.for_offline_use(site.assemble(site.with_stock_boards(boards.load(boards.DEFAULT))))
    with server.listen(files, port=0) as httpd, httpd.running(), sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        times = [_first_visit_ms(browser, httpd.url) for _ in range(visits)]
    return {
        "export_bytes": sum(map(len, files.values())),
        "menu_median_ms": round(median(times)),
        "menu_slowest_ms": round(max(times)),
    }


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
