"""What `zvonek play --watch` takes for a change."""

import shutil

import pytest

from zvonek_tools import paths
from zvonek_tools.web import watch


@pytest.fixture
def watcher(tmp_path, monkeypatch):
    sources = tmp_path / "firmware" / "zvonek"
    sources.mkdir(parents=True)
    shutil.copy(paths.BOARDS / "t-display.toml", tmp_path / "my board.toml")
    monkeypatch.setattr(paths, "PACKAGE", sources)
    monkeypatch.setattr(watch, "_assemble", lambda board, deck: ({}, []))
    monkeypatch.setattr(watch, "with_script", lambda site, name: site)
    return watch.Watcher(str(tmp_path / "my board.toml"))


def notices(watcher):
    return any(watcher.changed() for _ in range(50))


def test_a_source_in_a_new_folder_is_noticed_and_a_swap_file_is_not(watcher):
    (paths.PACKAGE / ".app.py.swp").write_text("")
    (paths.PACKAGE / "star").mkdir()
    assert not watcher.changed()
    (paths.PACKAGE / "star" / "play.py").write_text("")
    assert notices(watcher)


def test_a_board_file_that_its_editor_replaces_is_noticed_each_time(watcher, tmp_path):
    for _ in range(2):
        (tmp_path / "draft.toml").write_text("")
        assert not watcher.changed()
        (tmp_path / "draft.toml").replace(tmp_path / "my board.toml")
        assert notices(watcher)
