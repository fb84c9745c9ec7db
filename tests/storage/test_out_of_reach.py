"""An error is never taken for "no file"."""

import ast
import shutil
from pathlib import Path

import pytest

import streets_qt
from streets_qt.cli import main
from streets_qt.storage.backups import backups_dir
from streets_qt.storage.database import database_path
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.history import Selection, count_finished
from tests.mishaps import out_of_reach, read_only, removes_an_open_file
from tests.records import keep, won


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("chore", ["export", "back_up"])
def test_data_out_of_reach_spoils_no_earlier_copy(store, data_dir, tmp_path, chore, is_open):
    path, target = keep(data_dir, won()), tmp_path / "copy"
    target.write_text("earlier")
    if is_open:
        store.open()
    with out_of_reach(data_dir), pytest.raises(StorageError) as raised:
        store.export(Selection(), target) if chore == "export" else store.back_up(target)
    assert (raised.value.trouble, raised.value.path) == (Trouble.READ_ONLY, path)
    assert (target.read_text(), store.read(count_finished)) == ("earlier", 1)


def test_a_database_that_cannot_be_made_spoils_no_earlier_backup(store, data_dir, tmp_path):
    data_dir.write_text("a file in the way")
    (target := tmp_path / "copy").write_text("earlier")
    with pytest.raises(StorageError):
        store.back_up(target)
    assert target.read_text() == "earlier"


@removes_an_open_file
def test_a_history_that_cannot_be_put_back_yet_is_not_shown_as_empty(store, data_dir, tmp_path):
    store.save([won()])
    shutil.rmtree(data_dir)
    with read_only(tmp_path), pytest.raises(StorageError):
        store.read(count_finished)
    assert store.read(count_finished) == 1


def test_stats_names_data_that_is_out_of_reach(data_dir, capsys):
    path = keep(data_dir, won())
    with out_of_reach(data_dir):
        assert main(["stats", "--data-dir", str(data_dir)]) == 2
    assert f"Permission for {path} is denied" in capsys.readouterr().err


@removes_an_open_file
def test_stats_names_data_on_a_drive_that_is_not_plugged_in(data_dir, tmp_path, capsys):
    data_dir.symlink_to(tmp_path / "drive")
    assert main(["stats", "--data-dir", str(data_dir)]) == 2
    assert f"{database_path(data_dir)} cannot be read" in capsys.readouterr().err


def test_backups_out_of_reach_are_not_said_to_be_none(store, data_dir, damage):
    store.save([won()])
    store.back_up_if_due()
    store.close()
    database_path(data_dir).write_bytes(b"junk" * 99)
    with out_of_reach(backups_dir(data_dir)), pytest.raises(StorageError, match="backups"):
        store.open()
    store.open()
    assert [found.games_in_backup for found in damage] == [1]


def test_code_that_keeps_the_players_data_calls_nothing_that_hides_an_error():
    """Ruff cannot ban a method. Use `storage.files.exists`, `stat` or `iterdir`."""
    hiding = {"exists", "lexists", "is_file", "isfile", "is_dir", "isdir", "glob", "rglob", "walk"}
    root = Path(streets_qt.__file__).parent
    calls = [
        f"{path.name}:{node.lineno}"
        for path in (*root.glob("storage/*.py"), *root.glob("model/*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in hiding
    ]
    assert calls == []
