"""On macOS, an earlier release kept its games under XDG_DATA_HOME if a terminal had set that."""

import json
import sys
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest
from platformdirs.macos import MacOS

from streets_qt.cli import main
from streets_qt.model.archive import Archive
from streets_qt.model.settings import SOUND, Settings
from streets_qt.storage import database
from streets_qt.storage.database import default_data_dir
from streets_qt.storage.errors import Trouble
from tests.mishaps import alter, contents, make_newer
from tests.records import figures_in, keep, lost, started, won

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="macOS's folders go by HOME")


@pytest.fixture
def former(monkeypatch, tmp_path):
    """Be a Mac's terminal, and give the data directory that platformdirs names there."""
    monkeypatch.setattr(platformdirs, "PlatformDirs", MacOS)
    monkeypatch.setattr(database, "_IS_MAC", True)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    return tmp_path / "xdg" / "streets-qt"


def launch(data_dir=None):
    with closing(Archive(data_dir or default_data_dir())) as archive:
        return archive.load(), archive.take_news()


def test_a_terminal_and_the_dock_have_one_data_directory(former, monkeypatch):
    in_terminal = default_data_dir()
    monkeypatch.delenv("XDG_DATA_HOME")
    assert in_terminal == default_data_dir() == platformdirs.user_data_path("streets-qt")


def test_stats_counts_the_games_of_both_places_and_changes_neither(former, capsys):
    keep(former, won())
    keep(default_data_dir(), lost())
    before = contents(former), contents(default_data_dir())
    main(["stats", "--json"])
    assert json.loads(capsys.readouterr().out)["streets"]["played"] == 2
    assert (contents(former), contents(default_data_dir())) == before


def test_a_launch_takes_over_the_games_once_and_keeps_their_file(qapp, former):
    keep(former, won("maria"), going_on := started())
    keep(default_data_dir(), lost("maria"))
    resumed, news = launch()
    assert going_on.id in [record.id for record in resumed.games] and news == []
    assert figures_in(default_data_dir()).played == 2
    assert (figures_in(former).played, figures_in(former / "merged-1").played) == (0, 1)


def test_the_dock_finds_games_in_the_usual_place_of_that_variable(qapp, former, monkeypatch):
    monkeypatch.delenv("XDG_DATA_HOME")
    keep(Path.home() / ".local/share/streets-qt", won())
    launch()
    assert figures_in(default_data_dir()).played == 1


def test_games_that_cannot_be_taken_over_are_named_and_left_alone(qapp, former):
    make_newer(path := keep(former, won()))
    _, [error] = launch()
    assert (error.trouble, error.path, path.exists()) == (Trouble.NEWER, path, True)


def test_a_data_directory_that_the_player_names_takes_nothing_over(qapp, former, tmp_path):
    keep(former, won())
    launch(tmp_path / "own")
    assert (figures_in(former).played, figures_in(tmp_path / "own").played) == (1, 0)


def test_the_former_settings_apply_where_there_are_no_others(former):
    for folder in former, default_data_dir():
        folder.mkdir(parents=True)
    Settings(former).set(SOUND, True)
    settings = Settings(default_data_dir())
    assert settings.get(SOUND)
    settings.set(SOUND, False)
    assert not Settings(default_data_dir()).get(SOUND)


def test_damage_among_the_former_games_is_told_and_the_rest_are_taken_over(qapp, former, capsys):
    alter(keep(former, won(), lost()), "UPDATE games SET moves = 99 WHERE outcome = 'lost'")
    assert main(["stats"]) == 2 and "is damaged" in capsys.readouterr().err
    _, [error] = launch()
    assert (error.trouble, error.path.parent) == (Trouble.DAMAGED, former / "merged-1")
    assert figures_in(default_data_dir()).won == 1
