import csv
from datetime import datetime

import pytest

from streets_qt.cli import main
from streets_qt.engine.deals import read_deal_number
from streets_qt.engine.record import Aid, Kind
from streets_qt.storage import store as store_module
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.history import EVERY_KIND, Mark, Selection, put_mark
from streets_qt.storage.rows import entry_of
from tests.mishaps import alter, no_room, wreck_table
from tests.records import keep, lost, won


def exported(store, tmp_path):
    store.export(Selection(kinds=EVERY_KIND), tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_a_row_says_all_that_is_known_of_a_game(store, tmp_path):
    now, aids = datetime.fromisoformat("2030-01-02T03:04:05+01:00"), {Aid.SOLVER_PLAY, Aid.HINT}
    record = won(
        "maria", 42, Kind.WINNABLE, now, difficulty="hard", seconds=61.5, undos=3, aids=aids
    )
    store.save([record])
    [row] = exported(store, tmp_path)
    assert ",".join(row.values()) == (
        f"{record.id},maria,42,winnable,hard,yes,won,aided,{now.isoformat()},{now.isoformat()},"
        "61.500,2,3,hint solver-play,104,yes,no,,,no,,20,416"
    )


def test_only_the_exported_file_starts_with_the_mark_that_tells_excel_of_utf_8(
    store, data_dir, tmp_path, capsys
):
    store.save([record := won()])
    store.write(lambda db: put_mark(db, record.id, Mark(note="Die Könige kamen zu früh")))
    assert exported(store, tmp_path)[0]["note"] == "Die Könige kamen zu früh"
    assert (tmp_path / "games.csv").read_bytes().startswith(b"\xef\xbb\xbfid,")
    main(["stats", "--data-dir", str(data_dir), "--csv"])
    assert capsys.readouterr().out.startswith("id,")


def test_a_deal_number_too_long_for_a_spreadsheet_is_text_that_the_game_reads(store, tmp_path):
    numbers = [10**15 - 1, 12345678901234567891]
    store.save([lost(number=number) for number in numbers])
    cells = [row["deal"] for row in exported(store, tmp_path)]
    assert cells == ["999999999999999", "#12345678901234567891"]
    assert list(map(read_deal_number, cells)) == numbers


def test_no_column_of_a_tampered_database_becomes_a_formula(store, data_dir, tmp_path):
    columns = entry_of(won(), 0).row()
    records = [won() for _ in columns]
    path = keep(data_dir, *records, lost())
    for record, column in zip(records, columns, strict=True):
        alter(path, f"UPDATE games SET {column} = '=1+1' WHERE id = ?", record.id)
    store.open()
    assert [row["outcome"] for row in exported(store, tmp_path)] == ["lost"]


def test_a_failed_export_leaves_the_earlier_file(store, tmp_path):
    store.save([lost() for _ in range(40)])
    target = tmp_path / "out" / "games.csv"
    target.parent.mkdir()
    target.write_text("earlier")
    with no_room(), pytest.raises(StorageError, match=r"games\.csv"):
        store.export(Selection(), target)
    assert [path.read_text() for path in target.parent.iterdir()] == ["earlier"]


@pytest.mark.parametrize("table", ["games", "lines"])
@pytest.mark.parametrize("chore", ["export", "back_up"])
def test_a_damaged_database_takes_the_blame_and_spoils_no_earlier_copy(
    store, data_dir, damage, tmp_path, monkeypatch, chore, table
):
    monkeypatch.setattr(store_module, "_CHECKED_ON_OPENING", 0)
    path, target = keep(data_dir, won()), tmp_path / "copy"
    wreck_table(path, table)
    target.write_text("earlier")
    with pytest.raises(StorageError) as raised:
        store.export(Selection(), target) if chore == "export" else store.back_up(target)
    assert (raised.value.trouble, raised.value.path) == (Trouble.DAMAGED, path)
    assert (len(damage), target.read_text()) == (1, "earlier")


def test_nothing_is_written_over_the_database(store, data_dir):
    path = keep(data_dir, won())
    for write in store.back_up, lambda target: store.export(Selection(), target):
        with pytest.raises(StorageError) as raised:
            write(path)
        assert raised.value.trouble is Trouble.IN_USE
