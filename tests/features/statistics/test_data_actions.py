import pytest

from streets_qt.engine.moves import DRAW
from tests.records import figures_in, keep, lost, started, won


@pytest.fixture
def with_file(player, settle):
    """Push a button, type a file's name into the dialog that opens, and give the message."""

    def with_file(button, path):
        dialog = player.dialog
        player.push(button)
        player.press("Ctrl+A")
        player.type(str(path))
        player.dialog.accept()
        settle()
        return dialog.message.text()

    return with_file


def test_export_writes_the_games_that_the_filters_select(statistics, with_file, tmp_path):
    statistics(won(), lost(), won("maria"))
    assert with_file("Export CSV…", tmp_path / "games").startswith("Exported the 2 game")
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 3


def test_backup_reset_and_restore_twice(player, statistics, with_file, settle, tmp_path):
    player.play(DRAW)
    dialog, backup = statistics(won(), lost(), won("maria")), tmp_path / "my games.sqlite3"
    assert str(backup) in with_file("Back Up…", backup)
    player.push("Reset…")
    player.push("Cancel")
    settle()
    assert figures_in(player.data_dir).played == 3
    player.push("Reset…")
    player.push("Erase")
    settle()
    assert "before-reset-streets" in dialog.message.text() and dialog.empty.isVisible()
    assert figures_in(player.data_dir).played == 1
    with_file("Restore…", backup)
    assert with_file("Restore…", backup).startswith("Restored 0 game")
    assert figures_in(player.data_dir).played == 3 and dialog.overview.isVisible()


def test_a_restore_brings_back_a_game_in_progress(player, statistics, with_file, tmp_path):
    record = started()
    statistics()
    with_file("Restore…", keep(tmp_path / "elsewhere", record))
    assert player.model.record.id == record.id


def test_restoring_the_wrong_file_says_what_is_wrong(statistics, with_file, tmp_path):
    statistics()
    (tmp_path / "games.csv").write_text("id,variant\n")
    assert "games.csv is not a backup" in with_file("Restore…", tmp_path / "games.csv")
