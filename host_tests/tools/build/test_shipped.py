"""The build works around what a maker's own additions lack. What the project ships must lack nothing."""

import pytest

from support.sitting import Sitting, setup_for
from zvonek.catalogue import GAMES
from zvonek_tools import boards, paths
from zvonek_tools.build import art, gaps_of, language_files, layouts, texts
from zvonek_tools.device_game import to_record
from zvonek_tools.records import formats

PANELS = sorted(path.stem for path in (paths.ART / "layouts").glob("*.toml"))
RULE_OPTIONS = {option.key: (spec.name, option) for spec in GAMES for option in spec.options if option.for_rules}


@pytest.mark.parametrize("panel", PANELS)
def test_every_game_picture_and_language_is_whole(panel):
    layout = layouts.load(*map(int, panel.split("x")))
    gaps = [f"{gap.message}: {', '.join(gap.names)}" for gap in gaps_of(layout)]
    assert not gaps, "\n".join(gaps)
    assert {f"{spec.name}@{layout.sections['tiles']['picture']}" for spec in GAMES} <= art.drawn(layout).keys()


def test_a_game_has_texts_only_in_the_devices_languages():
    assert set(language_files.read(paths.TEXT)) == set(texts.languages())


def test_the_reference_panel_is_the_default_boards():
    display = boards.load(boards.DEFAULT).device_config()["display"]
    assert f"{display['width']}x{display['height']}" == layouts.REFERENCE


def opening_line(game, options):
    table = Sitting(setup_for(game, 3, options=options))
    record = formats.record_format(game).checked(to_record(table.setup, table.start, table.journal))
    return formats.retelling(game)(record).describe()


@pytest.mark.parametrize("key", RULE_OPTIONS)
def test_the_retelling_tells_an_options_values_apart(key):
    game, option = RULE_OPTIONS[key]
    values = [value for value, _ in option.values if value is not None]  # None leaves the choice to the rules.
    lines = {opening_line(game, {key: value}) for value in values}
    assert len(lines) == len(values), f"`describe` in games/{game}/retelling.py must mention the option {key}"
