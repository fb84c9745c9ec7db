import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from streets_qt.engine.moves import DRAW
from streets_qt.model import archive
from streets_qt.storage.database import database_path
from tests.mishaps import alter, locked, no_room, read_only
from tests.records import entries_in, figures_in, keep, lost, started, won


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(archive, "_RETRY_MILLISECONDS", 10)


def draw(player):
    player.play(DRAW)
    player.app.archive.wait()


def is_marked_unsaved(player):
    return player.window.findChild(QLabel, "not-saved").isVisible()


def test_play_goes_on_while_the_database_is_locked_and_is_saved_afterwards(player):
    draw(player)
    with locked(player.data_dir):
        draw(player)
        assert "Another program has locked" in player.banner("not-saved")
    player.wait_until(lambda: not is_marked_unsaved(player))
    assert player.banner("not-saved") is None and "saved again" in player.status
    assert entries_in(player.data_dir)[0].moves == 2


def test_a_dismissed_warning_stays_away_but_the_status_bar_keeps_the_truth(player):
    draw(player)
    with no_room():
        draw(player)
        player.window.banners.get("not-saved").findChild(QAbstractButton).click()
    player.wait_until(lambda: not is_marked_unsaved(player))
    with no_room():
        draw(player)
        assert player.banner("not-saved") is None and is_marked_unsaved(player)


def test_a_read_only_directory_still_resumes_its_game(player):
    draw(player)
    player.quit()
    with read_only(player.data_dir, *player.data_dir.iterdir()):
        player.launch()
        draw(player)
        assert player.model.record.moves == 2 and "read-only" in player.banner("not-saved")
    player.wait_until(lambda: not is_marked_unsaved(player))
    assert entries_in(player.data_dir)[0].moves == 2


def test_data_from_a_newer_release_is_explained_and_left_untouched(player):
    player.quit()
    path = database_path(player.data_dir)
    alter(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    player.launch()
    draw(player)
    assert "newer release" in player.banner("not-saved")
    player.quit()
    assert path.read_bytes() == before


def test_after_damage_the_newest_backup_is_offered(player):
    player.app.archive.save(won("maria"), lost("maria"))
    player.app.archive.wait()
    player.quit()
    database_path(player.data_dir).write_bytes(b"junk" * 99)
    player.launch()
    assert "damaged-1" in player.dialog.text() and "2 finished game" in player.dialog.text()
    player.push("Restore Backup")
    player.app.archive.wait()
    assert player.banner("damage").startswith("Restored 2 game")
    assert figures_in(player.data_dir).played == 2


def test_a_game_that_cannot_be_resumed_is_mentioned_once(player):
    player.quit()
    damaged, sound = started("maria"), started()
    path = keep(player.data_dir, damaged, sound)
    alter(path, "UPDATE lines SET line = x'00' WHERE id = ?", damaged.id)
    player.launch()
    assert "could not be resumed" in player.banner("damage")
    assert player.model.record.id == sound.id
    player.relaunch()
    assert player.banner("damage") is None
    assert figures_in(player.data_dir).in_progress == 1
