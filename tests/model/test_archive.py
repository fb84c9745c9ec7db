from threading import Event

import pytest
from PySide6.QtCore import QTimer

from streets_qt.engine.record import Kind
from streets_qt.model import archive as archive_module
from streets_qt.model.archive import Archive
from streets_qt.storage.backups import list_backups
from streets_qt.storage.errors import Trouble
from streets_qt.storage.saved_games import Resumed
from streets_qt.storage.statistics import report
from tests.mishaps import alter, locked, no_room, read_only
from tests.records import dealt, entries_in, figures_in, keep, lost, play, started, won


@pytest.fixture
def open_archive(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(archive_module, "_RETRY_MILLISECONDS", 10)
    opened = []

    def open_archive(data_dir=tmp_path):
        opened.append(Archive(data_dir))
        return opened[-1]

    yield open_archive
    for archive in opened:
        archive.close()


def heard(signal):
    values = []
    signal.connect(values.append)
    return values


def test_closing_at_once_keeps_every_turn(open_archive):
    archive, record = open_archive(), started()
    for _ in range(20):
        archive.save(record := play(record, "d"))
    archive.close()
    assert open_archive().load().games[-1].moves == 21


def test_turns_that_wait_for_a_slow_disk_are_written_together(open_archive):
    archive, record, is_free = open_archive(), started(), Event()
    batches = heard(archive.saved)
    archive.ask(lambda db: is_free.wait())
    for _ in range(20):
        archive.save(record := play(record, "d"))
    is_free.set()
    archive.wait()
    assert batches == [(record,)]


def test_a_question_sees_every_save_before_it(open_archive):
    archive = open_archive()
    archive.save(won())
    reports = []
    archive.ask(report).then(reports.append)
    archive.save(started())
    archive.wait()
    assert reports[0].overall.won == 1


def test_a_deal_finished_before_is_reported_before_its_first_move(open_archive):
    archive, again = open_archive(), dealt(number=5)
    entries = heard(archive.corrected)
    archive.save(lost(number=5), again)
    archive.wait()
    assert [(entry.id, entry.kind) for entry in entries] == [(again.id, Kind.REPLAYED)]


def test_a_finished_game_is_backed_up(open_archive, tmp_path):
    archive = open_archive()
    archive.save(started())
    archive.wait()
    assert list_backups(tmp_path) == []
    archive.save(won("maria"))
    archive.wait()
    assert len(list_backups(tmp_path)) == 1


def test_trouble_is_told_once_and_the_games_of_that_time_are_saved_later(
    open_archive, tmp_path, qtbot
):
    archive = open_archive()
    archive.load()
    news = heard(archive.saving_changed)
    with no_room():
        for record in lost(), won(), started():
            archive.save(record)
            archive.wait()
        assert len(news) == 1 and news[0] is archive.trouble is not None
    qtbot.waitUntil(lambda: archive.trouble is None)
    assert news[1:] == [None]
    assert (figures_in(tmp_path).results, figures_in(tmp_path).in_progress) == (bytes([0, 1]), 1)


def test_closing_makes_a_last_try(open_archive, tmp_path):
    archive = open_archive()
    archive.load()
    with no_room():
        archive.save(won())
        archive.wait()
    archive.close()
    assert figures_in(tmp_path).won == 1


def test_a_data_directory_that_cannot_be_made_yet_is_made_later(open_archive, tmp_path, qtbot):
    with read_only(tmp_path):
        archive = open_archive(tmp_path / "data")
        assert archive.load() == Resumed()
        archive.save(won())
        archive.wait()
        assert archive.trouble.trouble is Trouble.READ_ONLY
    qtbot.waitUntil(lambda: archive.trouble is None)
    assert figures_in(tmp_path / "data").won == 1


def test_games_locked_away_at_launch_are_reloaded(open_archive, tmp_path, qtbot):
    record = started()
    keep(tmp_path, record)
    with locked(tmp_path, even_to_readers=True):
        archive = open_archive()
        assert archive.load() == Resumed()
        reloads = heard(archive.reloaded)
        archive.save(dealt())
        archive.wait()
    qtbot.waitUntil(lambda: bool(reloads))
    assert [resumed.games[0].id for resumed in reloads] == [record.id]
    assert [entry.id for entry in entries_in(tmp_path)] == [record.id]


def test_a_game_begun_meanwhile_is_kept_beside_those_locked_away(open_archive, tmp_path, qtbot):
    earlier, meanwhile = started("maria"), started()
    keep(tmp_path, earlier)
    with locked(tmp_path, even_to_readers=True):
        archive = open_archive()
        archive.load()
        reloads = heard(archive.reloaded)
        archive.save(meanwhile)
    qtbot.waitUntil(lambda: bool(reloads))
    assert [record.id for record in reloads[0].games] == [earlier.id, meanwhile.id]


def test_damage_in_a_large_database_is_found_in_the_background(
    open_archive, tmp_path, qtbot, monkeypatch
):
    monkeypatch.setattr("streets_qt.storage.store._CHECKED_ON_OPENING", 0)
    alter(keep(tmp_path, won(), lost()), "DELETE FROM open_games")
    archive = open_archive()
    archive.load()
    assert archive.take_news() == []
    qtbot.waitSignal(archive.news_came).wait()
    assert [found.rescued for found in archive.take_news()] == [2]


def test_a_fault_in_one_question_is_raised_and_stops_no_other(open_archive, tmp_path, qtbot):
    archive = open_archive()
    with qtbot.captureExceptions() as raised:
        archive.ask(lambda db: report(db, "not a selection"))
        archive.save(won())
        archive.wait()
        qtbot.waitUntil(lambda: bool(raised))
    assert [kind for kind, _, _ in raised] == [AttributeError]
    assert figures_in(tmp_path).won == 1


def test_at_rest_nothing_is_polled_and_a_deleted_database_is_still_noticed(
    open_archive, tmp_path, qtbot
):
    archive = open_archive(tmp_path / "data")
    archive.save(won())
    archive.wait()
    qtbot.waitUntil(lambda: not archive.findChild(QTimer).isActive())
    archive.wait()
    with qtbot.waitSignal(archive.replaced):
        (tmp_path / "data").rename(tmp_path / "moved")
    assert figures_in(tmp_path / "data").won == 1
