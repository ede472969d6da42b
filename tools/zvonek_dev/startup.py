"""Measures a first visit's download size, and its time to the first menu over loopback.

Run it with `python -m zvonek_dev.startup`.
"""

import json
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from zvonek_dev import chromium
from zvonek_tools import boards
from zvonek_tools.web import server, site

# `menuShown` resolves in the frame after the page first paints a lit panel, or to null if the page shows a fault.
_AWAIT_MENU = """
window.menuShown = new Promise((resolve) => {
  const look = () => document.querySelector("#toy[aria-busy=false]")
    ? requestAnimationFrame(() => resolve(performance.now()))
    : document.querySelector("#fault[open]") ? resolve(null) : requestAnimationFrame(look);
  look();
});
"""
_AWAIT_OFFLINE_COPY = "navigator.serviceWorker.ready.then(() => null)"


def _first_visit(browser: Browser, httpd: server.Server) -> tuple[float, float, int]:
    """Return the wall-clock and CPU milliseconds to the menu, and the bytes sent until the page works offline."""
    httpd.sent.clear()
    with browser.new_context() as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable")
        page.add_init_script(_AWAIT_MENU)
        page.goto(httpd.url)
        elapsed = page.evaluate("menuShown")
        if elapsed is None:
            raise RuntimeError(page.inner_text("#fault pre"))
        metrics = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
        page.evaluate(_AWAIT_OFFLINE_COPY)
        return float(elapsed), 1000 * metrics["ProcessTime"], httpd.sent.total()


def measure(visits: int = 7) -> dict[str, int]:
    """Each visit has an empty cache and empty storage."""
    files = site.for_offline_use(site.assemble(site.with_stock_boards(boards.load(boards.DEFAULT))))
    with server.listen(files, port=0) as httpd, httpd.running(), sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        times, work, weights = zip(*(_first_visit(browser, httpd) for _ in range(visits)), strict=True)
    return {
        "first_visit_bytes": max(weights),
        "menu_median_ms": round(median(times)),
        "menu_processor_median_ms": round(median(work)),
        "menu_slowest_ms": round(max(times)),
    }


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
