"""Shows the start-up picture with a trial configuration of the display, so that the installer can ask how it looks."""

import json

import main


def show_splash(changes: str) -> None:
    main.mount(open("zvonek/firmware.bin", "rb"))  # noqa: SIM115 (`unmount` closes it)
    try:
        from zvonek.hw.panels.panel import open_driver

        with open("/firmware/board", "rb") as file:
            display = json.loads(file.read())["display"]
        display.update(json.loads(changes))
        open_driver(display).show_file("/firmware/splash")
    finally:
        main.unmount()
