"""Lets the page's language button choose the language of the running firmware, without a restart."""

from typing import Any


def choose(app: Any, language: str) -> None:
    """Store the language as the options screen does. An open menu changes at once, and any other screen's next text."""
    from zvonek.ui.choices import Choices  # The firmware can be imported only while it runs.
    from zvonek.ui.tile_menu import TileMenu

    app.context.settings.language = language
    app.context.settings.save()
    scene = app.scene
    if isinstance(scene, TileMenu):
        caption, scene.band.said = scene.band.said, ""
        scene.band.say(caption)
        scene.forget_pictures()  # Its captions are in the old language.
    if isinstance(scene, Choices):
        scene.refresh()
