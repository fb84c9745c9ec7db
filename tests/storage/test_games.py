import random
import re
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from streets_qt.engine import (
    STREETS,
    VARIANTS,
    Observation,
    PositionError,
    deal,
    read_position,
    write_position,
)
from streets_qt.engine.game import Game
from streets_qt.engine.record import Aid, GameRecord, Kind, Outcome
from streets_qt.engine.text.positions import read_any_position
from streets_qt.storage import rows
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.rows import Winnability, dump_game, entry_of, read_entry
from streets_qt.storage.saved_games import load_record, note_analysis, resume
from streets_qt.storage.store import Store
from tests.mishaps import alter, forge
from tests.records import dealt, entries_in, figures_in, keep, lost, nearly_won, play, started, won
from tests.tables import table


def whole(record):
    """A record with its games as text, since twins may swap in saving."""
    return replace(record, game=dump_game(record.game), first_win=dump_game(record.line))


@given(st.sampled_from(list(VARIANTS)), st.integers(1, 10**20), st.randoms(use_true_random=True))
def test_any_game_comes_back_whole(variant, number, rng):
    record = dealt(variant, number)
    for _ in range(15):
        record = record.timed(record.seconds + rng.random()).aided(rng.choice(list(Aid)))
        record = play(record, str(rng.choice(record.game.position.legal_moves())))
        if rng.random() < 0.2:
            record = record.moved_to(rng.randint(0, record.game.cursor))
    entry = read_entry(entry_of(record, 1).row())
    assert whole(rows.read_record(entry, rows.pack(record))) == whole(record)


@pytest.mark.parametrize("begin", [started, nearly_won])
def test_a_game_saved_turn_by_turn_comes_back_whole_after_each(store, begin):
    rng, record = random.Random(1), begin()
    store.save([record])
    for step in range(25):
        moves = record.game.position.legal_moves()
        if step and (rng.random() < 0.3 or record.game.position.is_won):
            record = record.moved_to(rng.randint(0, len(record.game.turns)))
        else:
            record = play(record.timed(step), str(rng.choice(moves)) if step else "d")
        store.save([record])
        assert whole(store.read(resume).games[-1]) == whole(record)


def test_saving_a_turn_takes_no_more_work_after_2000_turns(store):
    def work_of_a_turn(record):
        store.save([record])
        later, calls = play(record, "1-2"), []
        store.read(lambda db: db.set_trace_callback(statements.append))
        statements.clear()
        sys.setprofile(lambda *_: calls.append(1))
        try:
            store.save([later])
        finally:
            sys.setprofile(None)
        return len(calls), sum(map(len, statements))

    statements = []
    record = play(GameRecord.begin(Game(table("1: 9H / 2: TS / 3: TC")), "1"), "1-3 3-1")
    early = work_of_a_turn(record)
    late = work_of_a_turn(play(record, "1-3 3-1 " * 999))
    assert late == pytest.approx(early, rel=0.1)


def test_each_variant_and_the_side_game_resume_where_they_were(store):
    streets, typed = play(started(), "d d").moved_to(2), started(kind=Kind.TYPED)
    maria = started("maria", 10**20)
    store.save([streets, typed, maria, streets])
    store.close()
    resumed = store.read(resume)
    assert list(map(whole, resumed.games)) == list(map(whole, [typed, maria, streets]))


def test_a_game_is_counted_once_however_often_it_is_saved(store, data_dir):
    before = nearly_won()
    after = play(before, "d")
    for record in before, after, after, after.moved_to(0), before, before.given_up():
        store.save([record])
    assert [entry.outcome for entry in entries_in(data_dir)] == [Outcome.WON]


def test_the_winning_line_outlasts_other_play_and_a_restart(store):
    record = won()
    store.save([record, play(record.moved_to(0), "KC-1")])
    store.close()
    loaded = store.read(resume).games[-1]
    assert loaded.line.position.is_won
    assert str(loaded.game.turns[-1].action) == "KC-1"


def test_deals_never_started_leave_no_trace(store):
    records = dealt(), dealt(), dealt()
    store.save(records, closed=[record.id for record in records[:2]])
    query = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM lines)"
    assert store.read(lambda db: db.execute(query).fetchall()) == [(1, 1)]


def test_a_deal_finished_before_is_kept_but_not_counted(data_dir):
    keep(data_dir, lost(number=7), won(number=7), won("maria", number=7))
    assert [entry.kind for entry in entries_in(data_dir)] == [Kind.ANY, Kind.REPLAYED, Kind.ANY]
    assert figures_in(data_dir).results == bytes([0, 1])


def test_winning_on_from_a_review_does_not_excuse_the_game_in_progress(data_dir):
    record = started(number=7)
    keep(data_dir, record, won(number=7, kind=Kind.CONTINUED), record.given_up())
    figures = figures_in(data_dir)
    assert (figures.won, figures.lost, figures.winnable_losses) == (0, 1, 1)


def test_a_win_that_was_found_is_never_forgotten(store, data_dir):
    first, second = lost(), lost()
    store.save([first, second, lost(kind=Kind.DAILY), won()])
    store.write(lambda db: note_analysis(db, first.id, Winnability.WINNABLE))
    for record in first, second:
        store.write(lambda db, r=record: note_analysis(db, r.id, Winnability.NO_WIN_FOUND))
    assert figures_in(data_dir).winnable_losses == 2


@pytest.mark.parametrize("line", [b"", b"\x78\x9c\x00"])
def test_damaged_moves_spoil_neither_other_games_nor_the_figures(store, data_dir, line):
    damaged, sound = won(), started("maria")
    forge(
        keep(data_dir, damaged, sound), "UPDATE lines SET line = ? WHERE id = ?", line, damaged.id
    )
    resumed = store.read(resume)
    assert ([game.id for game in resumed.games], resumed.unreadable) == ([sound.id], (damaged.id,))
    assert figures_in(data_dir).won == 1
    with pytest.raises(StorageError) as raised:
        store.read(lambda db: load_record(db, damaged.id))
    assert raised.value.trouble is Trouble.DAMAGED_GAME


@pytest.mark.parametrize("junk", ["'x'", "-5", "1.5", "x'ff00'", "CAST(x'ff' AS TEXT)"])
def test_junk_in_any_column_of_a_game_hides_no_other(data_dir, junk):
    first, last = won("maria"), lost("maria")
    damaged = {column: won() for column in entry_of(first, 0).row()}
    path = keep(data_dir, first, *damaged.values())
    for column, record in damaged.items():
        alter(path, f"UPDATE games SET {column} = {junk} WHERE id = ?", record.id)
    reports = []
    with closing(Store(data_dir, reports.append)) as store:
        store.save([last])
    assert len(reports) == 1
    assert {first.id, last.id} <= {entry.id for entry in entries_in(data_dir)}
    assert figures_in(data_dir, variant="maria").results == bytes([1, 0])
    assert figures_in(data_dir).lost == 1


def test_game_comes_back_whose_unknown_stock_is_larger_than_typed_text_may_have():
    dealt_text = write_position(Observation(deal(STREETS, 1)).position)
    opening = read_any_position(re.sub(r"(?m)^1: .*$", "1:", dealt_text))
    with pytest.raises(PositionError):
        read_position(write_position(opening))
    record = replace(dealt("streets", 1), game=Game(opening))
    entry = read_entry(entry_of(record, 1).row())
    assert len(rows.read_record(entry, rows.pack(record)).game.opening.stock) == 68
