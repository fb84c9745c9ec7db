import json
import shutil

import pytest
from PySide6.QtWidgets import QLabel

from streets_qt.engine import VARIANTS, write_position
from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import Aid, Kind
from streets_qt.engine.text.house_rules import variant_named
from streets_qt.model import archive
from streets_qt.model.settings import SETTINGS_FILE, SOUND, Settings
from streets_qt.storage.database import database_path
from streets_qt.storage.tables import MIGRATIONS
from streets_qt.ui.table_settings import SPEED, Speed
from tests.mishaps import forge, locked, make_newer, no_room, read_only, removes_an_open_file
from tests.records import entries_in, figures_in, keep, lost, started, unpack_sample, won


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
        player.push("Dismiss")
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
    make_newer(path)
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
    forge(path, "UPDATE lines SET line = x'00' WHERE id = ?", damaged.id)
    player.launch()
    assert "could not be resumed" in player.banner("damage")
    assert player.model.record.id == sound.id
    player.relaunch()
    assert player.banner("damage") is None
    assert figures_in(player.data_dir).in_progress == 1


@removes_an_open_file
@pytest.mark.parametrize("is_replaced", [False, True])
def test_deleting_or_replacing_the_directory_is_said_and_loses_nothing(
    player, tmp_path, is_replaced
):
    draw(player)
    copy = shutil.copytree(player.data_dir, tmp_path / "copy")
    player.deal(player.model.variant, 2)
    draw(player)
    shutil.rmtree(player.data_dir)
    if is_replaced:
        copy.rename(player.data_dir)
    player.wait_until(lambda: player.banner("replaced"))
    assert ("replaced" if is_replaced else "deleted") in player.banner("replaced")
    draw(player)
    player.relaunch()
    assert (player.fact("deal"), player.fact("moves")) == ("Deal 2", "2 moves")
    assert (player.record_of("streets"), player.settings.get(SPEED)) == ((0, 1), Speed.NONE)


def test_quitting_with_unsaved_turns_asks_and_can_try_again(player):
    draw(player)
    with locked(player.data_dir):
        draw(player)
        player.choose("quit")
        player.push("Cancel")
        assert player.window.isVisible()
        player.choose("quit")
        player.push("Try Again")
        assert "could not be saved. Another program has locked" in player.dialog.text()
    player.push("Try Again")
    assert not player.window.isVisible()
    assert entries_in(player.data_dir)[0].moves == 2


def test_unsaved_turns_can_be_saved_elsewhere_and_restored(player, tmp_path):
    draw(player)
    with locked(player.data_dir):
        draw(player)
        player.choose("quit")
        player.push("Save Elsewhere…")
        player.press("Ctrl+A")
        player.type(str(tmp_path / "rescue"))
        player.dialog.accept()
        player.wait_until(lambda: not player.window.isVisible())
        player.quit()
    player.launch()
    assert player.fact("moves") == "1 move"
    player.app.archive.restore(tmp_path / "rescue.sqlite3")
    player.app.archive.wait()
    assert player.fact("moves") == "2 moves"


@pytest.mark.parametrize("has_played", [False, True])
def test_quitting_asks_only_if_turns_would_be_lost_and_the_player_may_insist(player, has_played):
    draw(player)
    with locked(player.data_dir):
        if has_played:
            draw(player)
        player.choose("quit")
        if has_played:
            player.push("Quit Anyway")
        assert not player.window.isVisible()


def test_damaged_settings_are_mentioned_once(player):
    player.quit()
    path = player.data_dir / SETTINGS_FILE
    path.write_text(path.read_text().replace("true", "yes"))
    player.launch()
    assert "settings-damaged-1.json" in player.banner("settings-damage")
    player.relaunch()
    assert player.banner("settings-damage") is None


@pytest.mark.parametrize("relaunches", [False, True])
def test_an_aid_before_the_first_move_follows_a_deal_that_is_dropped_and_dealt_again(
    player, relaunches
):
    variant = player.model.variant
    player.model.deal(variant, 42, Kind.DAILY)
    player.model.note_aid(Aid.HIDDEN_CARDS)
    player.deal(variant, 2)
    if relaunches:
        player.relaunch()
    player.model.deal(variant, 42, Kind.DAILY)
    draw(player)
    assert player.model.record.aids == {Aid.HIDDEN_CARDS}
    assert [entry.aids for entry in entries_in(player.data_dir)] == [{Aid.HIDDEN_CARDS}]


def test_a_game_that_had_to_wait_returns_once_its_variant_is_free(player):
    player.quit()
    earlier, meanwhile = started(), started()
    keep(player.data_dir, earlier, meanwhile)
    player.launch()
    assert player.model.record.id == meanwhile.id
    player.deal(player.model.variant, 2)
    player.relaunch()
    assert (player.model.record.id, player.record_of("streets")) == (earlier.id, (0, 1))


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_the_data_of_each_release_opens_whole_in_the_window(newcomer, tmp_path, version):
    player = newcomer
    player.data_dir = unpack_sample(version, tmp_path)
    settings = Settings(player.data_dir)
    assert (settings.take_damage(), settings.get(SPEED)) == (None, Speed.FAST)
    settings.set(SPEED, Speed.NONE)
    # Sounds are on in the sample, and would reach the real speaker.
    settings.set(SOUND, False)
    player.launch()
    assert (player.dialog, player.banner("damage"), player.banner("not-saved")) == (None,) * 3
    assert player.model.position.unknown
    player.model.set_attended(False)
    for name, shown in json.loads((tmp_path / "table.json").read_text()).items():
        if name != "side":
            player.model.switch_variant(variant_named(name))
        record = player.model.record
        assert shown == {
            "id": record.id,
            "position": write_position(player.table.position),
            "cursor": record.game.cursor,
            "turns": len(record.game.turns),
            "seconds": record.seconds if name != "side" else shown["seconds"],
        }
    assert player.model.record_of(VARIANTS["emperor"]).line.position.is_won
    for name, figures in json.loads((tmp_path / "stats.json").read_text()).items():
        assert player.record_of(name) == (figures["won"], figures["lost"])
